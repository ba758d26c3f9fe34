import { sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { MAX_TRANSCRIPT_TURNS } from '../../limits.ts';
import { counted, listed } from '../../prose.ts';
import { excerpt, located } from '../../text/lines.ts';
import { spelled, type Clue, type Copies, type Ending, type PrintedPattern } from './clues.ts';
import { letterRevealed } from './structure/patterns.ts';

export interface LoggedTurn {
  readonly guess: string;
  /** Where the guess stands, such as "Line 7". */
  readonly place: string;
  pattern: PrintedPattern;
  cost?: number;
  remaining?: number;
  said?: Copies;
  word?: string;
}

export const NO_TURNS =
  'The transcript has no turns. Give a guess and its pattern on each line, such as "e -e--".';

export function requireLength(pattern: PrintedPattern, length: number): void {
  if (pattern.length === length) return;
  throw new InputError(
    `The pattern ${excerpt(spelled(pattern))} has ${counted(pattern.length, 'place')}, but the words have ${counted(length, 'letter')}.`,
  );
}

/** Gathers clues into turns. Whatever is shown between two guesses is the answer to the first. */
export class TurnLog {
  readonly notes: string[] = [];
  /** The lines that hold a number or a pattern which is part of no turn. */
  readonly passedOver = new Set<number>();
  /** Whether a last turn was played whose answer is not shown. */
  hasUncheckedTurn = false;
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

  awaits(guess: string): boolean {
    return this.isWaiting && this.#turns.at(-1)?.guess === guess;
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
      else if (clue.kind === 'verdict') this.#judge(clue.letter, clue.copies, place);
      else if (clue.kind === 'misses') this.#charge('misses', clue.count);
      else if (clue.kind === 'lives') this.#charge('lives', -clue.count);
      else if (turn) this.#count(turn, clue.kind, clue.count);
      else if (clue.kind === 'remaining') this.wordsAtStart = clue.count;
    }
  }

  /** Reads the answer to the last guess from the ending, since most programs show no pattern after it. */
  end({ line, outcome, word, followsPrompt, totals }: Ending): void {
    if (!this.hasBegun && !followsPrompt) return;
    if (
      !this.isWaiting &&
      (outcome === 'won' || (outcome && followsPrompt)) &&
      this.#pattern.includes(null)
    ) {
      const letter =
        word && followsPrompt && outcome === 'won' ? letterRevealed(this.#pattern, word) : undefined;
      if (!letter) return this.#leaveUnchecked(`Line ${line}: The game ends with a guess that is not shown`);
      this.#guess(letter, `Line ${line}`);
      this.notes.push(
        `Line ${line}: No guess is shown, so it was taken to be ${letter}, the letter that appears.`,
      );
    }
    const turn = this.#turns.at(-1);
    if (!turn) return;
    const { guess } = turn;
    if (this.isWaiting && outcome === 'won') this.#show(word ?? this.#pattern.map((cell) => cell ?? guess));
    else if (this.isWaiting && this.#answer !== 'miss' && word)
      this.#show(this.#pattern.map((cell, p) => cell ?? (word[p] === guess ? guess : null)));
    if (word) turn.word = spelled(word);

    const earlier = this.#turns.slice(0, -1);
    const { lives = 0 } = this.#chargedBefore;
    if (totals) {
      const isKnown = earlier.every(({ cost }, i) => cost !== undefined || this.#isRepeat(i));
      if (isKnown) this.#count(turn, 'cost', totals.misses - sum(earlier, ({ cost }) => cost));
      if (!isKnown || totals.guesses !== this.#turns.length) this.passedOver.add(totals.line);
    }
    // Losing takes all the lives that were left.
    if (outcome === 'lost' && lives < 0) turn.cost ??= -lives;
  }

  finish(): LoggedTurn[] {
    if (this.#lacksPattern) {
      const [{ guess, place }] = this.#turns.splice(-1);
      if (this.#turns.length === 0) throw new InputError(`${place}: No pattern follows the guess ${guess}.`);
      this.#leaveUnchecked(`${place}: No pattern follows the last guess, ${guess}`);
    }
    const lines = [...this.passedOver].sort((a, b) => a - b).map(String);
    if (lines.length > 0) {
      this.notes.push(
        `Some numbers or patterns in ${lines.length === 1 ? 'line' : 'lines'} ${listed(lines, 8)} were not checked.`,
      );
    }
    return this.#turns;
  }

  #leaveUnchecked(why: string): void {
    this.hasUncheckedTurn = true;
    this.notes.push(`${why}, so that turn was not checked.`);
  }

  #isRepeat(turn: number): boolean {
    return this.#turns.slice(0, turn).some(({ guess }) => guess === this.#turns[turn].guess);
  }

  /** A program may refuse a repeated guess and ask again, without showing the pattern. */
  get #lacksPattern(): boolean {
    return this.#answer === 'hit' || (this.#answer === 'none' && !this.#isRepeat(this.#turns.length - 1));
  }

  #guess(guess: string, place: string): void {
    const last = this.#turns.at(-1);
    if (last && this.#lacksPattern) {
      throw new InputError(
        `The guess ${guess} comes before any pattern for ${last.guess}, the guess of ${last.place.toLowerCase()}. If there are several games, put a line such as "Game 2" before each.`,
      );
    }
    if (this.#turns.length === MAX_TRANSCRIPT_TURNS) {
      throw new InputError(`The transcript has more than the limit of ${MAX_TRANSCRIPT_TURNS} turns.`);
    }
    // A guess that was refused leaves the counters where they were.
    const charged = this.#answer === 'none' ? { ...this.#chargedBefore, ...this.#charged } : this.#charged;
    this.#turns.push({ guess, place, pattern: this.#pattern });
    [this.#answer, this.#chargedBefore, this.#charged] = ['none', charged, {}];
  }

  /**
   * Records a verdict such as "there are no e's". A guess that was piped in is not echoed, so the verdict may be its
   * only mention.
   */
  #judge(letter: string, copies: Copies, place: string): void {
    if (this.#turns.at(-1)?.guess !== letter) this.#guess(letter, place);
    this.#turns[this.#turns.length - 1].said ??= copies;
    if (this.isWaiting) this.#answer = copies === 0 ? 'miss' : 'hit';
  }

  #show(pattern: PrintedPattern): void {
    requireLength(pattern, this.length);
    const turn = this.#turns.at(-1);
    if (turn && this.isWaiting) [turn.pattern, this.#pattern, this.#answer] = [pattern, pattern, 'pattern'];
    else if (spelled(pattern) !== spelled(this.#pattern)) {
      throw new InputError(
        `The pattern changes from ${spelled(this.#pattern)} to ${spelled(pattern)} with no guess between. Put each guess before its pattern, and a line such as "Game 2" before a new game.`,
      );
    }
  }

  #charge(counter: 'misses' | 'lives', charged: number): void {
    this.#charged = { ...this.#charged, [counter]: charged };
    const [turn, before] = [this.#turns.at(-1), this.#chargedBefore[counter]];
    if (turn && before !== undefined) this.#count(turn, 'cost', charged - before);
  }

  /** Some programs print a count both before and after they change it, so the later one is checked. */
  #count(turn: LoggedTurn, kind: 'cost' | 'remaining', count: number): void {
    const note = `${turn.place}: This turn has different counts of ${kind === 'cost' ? 'misses' : 'words'}, and only the last was checked.`;
    if ((turn[kind] ?? count) !== count && !this.notes.includes(note)) this.notes.push(note);
    turn[kind] = count;
  }
}
