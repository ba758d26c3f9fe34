/**
 * Memoised game search that answers one question: can the guesser finish within a budget of misses? A yes-or-no
 * question prunes far more than computing a value would. A subclass for each setter decides which smaller questions
 * to ask. The recursion uses generators, so a long game cannot overflow the stack and a search can pause.
 */
import type { Clock } from '../../clock.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { Losses } from './misses-alone.ts';
import { NONE, PositionTable, type PositionBounds, type SymbolSet } from './table.ts';
import { WordIndex, type Position, type Survey } from './word-index.ts';

/** Yields each smaller question, is sent its answer, and returns a winning guess if there is one. */
export type Inquiry = Generator<BudgetQuestion, number | undefined, boolean>;

/**
 * Asks whether `words` can be won within `budget`. They are a family of the guess `guessed`, made in a position whose
 * useful guesses were `open`.
 */
export interface BudgetQuestion {
  readonly words: Position;
  readonly budget: number;
  readonly open: SymbolSet;
  readonly guessed: number;
}

interface Frame {
  readonly question: BudgetQuestion;
  readonly survey: Survey;
  readonly entry: PositionBounds;
  readonly inquiry: Inquiry;
}

/** The order in which replies are examined. It changes how long an answer takes, and never the answer. */
export type Tactic = 'hits first' | 'misses first';

/** A search for one budget, which can be paused and resumed. */
export interface BudgetSearch {
  readonly budget: number;
  readonly tactic: Tactic;
  /** The questions still open, outermost first. */
  readonly frames: Frame[];
}

export abstract class GameSearch {
  abstract readonly tactics: readonly Tactic[];
  readonly index: WordIndex;
  readonly dictionary: Dictionary;
  protected readonly table: PositionTable;
  /** Steps that inquiries have taken and that the clock has not yet been charged for. */
  protected extraSteps = 0;
  /** This is added to a word's index to make its key in the table. See `enter`. */
  #offset = 0;
  #lastOffset = 0;
  #lastUnclosed: Position = [];

  constructor(dictionary: Dictionary, memoryCap?: number) {
    this.dictionary = dictionary;
    this.index = new WordIndex(dictionary);
    this.table = new PositionTable(dictionary.symbols.length, memoryCap);
  }

  protected abstract inquire(words: Position, survey: Survey, budget: number, tactic: Tactic): Inquiry;

  /**
   * Starts work on a position, and returns what is known about it. The table's keys identify only positions that a
   * real game can reach, so any other set of words gets its own range of keys.
   */
  enter(words: Position, survey: Survey): PositionBounds {
    const wordCount = this.dictionary.words.length;
    if (words.length === wordCount || this.index.isClosed(words, survey.open)) this.#offset = 0;
    else {
      if (words.join() !== this.#lastUnclosed.join()) this.#lastOffset += wordCount;
      if (this.#lastOffset + wordCount >= 2 ** 31) {
        this.table.clear();
        this.#lastOffset = wordCount;
      }
      this.#lastUnclosed = words;
      this.#offset = this.#lastOffset;
    }
    return this.#entry(words, survey);
  }

  /** Stores what has been proved about a position. */
  leave(words: Position, { open }: Survey, entry: PositionBounds): void {
    this.table.write(this.#offset + words[0], open, NONE, entry);
  }

  /** Says whether `words` can be won within `budget`. They must be reachable from the position given to `enter`. */
  wins(words: Position, budget: number, clock: Clock): boolean {
    if (words.length - 1 <= budget) return true;
    if (budget < 0) return false;
    const survey = this.index.survey(words);
    const entry = this.#entry(words, survey);
    if (!isDecided(entry, budget)) this.advance(this.attempt(words, survey, budget, entry), clock);
    return budget >= entry.upper;
  }

  /** A search that will record its answer in `entry`. */
  attempt(
    words: Position,
    survey: Survey,
    budget: number,
    entry: PositionBounds,
    tactic = this.tactics[0],
  ): BudgetSearch {
    const question = { words, budget, open: survey.open, guessed: NONE };
    const inquiry = this.inquire(words, survey, budget, tactic);
    return { budget, tactic, frames: [{ question, survey, entry, inquiry }] };
  }

  /** Continues an attempt until it ends or has examined `effort` words. Returns the unused effort. */
  advance({ frames, tactic }: BudgetSearch, clock: Clock, effort = Infinity): number {
    let won = false;
    while (frames.length > 0) {
      const top = frames[frames.length - 1];
      const step = top.inquiry.next(won);
      if (step.done) {
        won = record(top.entry, top.question.budget, step.value);
        this.leave(top.question.words, top.survey, top.entry);
        this.#remember(top.question, top.entry);
        frames.pop();
        continue;
      }
      const question = step.value;
      const { words, budget } = question;
      const survey = this.index.survey(words);
      const entry = this.#entry(words, survey);
      const steps = words.length + survey.guesses.length + this.extraSteps;
      this.extraSteps = 0;
      effort -= steps;
      if (isDecided(entry, budget)) {
        won = budget >= entry.upper;
        this.#remember(question, entry);
        clock.spend(steps);
      } else {
        clock.visit(steps);
        frames.push({ question, survey, entry, inquiry: this.inquire(words, survey, budget, tactic) });
        // It is safe to pause here, since a new inquiry is not waiting for an answer.
        if (effort <= 0) break;
      }
    }
    return effort;
  }

  /** Says whether the miss on `survey.guesses[i]` can be won, if that is known without listing its words. */
  protected winsMiss(words: Position, survey: Survey, i: number, budget: number): boolean | undefined {
    const size = words.length - survey.holders[i];
    if (size - 1 <= budget) return true;
    if (budget < 0) return false;
    const guess = survey.guesses[i];
    return this.table.wins(this.#offset + this.index.firstOfMiss(words, guess), survey.open, guess, budget);
  }

  protected winsHit(hit: Position, { open }: Survey, guess: number, budget: number): boolean | undefined {
    return hit.length - 1 <= budget || this.table.wins(this.#offset + hit[0], open, guess, budget);
  }

  /** Lets `MissesAlone` read and record lost positions in the table. It needs an alphabet of at most 32 symbols. */
  protected readonly losses: Losses = {
    has: (first, open, budget) => this.table.wins(this.#offset + first, [open], NONE, budget) === false,
    add: (first, open, budget) => {
      const entry = { lower: budget + 1, upper: this.dictionary.words.length, guess: undefined };
      this.table.write(this.#offset + first, [open], NONE, entry);
    },
  };

  protected askMiss(words: Position, { open }: Survey, guessed: number, budget: number): BudgetQuestion {
    return { words: this.index.miss(words, guessed), budget, open, guessed };
  }

  #entry(words: Position, { guesses, open }: Survey): PositionBounds {
    // Each useful guess removes a word and is made at most once, and the last is never needed.
    const upper = Math.min(words.length, guesses.length) - 1;
    return this.table.read(this.#offset + words[0], open, { lower: 0, upper, guess: undefined });
  }

  /**
   * Also stores `entry` under the key that the parent position will look up, which may include symbols that no longer
   * split the words.
   */
  #remember({ words, open, guessed }: BudgetQuestion, entry: PositionBounds): void {
    this.table.write(this.#offset + words[0], open, guessed, entry);
  }
}

export const isDecided = (entry: PositionBounds, budget: number): boolean =>
  budget < entry.lower || budget >= entry.upper;

/** Records that `guess` wins within `budget`, or that no guess does if it is undefined. Returns true for a win. */
export function record(entry: PositionBounds, budget: number, guess: number | undefined): boolean {
  if (guess === undefined) entry.lower = Math.max(entry.lower, budget + 1);
  else if (budget < entry.upper) {
    entry.upper = budget;
    entry.guess = guess;
  }
  return guess !== undefined;
}
