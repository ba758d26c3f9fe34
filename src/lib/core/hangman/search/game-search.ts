/**
 * Memoised game search with a budget: can the guesser finish with at most so many misses? A yes or no cuts
 * off far more than a value would. It uses only the rules of the game and, against the optimal setter, that
 * removing words never raises the value. Recursion is by generators, so a long game cannot overflow the stack.
 */
import { least } from 'd3-array';
import type { Clock } from '../../clock.ts';
import type { Dictionary } from '../dictionary.ts';
import { positionsOf } from '../families.ts';
import { tieOrder, type Ties } from '../greedy.ts';
import { Table, type Entry } from './table.ts';
import { WordIndex, type Position } from './word-index.ts';

/** Yields each smaller question, is sent its answer, and returns a winning guess if there is one. */
type Inquiry = Generator<Question, number | undefined, boolean>;

interface Question {
  readonly words: Position;
  readonly budget: number;
}

export class GameSearch {
  readonly index: WordIndex;
  readonly table: Table;
  readonly #dictionary: Dictionary;
  readonly #greedyTies: Ties | undefined;

  /** The setter is greedy if `greedyTies` is given, and optimal otherwise. */
  constructor(dictionary: Dictionary, greedyTies?: Ties) {
    this.index = new WordIndex(dictionary);
    this.table = new Table(dictionary.words.length);
    this.#dictionary = dictionary;
    this.#greedyTies = greedyTies;
  }

  wins(words: Position, budget: number, clock: Clock): boolean {
    return this.#evident(words, budget) ?? this.decide(words, budget, this.table.entry(words), clock);
  }

  /** As `wins`, recording the answer in the position's `entry`. */
  decide(words: Position, budget: number, entry: Entry, clock: Clock): boolean {
    if (isDecided(entry, budget)) return budget >= entry.upper;
    const stack = [{ entry, budget, inquiry: this.#inquire(words, budget, clock) }];
    let won = false;
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      const step = top.inquiry.next(won);
      if (step.done) {
        won = record(top.entry, top.budget, step.value);
        stack.pop();
        continue;
      }
      const { words, budget } = step.value;
      const entry = this.table.entry(words);
      if (isDecided(entry, budget)) won = budget >= entry.upper;
      else stack.push({ entry, budget, inquiry: this.#inquire(words, budget, clock) });
    }
    return won;
  }

  /** The answer, where it is cheaper to see than to look up. */
  #evident(words: Position, budget: number): boolean | undefined {
    if (words.length - 1 <= budget) return true;
    if (budget < 0) return false;
    if (budget === 0 && !this.#greedyTies && !this.index.shareSymbol(words)) return false;
    return undefined;
  }

  #inquire(words: Position, budget: number, clock: Clock): Inquiry {
    const { guesses, widest } = this.index.survey(words);
    clock.visit(words.length * guesses.length);
    if (this.#greedyTies) return this.#againstGreedy(words, budget, guesses, this.#greedyTies);
    // A symbol that every word holds is free, so it may as well be guessed now.
    return this.#againstOptimal(words, budget, widest === words.length ? [guesses[0]] : guesses);
  }

  *#againstOptimal(words: Position, budget: number, guesses: readonly number[]): Inquiry {
    for (const guess of guesses) {
      const miss = this.index.miss(words, guess);
      // A family that loses on the whole budget refutes every guess, so the likeliest one is tried first.
      if (guess === guesses[0] && !(this.#evident(miss, budget) ?? (yield { words: miss, budget }))) return;
      const survives = this.#evident(miss, budget - 1) ?? (yield { words: miss, budget: budget - 1 });
      if (!survives && guess !== guesses[0]) continue;
      for (const hit of this.index.hits(words, guess)) {
        if (!(this.#evident(hit, budget) ?? (yield { words: hit, budget }))) return;
      }
      if (survives) return guess;
    }
    return undefined;
  }

  *#againstGreedy(words: Position, budget: number, guesses: readonly number[], ties: Ties): Inquiry {
    for (const guess of guesses) {
      const miss = this.index.miss(words, guess);
      let won = true;
      for (const reply of this.#greedyReplies([miss, ...this.index.hits(words, guess)], guess, ties)) {
        const left = reply === miss ? budget - 1 : budget;
        won &&= this.#evident(reply, left) ?? (yield { words: reply, budget: left });
      }
      if (won) return guess;
    }
    return undefined;
  }

  /** `families` holds the miss and then the hits, largest first. */
  #greedyReplies(families: readonly Position[], guess: number, ties: Ties): Position[] {
    const size = Math.max(families[0].length, families[1].length);
    const largest = families.filter((family) => family.length === size);
    if (ties === 'any' || largest.length === 1) return largest;
    const positions = (family: Position) => positionsOf(this.#dictionary.words[family[0]], guess);
    return [least(largest, (a, b) => tieOrder[ties](positions(a), positions(b))) ?? largest[0]];
  }
}

const isDecided = (entry: Entry, budget: number) => budget < entry.lower || budget >= entry.upper;

/** Notes that `guess` wins within `budget`, or that nothing does, and says which. */
export function record(entry: Entry, budget: number, guess: number | undefined): boolean {
  if (guess === undefined) {
    entry.lower = budget + 1;
    return false;
  }
  entry.upper = budget;
  entry.guess = guess;
  return true;
}
