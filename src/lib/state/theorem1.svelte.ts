import { range } from 'd3';
import { adversarialFamily, MAX_M } from '../core/counterexamples/adversarial-family';
import { Duel } from './duel.svelte';
import { Query } from './query.svelte';

const EVERY_M = range(1, MAX_M + 1);

/** The family of Theorem 1 at a chosen m, and the constants c and b that it must defeat. */
export class Theorem1 {
  #m = $state(4);
  c = $state(2);
  b = $state(5);

  readonly dictionary = $derived(adversarialFamily(this.#m));
  /** No guess of the proof meets a tie that matters, so any rule will do. */
  readonly ties = 'alphabetical';
  /** α, β, γ and then the rest: the proof's guesser. */
  readonly script = $derived([...this.dictionary.symbols.keys()]);
  readonly duel = new Duel(this);
  readonly values = new Query('familyValues', () => EVERY_M);

  get m(): number {
    return this.#m;
  }
  set m(m: number) {
    this.duel.reset();
    this.#m = m;
  }
}

export const theorem1 = new Theorem1();
