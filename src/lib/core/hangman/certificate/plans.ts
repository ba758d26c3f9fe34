/**
 * Builds the optimal setter's strategy. Each plan uses only a few words, so it works in every position that contains
 * them, and one option answers every guess that its words lack. This keeps the strategy far smaller than the game
 * tree.
 */
import { sort, union } from 'd3-array';
import type { Clock } from '../../clock.ts';
import { InputError } from '../../input-error.ts';
import { MAX_CERTIFICATE_STEPS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { familiesOf, isMiss } from '../families.ts';
import { ExpectedTooLarge, partDone, type OpenChoice } from './forecast.ts';
import type { SetterPlan } from './format.ts';
import type { Oracle } from './oracle.ts';
import { onlyMissesProof, tellingSymbols, uncoverableWords } from './only-misses.ts';

type Words = readonly number[];

/**
 * An upper bound on the value of each hit, keyed by its guess and positions. It holds for every subset of the words
 * too.
 */
type Ceilings = Map<string, number>;

interface Proved {
  readonly at: number;
  readonly words: Words;
  readonly symbols: ReadonlySet<number>;
}

const LIMIT = `the limit of ${formatNumber(MAX_CERTIFICATE_STEPS)} steps`;

/** The final size is estimated each time that this many steps are added, so a smaller strategy is never refused. */
const STEPS_BETWEEN_ESTIMATES = 3000;

export class SetterPlans {
  readonly plans: SetterPlan[] = [];
  readonly #oracle: Oracle;
  readonly #clock: Clock;
  /** The finished plans, indexed by the misses that they force and then by one of their words. */
  readonly #proved: Map<number, Proved[]>[] = [];
  readonly #isPresent: Uint8Array;
  readonly #mayGiveUp: boolean;
  readonly #choices: OpenChoice[] = [];
  #steps = 0;

  /** With `mayGiveUp`, it throws as soon as the strategy is expected to pass the size limit. */
  constructor(oracle: Oracle, mayGiveUp: boolean) {
    this.#mayGiveUp = mayGiveUp;
    this.#oracle = oracle;
    this.#clock = oracle.clock;
    this.#isPresent = new Uint8Array(oracle.dictionary.words.length);
  }

  /**
   * Returns a plan that forces `misses` misses (at least 1) with some of `words`. The caller must already know that
   * one exists.
   */
  force(words: Words, misses: number, inherited?: Ceilings): Proved {
    const ceilings: Ceilings = new Map(inherited);
    const known = this.#known(words, misses);
    if (known) return known;
    for (;;) {
      const telling = this.#telling(words);
      const core = uncoverableWords(telling, this.#oracle.dictionary.symbols.length, misses, this.#clock);
      if (core) return this.#onlyMisses(sort(core.map((place) => words[place])), misses);
      const guesses = commonestFirst(telling);
      const family = this.#hardHit(words, guesses, misses, ceilings);
      if (!family) return this.#choice(words, guesses, misses, ceilings);
      words = family;
    }
  }

  #telling(words: Words): number[][] {
    return tellingSymbols(words.map((w) => this.#oracle.dictionary.words[w]));
  }

  #known(words: Words, misses: number): Proved | undefined {
    const isPresent = this.#isPresent.fill(0);
    for (const w of words) isPresent[w] = 1;
    let best: Proved | undefined;
    for (const w of words) {
      for (const plan of this.#proved[misses]?.get(w) ?? []) {
        if (best && plan.symbols.size >= best.symbols.size) continue;
        if (plan.words.every((other) => isPresent[other])) best = plan;
      }
    }
    return best;
  }

  /**
   * Finds a hit after which the setter still forces `misses` misses. If there is none, a miss is the best answer to
   * every guess.
   */
  #hardHit(words: Words, guesses: readonly number[], misses: number, ceilings: Ceilings): Words | undefined {
    for (const guess of guesses) {
      for (const family of familiesOf(this.#oracle.dictionary, words, guess)) {
        if (isMiss(family) || family.words.length <= misses) continue;
        const hit = `${guess} ${family.positions}`;
        if ((ceilings.get(hit) ?? Infinity) < misses) continue;
        const { lower, upper } = this.#oracle.bounds(family.words, misses);
        if (lower >= misses) return family.words;
        ceilings.set(hit, upper);
      }
    }
    return undefined;
  }

  #onlyMisses(words: Words, misses: number): Proved {
    const proof = [];
    const symbolCount = this.#oracle.dictionary.symbols.length;
    for (const { step, closed } of onlyMissesProof(this.#telling(words), symbolCount, misses, this.#clock)) {
      this.#count(closed);
      proof.push(step);
    }
    return this.#add({ misses, words: [...words], proof }, words);
  }

  #choice(words: Words, guesses: readonly number[], misses: number, ceilings: Ceilings): Proved {
    const options: Proved[] = [];
    let kept: Words = [];
    for (let unanswered = guesses; unanswered.length > 0;) {
      const [symbol] = unanswered;
      this.#choices.push({ options: options.length, unanswered: unanswered.length });
      const miss = words.filter((w) => !this.#oracle.dictionary.words[w].includes(symbol));
      const option = this.force(miss, misses - 1, ceilings);
      this.#choices.pop();
      options.push(option);
      kept = [...union(kept, option.words)];
      const telling = new Set(this.#telling(kept).flat());
      unanswered = guesses.filter(
        (other) => telling.has(other) && options.every(({ symbols }) => symbols.has(other)),
      );
    }
    this.#count(1);
    return this.#add({ misses, options: options.map(({ at }) => at) }, kept);
  }

  #add(plan: SetterPlan, words: Words): Proved {
    const symbols = new Set(words.flatMap((w) => this.#oracle.dictionary.words[w]));
    const proved = { at: this.plans.push(plan) - 1, words, symbols };
    const byWord = (this.#proved[plan.misses] ??= new Map());
    const filedUnder = words[proved.at % words.length];
    if (!byWord.get(filedUnder)?.push(proved)) byWord.set(filedUnder, [proved]);
    return proved;
  }

  /** Counts one step against the size limit. `done` is the fraction of the current plan that is finished. */
  #count(done: number): void {
    if (++this.#steps > MAX_CERTIFICATE_STEPS) throw new InputError(`The setter's strategy passes ${LIMIT}.`);
    if (!this.#mayGiveUp || this.#steps % STEPS_BETWEEN_ESTIMATES !== 0) return;
    if (this.#steps > MAX_CERTIFICATE_STEPS * partDone(this.#choices, done)) {
      throw new ExpectedTooLarge(`The setter's strategy is likely to pass ${LIMIT}.`);
    }
  }
}

function commonestFirst(telling: readonly (readonly number[])[]): number[] {
  const counts = new Map<number, number>();
  for (const symbols of telling)
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return sort(counts, ([, count]) => -count).map(([symbol]) => symbol);
}
