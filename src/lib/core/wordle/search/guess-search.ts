/**
 * Decides by depth-first search whether a position can be won within a budget of guesses. There is one subclass for
 * guessing any word, and one for guessing only feasible words.
 */
import type { Dictionary } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { MAX_WORDLE_GUESSES } from '../../limits.ts';
import { Effort } from './effort.ts';
import { MarkingTable } from './marking-table.ts';
import { OnePositionApart } from './one-position-apart.ts';
import { Peeling } from './peeling.ts';
import { Proofs, type GuessOrCore, type PositionProof } from './proofs.ts';
import { Ranking } from './ranking.ts';
import { Traits, type Words } from './traits.ts';

/** The peeling bound is tried if even the best guess leaves this share of the words together. */
export const LEAST_SHARE_TO_PEEL = 1 / 4;

/** Of the groups of words one position apart, only the largest are likely to lose. */
const GROUPS_TRIED = 3;

/** The fixed number of steps that every call is charged, on top of those for its words. */
const OVERHEAD = 50;

/** The search went too deep. Its earlier results still hold, and the solver can be used again. */
export class TooManyGuesses extends InputError {}

export function requireFollowable(depth: number): void {
  if (depth <= MAX_WORDLE_GUESSES) return;
  throw new TooManyGuesses(
    `The Wordle solver follows up to ${MAX_WORDLE_GUESSES} guesses in a row, and these words have so little in common that they take more.`,
  );
}

export abstract class GuessSearch {
  readonly effort = new Effort();
  readonly proofs = new Proofs();
  readonly table: MarkingTable;
  protected readonly traits: Traits;
  protected readonly ranking: Ranking;
  protected readonly peeling: Peeling;
  readonly #onePositionApart: OnePositionApart;

  constructor(dictionary: Dictionary) {
    this.traits = new Traits(dictionary);
    this.table = new MarkingTable(this.traits, this.effort);
    this.ranking = new Ranking(this.traits, this.effort);
    this.peeling = new Peeling(this.table, this.effort);
    this.#onePositionApart = new OnePositionApart(dictionary);
  }

  /** Narrows `proof` until it says whether `budget` guesses win. */
  decide(words: Words, proof: PositionProof, budget: number, depth = 1): void {
    if (budget < proof.lower || budget >= proof.upper) return;
    requireFollowable(depth);
    const verdict = this.search(words, budget, depth);
    if (typeof verdict === 'number') {
      proof.upper = budget;
      proof.guess = verdict;
    } else {
      proof.lower = budget + 1;
      proof.core = verdict;
    }
  }

  /**
   * Says whether a quick attempt wins within `budget`. The result is not stored, since its guess may differ from the
   * one that `search` would choose.
   */
  abstract winsEasily(words: Words, budget: number, depth?: number): boolean;

  /**
   * The first guess that wins, in an order that depends on `words` and `budget` alone. What was proved before only
   * lets it skip guesses that lose, so the guess does not depend on earlier questions or on time limits.
   */
  protected abstract search(words: Words, budget: number, depth: number): GuessOrCore;

  /** Returns some of `words` that `budget` guesses cannot win, or undefined if the position can be won. */
  protected refute(words: Words, budget: number, depth: number): Words | undefined {
    this.effort.spend(OVERHEAD + words.length);
    const proof = this.proofs.of(words);
    const isOpen = proof.lower <= budget && budget < proof.upper;
    if (isOpen && this.winsEasily(words, budget, depth + 1)) return undefined;
    this.decide(words, proof, budget, depth + 1);
    return budget < proof.lower ? proof.core : undefined;
  }

  /** The buckets of `guess` that need a search. A smaller bucket is won by guessing each of its words in turn. */
  protected openBuckets(words: Words, guess: number, budget: number): Words[] {
    this.effort.spend(OVERHEAD + 3 * words.length);
    return this.table.bucketsOver(budget - 1, words, guess);
  }

  /**
   * The largest groups of words that differ in one position. They are small and recur often, so solving one settles
   * many positions cheaply.
   */
  protected hardGroups(words: Words, budget: number): Words[] {
    // Skip groups of up to budget + 1 words. One guess that tests two of their words wins them, and there usually is
    // one.
    const most = budget + 1;
    if (words.length <= most) return [];
    this.effort.spend(4 * words.length);
    return this.#onePositionApart.over(most, words).slice(0, GROUPS_TRIED);
  }

  /** Whether `guess` leaves more than `share` of `words` in one bucket. */
  protected leavesTogether(share: number, words: Words, guess: number): boolean {
    return this.table.bucketsOver(share * words.length, words, guess).length > 0;
  }
}
