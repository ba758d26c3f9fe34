/**
 * The optimal setter can miss until the guesses touch every word, so W ≥ τ − 1, where τ is the size of a smallest
 * hitting set. More exactly, a guesser's strategy is a hitting set in some order, together with a way to finish after
 * each hit. When hits leave few words, only the last few guesses of that order matter, so listing hitting sets and
 * ordering their last guesses is far quicker than trying every order. When hits leave many words, the game search is
 * quicker and is used instead.
 */
import type { Clock } from '../../clock.ts';
import { CoverSearch } from '../../cover/cover-search.ts';
import { componentsOf, setSystem, type SetSystem } from '../../cover/set-system.ts';
import { smallestCover } from '../../cover/smallest-cover.ts';
import { record, type GameSearch } from './game-search.ts';
import type { PositionBounds } from './table.ts';
import type { Position, Survey, WordIndex } from './word-index.ts';

/**
 * Says whether this search suits a position: every guess is in less than a third of the words, and no hit leaves more
 * than four.
 */
export const isSparse = (words: Position, { holders, largestHits }: Survey): boolean =>
  words.length > 3 * holders[0] && largestHits.every((size) => size <= 4);

/** A quick lower bound on τ: words that share no useful guess need one each. */
export function disjointWords(index: WordIndex, words: Position, { guesses }: Survey): number {
  const useful = new Set(guesses);
  const taken = new Set<number>();
  let count = 0;
  for (const w of words) {
    const symbols = index.symbolsOf(w);
    if (symbols.some((symbol) => taken.has(symbol))) continue;
    for (const symbol of symbols) if (useful.has(symbol)) taken.add(symbol);
    count++;
  }
  return count;
}

/** Set s of the system is `guesses[s]`, and element e is `words[e]`. */
export class HittingSetSearch {
  readonly #game: GameSearch;
  readonly #words: Position;
  readonly #guesses: readonly number[];
  readonly #system: SetSystem;
  /** An upper bound on the misses that can follow any hit. */
  readonly #risk: number;
  readonly #clock: Clock;

  constructor(game: GameSearch, words: Position, { guesses, largestHits }: Survey, clock: Clock) {
    const setOf = new Map(guesses.map((symbol, set) => [symbol, set]));
    const holders = words.map((w) => game.index.symbolsOf(w).flatMap((symbol) => setOf.get(symbol) ?? []));
    this.#game = game;
    this.#words = words;
    this.#guesses = guesses;
    this.#system = setSystem(holders, guesses.length);
    this.#risk = largestHits.reduce((a, b) => Math.max(a, b)) - 1;
    this.#clock = clock;
  }

  /**
   * Narrows `entry` until its bounds meet. Upper bounds that are not yet recorded in `entry` are passed to `report`.
   */
  solve(entry: PositionBounds, report: (upper?: number) => void): void {
    const smallest = smallestCover(this.#system, this.#clock, ({ lower, upper }) => {
      entry.lower = Math.max(entry.lower, lower - 1);
      report(upper - 1 + this.#risk);
    });
    const safe = smallest.upper - 1 + this.#risk;
    if (safe < entry.upper) record(entry, safe, this.#guesses[smallest.sets[0]]);
    if (!smallest.exact) return;
    // Try budgets from high to low, since only the last one then needs every hitting set to be listed.
    while (entry.lower < entry.upper) {
      const budget = entry.upper - 1;
      const guess = this.#opening(smallest.sets, budget) ?? this.#anyOpening(smallest.sets, budget);
      record(entry, budget, guess);
      report();
    }
  }

  #anyOpening(smallest: readonly number[], budget: number): number | undefined {
    if (budget < smallest.length && !this.#mayEndWithoutMiss(smallest)) return undefined;
    for (const cover of new CoverSearch(this.#system).covers(() => budget + 1, this.#clock)) {
      const guess = this.#opening(cover, budget);
      if (guess !== undefined) return guess;
    }
    return undefined;
  }

  /**
   * With no miss to spare, every hit on the last guess of a smallest cover must be won without a miss. That depends
   * only on the guess's own component, so each component is tested separately.
   */
  #mayEndWithoutMiss(smallest: readonly number[]): boolean {
    const components = [...componentsOf(this.#system)];
    if (components.length === 1) return true;
    const chosen = new Set(smallest);
    return components.some((component) => {
      const size = component.setIds.filter((set) => chosen.has(set)).length;
      for (const local of new CoverSearch(component).covers(() => size, this.#clock)) {
        const cover = local.map((set) => component.setIds[set]);
        const touches = this.#touches(cover);
        if (cover.some((last) => this.#canBeLast(last, 0, touches))) return true;
      }
      return false;
    });
  }

  /** For each word, how many of `sets` hold it. */
  #touches(sets: readonly number[]): number[] {
    const touches = this.#words.map(() => 0);
    for (const set of sets) for (const element of this.#system.sets[set]) touches[element]++;
    return touches;
  }

  /** Whether every hit on `set`, once the others have missed, can be finished with `left` misses. */
  #canBeLast(set: number, left: number, touches: readonly number[]): boolean {
    const untouched = this.#system.sets[set].filter((e) => touches[e] === 1).map((e) => this.#words[e]);
    const hits = this.#game.index.hits(untouched, this.#guesses[set]);
    return hits.every((hit) => this.#game.wins(hit, left, this.#clock));
  }

  /** Returns the first guess of an order of `cover` that wins. It may add sets numbered `firstExtra` or higher. */
  #opening(cover: readonly number[], budget: number, firstExtra = 0): number | undefined {
    const touches = this.#touches(cover);
    let guess = this.#order(cover, budget, touches);
    if (cover.length > budget) return guess;
    for (let extra = firstExtra; guess === undefined && extra < this.#guesses.length; extra++) {
      if (!cover.includes(extra)) guess = this.#opening([...cover, extra], budget, extra + 1);
    }
    return guess;
  }

  /**
   * Looks for a winning order of `sets` by choosing the last guess first, and returns the first guess of that order.
   */
  #order(sets: readonly number[], budget: number, touches: number[]): number | undefined {
    const left = budget - (sets.length - 1);
    if (left >= this.#risk) return this.#guesses[sets[0]];
    for (const last of sets) {
      this.#clock.visit(sets.length);
      if (!this.#canBeLast(last, left, touches)) continue;
      if (sets.length === 1) return this.#guesses[last];
      const elements = this.#system.sets[last];
      for (const element of elements) touches[element]--;
      const guess = this.#order(sets.toSpliced(sets.indexOf(last), 1), budget, touches);
      for (const element of elements) touches[element]++;
      if (guess !== undefined) return guess;
    }
    return undefined;
  }
}
