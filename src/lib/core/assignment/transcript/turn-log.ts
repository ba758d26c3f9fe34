import { InputError } from '../../input-error.ts';
import { MAX_TRANSCRIPT_TURNS } from '../../limits.ts';
import { counted } from '../../prose.ts';
import { excerpt, located } from '../../text/lines.ts';
import { spelled, type Clue, type PrintedPattern } from './clues.ts';

export interface LoggedTurn {
  readonly guess: string;
  /** Where the guess stands, such as "Line 7". */
  readonly place: string;
  pattern: PrintedPattern;
  cost?: number;
  remaining?: number;
}

export function requireLength(pattern: PrintedPattern, length: number): void {
  if (pattern.length === length) return;
  throw new InputError(
    `The pattern ${excerpt(spelled(pattern))} has ${counted(pattern.length, 'place')}, but the words have ${counted(length, 'letter')}.`,
  );
}

/** Gathers clues into turns. Whatever is shown between two guesses is the answer to the first. */
export class TurnLog {
  readonly notes: string[] = [];
  wordsAtStart?: number;
  readonly length: number;
  readonly #turns: LoggedTurn[] = [];
  #pattern: PrintedPattern;
  /** How far the last guess has been answered. A verdict of "no" answers it fully. */
  #answer: 'none' | 'hit' | 'miss' | 'pattern' = 'pattern';
  /**
   * The misses charged so far according to each counter, up to a constant. `#chargedBefore` holds the same before the
   * last guess.
   */
  #charged: { misses?: number; lives?: number } = { misses: 0 };
  #chargedBefore = this.#charged;

  constructor(length: number) {
    this.length = length;
    this.#pattern = Array<null>(length).fill(null);
  }

  /** Whether the last guess has yet to get its pattern. */
  get isWaiting(): boolean {
    return this.#answer !== 'pattern';
  }

  /** Whether a whole word answers the last guess, and is not a title or the word shown at the end. */
  couldSpell(word: PrintedPattern): boolean {
    const guess = this.#turns.at(-1)?.guess;
    return (
      this.isWaiting &&
      word.length === this.length &&
      word.every((cell, p) => cell === (this.#pattern[p] ?? guess))
    );
  }

  /** Whether the last guess has yet to get its pattern, and the word holds that guess. */
  awaitsHit(word: PrintedPattern): boolean {
    return this.isWaiting && word.includes(this.#turns[this.#turns.length - 1].guess);
  }

  get hasBegun(): boolean {
    return this.#turns.length > 0;
  }

  /** Adds the clues of one line. Any error message names its `place`. */
  read(place: string, find: () => readonly Clue[]): void {
    located(place, () => this.#add(place, find()));
  }

  #add(place: string, clues: readonly Clue[]): void {
    for (const clue of clues) {
      const turn = this.#turns.at(-1);
      if (clue.kind === 'guess') this.#guess(clue.letter, place);
      else if (clue.kind === 'pattern') this.#show(clue.pattern);
      else if (clue.kind === 'verdict') this.#judge(clue.letter, clue.isMiss, place);
      else if (clue.kind === 'misses') this.#charge('misses', clue.count);
      else if (clue.kind === 'lives') this.#charge('lives', -clue.count);
      else if (turn) turn[clue.kind] = clue.count;
      else if (clue.kind === 'remaining') this.wordsAtStart = clue.count;
    }
  }

  finish(): LoggedTurn[] {
    if (this.#lacksPattern) {
      const [{ guess, place }] = this.#turns.splice(-1);
      // A program stops printing its pattern once the game is over.
      if (this.#turns.length === 0) throw new InputError(`${place}: No pattern follows the guess ${guess}.`);
      this.notes.push(`${place}: No pattern follows the last guess, ${guess}, so it was left out.`);
    }
    if (this.#turns.length === 0) {
      throw new InputError(
        'The transcript has no turns. Give a guess and its pattern on each line, such as "e -e--".',
      );
    }
    return this.#turns;
  }

  /** A program may refuse a repeated guess and ask again, without showing the pattern. */
  get #lacksPattern(): boolean {
    const isRepeat = this.#turns.slice(0, -1).some(({ guess }) => guess === this.#turns.at(-1)?.guess);
    return this.#answer === 'hit' || (this.#answer === 'none' && !isRepeat);
  }

  #guess(guess: string, place: string): void {
    const last = this.#turns.at(-1);
    if (last && this.#lacksPattern) {
      throw new InputError(
        `The guess ${guess} comes before any pattern for ${last.guess}, the guess of ${last.place.toLowerCase()}.`,
      );
    }
    if (this.#turns.length === MAX_TRANSCRIPT_TURNS) {
      throw new InputError(`The transcript has more than the limit of ${MAX_TRANSCRIPT_TURNS} turns.`);
    }
    this.#turns.push({ guess, place, pattern: this.#pattern });
    [this.#answer, this.#chargedBefore, this.#charged] = ['none', this.#charged, {}];
  }

  /**
   * Records a verdict such as "there are no e's". A guess that was piped in is not echoed, so the verdict may be its
   * only mention.
   */
  #judge(letter: string, isMiss: boolean, place: string): void {
    const isNamed = this.#turns.at(-1)?.guess === letter;
    if (isNamed && this.#answer === 'pattern') return;
    if (!isNamed) this.#guess(letter, place);
    this.#answer = isMiss ? 'miss' : 'hit';
  }

  #show(pattern: PrintedPattern): void {
    requireLength(pattern, this.length);
    const turn = this.#turns.at(-1);
    if (turn && this.isWaiting) [turn.pattern, this.#pattern, this.#answer] = [pattern, pattern, 'pattern'];
    else if (spelled(pattern) !== spelled(this.#pattern)) {
      throw new InputError(
        `The pattern changes from ${spelled(this.#pattern)} to ${spelled(pattern)} with no guess between. Give one game, with each guess before its pattern.`,
      );
    }
  }

  #charge(counter: 'misses' | 'lives', charged: number): void {
    this.#charged = { ...this.#charged, [counter]: charged };
    const [turn, before] = [this.#turns.at(-1), this.#chargedBefore[counter]];
    if (turn && before !== undefined) turn.cost = charged - before;
  }
}
