import * as v from 'valibot';
import { adversarialFamily, defeatingM, MAX_M } from '$lib/core/counterexamples/adversarial-family';
import { theorem1 } from '$lib/core/counterexamples/theorem1';
import { requireFit } from '$lib/core/saved/file';
import { ArgumentCursor } from '$lib/features/reduction';
import { Duel } from './duel.svelte';
import { Query } from '$lib/kit/query/query.svelte';
import { greedyTasks } from './tasks';
import { areDistinctBelow, wholeNumber } from '$lib/core/saved/parts';
import { optional, saved } from '$lib/kit/saving/saved';

/** The family is solved in batches, up to the first of these limits that covers every m on screen. */
const REACHES = [25, 50, MAX_M];

const Constant = v.pipe(v.number(), v.minValue(0), v.finite());

/** Theorem 1's dictionary for a chosen m, and the constants c and b of the bound that it must break. */
export class Theorem1 {
  #m = $state(4);
  c = $state(2);
  b = $state(5);
  view = $state<'game' | 'proof'>('game');

  readonly dictionary = $derived(adversarialFamily(this.#m));
  /** No guess of the proof meets a tie that matters, so any tie rule will do. */
  readonly opponent = 'alphabetical';
  /** The guesser in the proof plays α, β and γ, and then the other symbols. */
  readonly script = $derived([...this.dictionary.symbols.keys()]);
  readonly duel = new Duel(this);
  readonly cursor = new ArgumentCursor(theorem1, () => this.dictionary);
  readonly values = new Query(greedyTasks.familyValues, () => {
    const defeating = defeatingM(this.c, this.b);
    return REACHES.find((reach) => this.#m <= reach && (defeating <= reach || defeating > MAX_M));
  });

  get m(): number {
    return this.#m;
  }
  set m(m: number) {
    this.duel.reset();
    this.cursor.ownPicks = [];
    this.#m = m;
  }

  readonly saved = saved(
    this,
    {
      m: wholeNumber(1, MAX_M),
      c: Constant,
      b: Constant,
      duel: this.duel.saved,
      proof: optional(this.cursor.saved, () => this.view === 'proof'),
    },
    {
      after: ({ proof }) => {
        requireFit(areDistinctBelow(proof?.picks ?? [], this.dictionary.symbols.length), 'a picked letter');
        this.view = proof ? 'proof' : 'game';
      },
    },
  );
}
