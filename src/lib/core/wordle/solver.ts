/** The value W of a Wordle dictionary: the fewest guesses that always win, the winning guess included. */
import { max } from 'd3-array';
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { allWords, type Dictionary } from '../hangman/dictionary.ts';
import { bucketsOf, type Bucket } from './game.ts';
import { isWin, type Marking } from './marking.ts';

export interface WordleOptions {
  /** Guess only words that could still be the secret. Otherwise any word of the dictionary may be guessed. */
  feasibleOnly?: boolean;
}

export interface WordlePlan extends Bounds {
  /** A guess that wins within `upper` guesses, itself included. */
  readonly guess: number;
}

/** What to guess when `words` are left, and what to do after each marking but the winning one. */
export interface Strategy {
  readonly words: readonly number[];
  readonly guess: number;
  /** The most guesses that this tree takes, its first included. */
  readonly guesses: number;
  /** Largest bucket first. */
  readonly branches: readonly { readonly marking: Marking; readonly next: Strategy }[];
}

/** The optimal setter's answer. The bounds are on the guesses still needed after it: 0 once the game is won. */
export interface WordleReply extends Bucket, Bounds {
  /** False if time ran out before every other bucket was proved no harder. */
  readonly isHardest: boolean;
}

/** Solves positions of one dictionary, and remembers what it has proved. `words` are all of them unless given. */
export class WordleSolver {
  readonly dictionary: Dictionary;
  readonly feasibleOnly: boolean;
  readonly #known = new Map<string, { lower: number; upper: number; guess: number }>();

  constructor(dictionary: Dictionary, { feasibleOnly = false }: WordleOptions = {}) {
    this.dictionary = dictionary;
    this.feasibleOnly = feasibleOnly;
  }

  /** The guesses still needed when `words` are left. */
  value(words?: readonly number[], watch?: Watch): Bounds {
    const { lower, upper } = this.plan(words, watch);
    return bounds(lower, upper);
  }

  /** The value, and a guess that achieves it. */
  plan(words: readonly number[] = allWords(this.dictionary), watch: Watch = {}): WordlePlan {
    const entry = this.#entry(words);
    const clock = new Clock(watch.timeLimit);
    clock.run(() => {
      while (entry.lower < entry.upper) {
        this.#wins(words, entry.upper - 1, clock);
        watch.onProgress?.(bounds(entry.lower, entry.upper));
      }
    });
    return { ...bounds(entry.lower, entry.upper), guess: entry.guess };
  }

  /** Whether so many guesses always suffice; undefined if time ran out first. */
  winsWithin(
    guesses: number,
    words: readonly number[] = allWords(this.dictionary),
    watch: Watch = {},
  ): boolean | undefined {
    const clock = new Clock(watch.timeLimit);
    let wins: boolean | undefined;
    clock.run(() => (wins = this.#wins(words, guesses, clock)));
    return wins;
  }

  /** A bucket that leaves the most guesses to make, and the largest such. */
  reply(guess: number, words: readonly number[] = allWords(this.dictionary), watch: Watch = {}): WordleReply {
    const clock = new Clock(watch.timeLimit);
    const replies = bucketsOf(this.dictionary, words, guess).map((bucket) => ({
      ...bucket,
      ...(isWin(bucket.marking) ? bounds(0, 0) : this.value(bucket.words, { timeLimit: clock.secondsLeft })),
    }));
    const [best, ...rest] = replies.sort((a, b) => b.lower - a.lower || b.words.length - a.words.length);
    return { ...best, isHardest: rest.every(({ upper }) => upper <= best.lower) };
  }

  /** The best strategy proved so far: call `value` first for an optimal one, or `winsWithin` for a good enough one. */
  strategy(words: readonly number[] = allWords(this.dictionary)): Strategy {
    const { guess } = this.#entry(words);
    const branches = this.#buckets(words, guess).map(({ marking, words }) => ({
      marking,
      next: this.strategy(words),
    }));
    return { words, guess, guesses: 1 + (max(branches, ({ next }) => next.guesses) ?? 0), branches };
  }

  #buckets(words: readonly number[], guess: number): Bucket[] {
    return bucketsOf(this.dictionary, words, guess)
      .filter(({ marking }) => !isWin(marking))
      .sort((a, b) => b.words.length - a.words.length);
  }

  #entry(words: readonly number[]) {
    const key = words.join();
    const entry = this.#known.get(key) ?? {
      lower: Math.min(2, words.length),
      upper: words.length,
      guess: words[0],
    };
    this.#known.set(key, entry);
    return entry;
  }

  #wins(words: readonly number[], budget: number, clock: Clock): boolean {
    const entry = this.#entry(words);
    if (budget < entry.lower || budget >= entry.upper) return budget >= entry.upper;
    for (const guess of this.feasibleOnly ? words : allWords(this.dictionary)) {
      clock.visit(20 * words.length);
      const buckets = this.#buckets(words, guess);
      if (buckets[0].words.length === words.length) continue;
      if (!buckets.every((bucket) => this.#wins(bucket.words, budget - 1, clock))) continue;
      Object.assign(entry, { upper: budget, guess });
      return true;
    }
    entry.lower = budget + 1;
    return false;
  }
}
