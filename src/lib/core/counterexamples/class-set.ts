/**
 * Finds different dictionaries of equal difficulty: all have the same size, the same two values and exactly the
 * requested gap. The first one found fixes the values, so asking for more does not change the earlier ones.
 */
import { ascending, greatest } from 'd3-array';
import { allWords } from '../words/dictionary.ts';
import { solverAgainst } from '../hangman/opponent.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { counted } from '../prose.ts';
import { pick, shuffled } from '../random.ts';
import type { Candidates } from './candidates.ts';
import { exactValue, type Selection } from './gap.ts';
import { grow, swapWords } from './grow.ts';
import { choose, subsets } from './subsets.ts';

/** A limit on the number of selections times their size. It allows every size on a list of 20 words. */
const MOST_WORDS_TO_EXHAUST = 2_000_000;
/** Building from a core gives the most varied dictionaries, so it gets this many tries before the other methods. */
const BUILDS_BEFORE_SWAPS = 6;
/**
 * How many misses the setter may force in each try, repeating in a cycle. With many words, or short ones, zero is rarely
 * possible.
 */
const MISSES_BY_TRY = [0, 0, 1, 1, 2, 3, 0, 1, 2, 4, 5, 6];

export class ClassSet {
  /** The dictionaries found so far, keyed by their words so that none appears twice. */
  #members = new Map<string, Selection>();
  #forced: number | undefined;
  /** The number of tries since the last member was found. */
  #tries = 0;
  /** The selection that swapping has reached. It is used until there is a member to start from. */
  #reached: Selection | undefined;

  constructor(
    readonly candidates: Candidates,
    readonly size: number,
    readonly count: number,
    /** Whether the first member's values must stay, even if other values would fill the set. */
    readonly keepsValues = false,
  ) {}

  get members(): Selection[] {
    return [...this.#members.values()];
  }
  get isFull(): boolean {
    return this.#members.size === this.count;
  }
  /** Whether building has failed often enough, on a source that is short enough, to try every selection. */
  get isWorthExhausting(): boolean {
    const selections = choose(this.candidates.meter.source.words.length, this.size);
    const hasStalled = this.#tries >= BUILDS_BEFORE_SWAPS || selections === 1;
    return hasStalled && selections * this.size <= MOST_WORDS_TO_EXHAUST;
  }

  /** Adds the words as a member if they are new and the solvers confirm both of their values. */
  offer(words: Selection): void {
    const key = keyOf(words);
    if (words.length !== this.size || this.#members.has(key) || this.#distance(words) > 0) return;
    this.#forced ??= this.candidates.meter.forced(words);
    this.#members.set(key, words);
    this.#tries = 0;
    this.candidates.record(this.candidates.gap);
  }

  /**
   * Tries once to add a member, by growing a small counterexample to the right size or, if that keeps failing, by
   * swapping words.
   */
  extend(): void {
    const { candidates, size } = this;
    const misses = this.#forced ?? MISSES_BY_TRY[this.#tries % MISSES_BY_TRY.length];
    const hasStalled = ++this.#tries > BUILDS_BEFORE_SWAPS;
    const last = this.members.at(-1);
    const start =
      candidates.fromSunflowers(misses) ??
      (hasStalled && !last ? (candidates.fromSolvedCores(misses) ?? candidates.fromWalk()) : undefined);
    const grown = start ? grow(candidates, start, size, misses) : [];
    this.offer(grown);
    if (this.#tries <= BUILDS_BEFORE_SWAPS) return;

    const filled = () =>
      new Set([...grown, ...shuffled(allWords(candidates.meter.source), candidates.random)]);
    const from = last
      ? pick(this.members, candidates.random)
      : (this.#reached ?? [...filled()].slice(0, size));
    const { reached, found } = swapWords(candidates, from, (words) => this.#distance(words));
    this.#reached = reached;
    if (found) this.offer(found);
  }

  /** Tries every selection of the right size. If that does not fill the set, it returns the reason why nothing can. */
  exhaust(): string | undefined {
    const { candidates, size, count } = this;
    const { source, setter, clock } = candidates.meter;
    // The same two solvers serve every selection, since each is a position of the source.
    const optimal = new HangmanSolver(source);
    const heuristic = solverAgainst(source, setter);
    // Group by the misses forced, since a value other than the first member's may have enough dictionaries.
    const byForced = new Map([[this.#forced, this.#members]]);
    for (const words of subsets(shuffled(allWords(source), candidates.random), size)) {
      candidates.record(0);
      const misses = exactValue(optimal, clock, words) - candidates.gap;
      if (this.keepsValues && misses !== this.#forced) continue;
      if (misses < 0 || exactValue(heuristic, clock, words) !== misses) continue;
      const alike = (byForced.get(misses) ?? new Map<string, Selection>()).set(keyOf(words), words);
      byForced.set(misses, alike);
      if (alike.size < count) continue;
      [this.#forced, this.#members] = [misses, alike];
      return undefined;
    }
    const most = greatest([...byForced.values()].map((alike) => alike.size)) ?? 0;
    const checked = `Every way to choose ${size} of these ${counted(source.words.length, 'word')} was checked.`;
    return most === 0
      ? `${checked} None has a gap of exactly ${candidates.gap}.`
      : `${checked} Only ${counted(most, 'dictionary', 'dictionaries')} of like difficulty can have a gap of exactly ${candidates.gap}.`;
  }

  /** How far the values of the words are from those of a member. */
  #distance(words: Selection): number {
    const { meter, gap } = this.candidates;
    const forced = meter.forced(words);
    return Math.abs(meter.optimal(words) - forced - gap) + Math.abs(forced - (this.#forced ?? forced));
  }
}

/**
 * Finds other words with the size and the two values of `model`, or returns the model if there are none. The result
 * depends only on the model and on the candidates' random numbers.
 */
export function anotherLike(candidates: Candidates, model: Selection): Selection {
  const set = new ClassSet(candidates, model.length, 2, true);
  set.offer(model);
  while (!set.isFull && !set.isWorthExhausting) set.extend();
  if (!set.isFull) set.exhaust();
  return set.members.at(1) ?? model;
}

const keyOf = (words: Selection) => words.toSorted(ascending).join();
