/**
 * The value W of a Wordle dictionary: the fewest guesses that always win, the winning guess included. The search
 * is exact and takes exponential time at worst. docs/solver.md gives an account of it.
 */
import { max, maxIndex } from 'd3-array';
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { allWords, wordLength, type Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { MAX_WORDLE_WORDS } from '../limits.ts';
import { counted, formatNumber } from '../prose.ts';
import { bucketsOf, type Bucket } from './game.ts';
import { isWin, type Marking } from './marking.ts';
import { AnyGuessSearch } from './search/any-guess-search.ts';
import { FeasibleSearch } from './search/feasible-search.ts';
import { requireFollowable, type GuessSearch } from './search/guess-search.ts';
import { firstProof, type PositionProof } from './search/proofs.ts';
import type { Words } from './search/traits.ts';

export { TooManyGuesses } from './search/guess-search.ts';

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
  /** The most guesses that this strategy can take, including `guess`. */
  readonly guesses: number;
  /** One branch for each marking, with the largest bucket first. */
  readonly branches: readonly { readonly marking: Marking; readonly next: Strategy }[];
}

/** The optimal setter's answer. The bounds are on the guesses still needed after it: 0 once the game is won. */
export interface WordleReply extends Bucket, Bounds {
  /** False if time ran out before every other bucket was proved no harder, and every larger one easier. */
  readonly isHardest: boolean;
}

/** A position and what is proved about it. */
interface Question {
  readonly words: Words;
  readonly proof: PositionProof;
}

/**
 * Searches take turns. The first turn has this many steps for each word of the dictionary, and later turns are
 * longer.
 */
const FIRST_TURN_PER_WORD = 20_000;
const TURN_GROWTH = 3;

type TimeLimit = Pick<Watch, 'timeLimit'>;

/**
 * Solves positions of one dictionary, and remembers what it has proved. In every method, `words` defaults to all
 * words.
 */
export class WordleSolver {
  readonly dictionary: Dictionary;
  readonly feasibleOnly: boolean;
  readonly #search: GuessSearch;

  constructor(dictionary: Dictionary, { feasibleOnly = false }: WordleOptions = {}) {
    const { length } = dictionary.words;
    if (length > MAX_WORDLE_WORDS) {
      throw new InputError(
        `The Wordle solver takes up to ${counted(MAX_WORDLE_WORDS, 'word')}, and this dictionary has ${formatNumber(length)}.`,
      );
    }
    this.dictionary = dictionary;
    this.feasibleOnly = feasibleOnly;
    this.#search = feasibleOnly ? new FeasibleSearch(dictionary) : new AnyGuessSearch(dictionary);
  }

  /** The guesses still needed when `words` are left. */
  value(words?: Words, watch?: Watch): Bounds {
    const { lower, upper } = this.plan(words, watch);
    return bounds(lower, upper);
  }

  /** The value, and a guess that achieves it. */
  plan(words?: Words, { timeLimit, onProgress }: Watch = {}): WordlePlan {
    const question = this.#ask(words);
    const { proof } = question;
    const report = () => onProgress?.(bounds(proof.lower, proof.upper));
    const isSettled = () => proof.lower === proof.upper;
    this.#settle([question], isSettled, timeLimit, (steps) => this.#narrow(question, steps, report));
    return { ...bounds(proof.lower, proof.upper), guess: proof.guess };
  }

  /** Says whether the guesser can always win within `guesses` guesses. Returns undefined if time runs out first. */
  winsWithin(guesses: number, words?: Words, { timeLimit }: TimeLimit = {}): boolean | undefined {
    const budget = Math.floor(guesses);
    const question = this.#ask(words);
    const { proof } = question;
    const isSettled = () => budget >= proof.upper || budget < proof.lower;
    this.#settle([question], isSettled, timeLimit, () => this.#search.decide(question.words, proof, budget));
    return isSettled() ? budget >= proof.upper : undefined;
  }

  /** The optimal setter's answer: the bucket that needs the most further guesses, and the largest one if several do. */
  reply(guess: number, words: Words = allWords(this.dictionary), { timeLimit }: TimeLimit = {}): WordleReply {
    const buckets = this.#buckets(words, guess);
    if (buckets.length === 0) {
      return { ...bucketsOf(this.dictionary, words, guess)[0], ...bounds(0, 0), isHardest: true };
    }
    const questions = buckets.map((bucket) => this.#ask(bucket.words));
    // Only the hardest bucket so far needs an exact value. Any other is dropped once it is proved easier, or no
    // harder if it comes later in order of size.
    let leader = maxIndex(questions, ({ proof }) => proof.lower);
    const budget = (i: number) => questions[leader].proof.lower - (i < leader ? 1 : 0);
    const wonEasily = questions.map(() => Infinity);
    const isOut = (i: number) => Math.min(questions[i].proof.upper, wonEasily[i]) <= budget(i);
    const isHardest = () => questions.every((_, i) => i === leader || isOut(i));
    const isSettled = () => isHardest() && questions[leader].proof.upper <= budget(leader);
    this.#settle(questions, isSettled, timeLimit, (steps) => {
      this.#narrow(questions[leader], steps);
      questions.forEach(({ words, proof }, i) => {
        if (i === leader || isOut(i)) return;
        this.#search.effort.forSteps(steps, () => {
          if (this.#search.winsEasily(words, budget(i))) wonEasily[i] = budget(i);
          else this.#search.decide(words, proof, budget(i));
        });
        if (proof.lower > budget(i)) leader = i;
      });
    });
    const { lower, upper } = questions[leader].proof;
    return { ...buckets[leader], ...bounds(lower, upper), isHardest: isHardest() };
  }

  /** The best strategy proved so far: call `value` first for an optimal one, or `winsWithin` for a good enough one. */
  strategy(words?: Words): Strategy;
  /** With a time limit, it returns undefined if time runs out first. */
  strategy(words: Words | undefined, watch: TimeLimit | undefined): Strategy | undefined;
  strategy(words?: Words, { timeLimit }: TimeLimit = {}): Strategy | undefined {
    let tree: Strategy | undefined;
    this.#search.effort.forSeconds(timeLimit, () => (tree = this.#tree(this.#ask(words), 1)));
    return tree;
  }

  #tree({ words, proof: { guess, upper } }: Question, depth: number): Strategy {
    requireFollowable(depth);
    this.#search.effort.spend(words.length * wordLength(this.dictionary));
    const branches = this.#buckets(words, guess).map(({ marking, words: left }) => {
      const next = upper < words.length ? this.#branch(left, upper - 1) : firstProof(left);
      return { marking, next: this.#tree({ words: left, proof: next }, depth + 1) };
    });
    return { words, guess, guesses: 1 + (max(branches, ({ next }) => next.guesses) ?? 0), branches };
  }

  /**
   * Finds a guess that wins in two guesses if possible, and otherwise within `budget`. A better one may be known
   * already, but using it would make the tree depend on earlier questions.
   */
  #branch(words: Words, budget: number): PositionProof {
    const proof = firstProof(words);
    this.#search.decide(words, proof, 2);
    if (proof.upper <= budget) return proof;
    const known = this.#search.proofs.of(words);
    if (known.upper === budget) return known;
    this.#search.decide(words, proof, budget);
    return proof;
  }

  /** The buckets after which the game goes on, largest first. */
  #buckets(words: Words, guess: number): Bucket[] {
    return bucketsOf(this.dictionary, words, guess)
      .filter(({ marking }) => !isWin(marking))
      .sort((a, b) => b.words.length - a.words.length);
  }

  #ask(given: Words = allWords(this.dictionary)): Question {
    const words = given.toSorted((a, b) => a - b);
    return { words, proof: this.#search.proofs.of(words) };
  }

  /** Calls `round` with a growing number of steps, until `isSettled` holds or time runs out. */
  #settle(
    questions: readonly Question[],
    isSettled: () => boolean,
    timeLimit: number | undefined,
    round: (steps: number) => void,
  ): void {
    if (isSettled()) return;
    const { effort, proofs } = this.#search;
    const firstTurn = FIRST_TURN_PER_WORD * this.dictionary.words.length;
    effort.forSeconds(timeLimit, () => {
      for (let steps = firstTurn; !isSettled(); steps *= TURN_GROWTH) round(steps);
    });
    for (const { words, proof } of questions) proofs.restore(words, proof);
  }

  /** Tries a low budget and a high one for `steps` steps each, since budgets far from the value are quick to decide. */
  #narrow({ words, proof }: Question, steps: number, report?: () => void): void {
    const low = () => proof.lower;
    const high = () => Math.min(proof.upper - 1, 2 * proof.lower, Math.ceil((proof.lower + proof.upper) / 2));
    for (const budget of [low, high]) {
      this.#search.effort.forSteps(steps, () => {
        while (proof.lower < proof.upper) {
          this.#search.decide(words, proof, budget());
          report?.();
        }
      });
    }
  }
}
