/**
 * The search for the game in which only feasible words may be guessed. Adding words also adds guesses and can make a
 * position easier, so cores do not apply.
 */
import { GuessSearch, LEAST_SHARE_TO_PEEL } from './guess-search.ts';
import type { GuessOrCore } from './proofs.ts';
import type { Words } from './traits.ts';

export class FeasibleSearch extends GuessSearch {
  /** There are few guesses to rank here, so a quick attempt would be no faster than the full search. */
  winsEasily(): boolean {
    return false;
  }

  protected search(words: Words, budget: number, depth: number): GuessOrCore {
    if (budget === 2) {
      this.effort.spend(8 * words.length);
      return this.table.separatorAmong(words) ?? words;
    }
    // Below the top level, `#wins` has already tried this position's groups.
    if (depth === 1 && this.#hasLosingGroup(words, budget)) return words;
    const guesses = this.ranking.of(words, words);
    if (
      this.leavesTogether(LEAST_SHARE_TO_PEEL, words, guesses[0]) &&
      this.peeling.unpeelable(words, words, budget)
    )
      return words;
    return guesses.find((guess) => this.#wins(words, guess, budget, depth)) ?? words;
  }

  #wins(words: Words, guess: number, budget: number, depth: number): boolean {
    // Proving a loss means trying every word of a bucket, so the smallest buckets are tried first.
    const buckets = this.openBuckets(words, guess, budget).reverse();
    if (budget === 3) return buckets.every((bucket) => this.table.separatorAmong(bucket) !== undefined);
    if (buckets.some((bucket) => this.#hasLosingGroup(bucket, budget - 1))) return false;
    if (budget > 4) return !buckets.some((bucket) => this.refute(bucket, budget - 1, depth));
    // With three guesses left, trying them all takes less time than ranking them or keeping a proof.
    return buckets.every((bucket) => bucket.some((next) => this.#wins(bucket, next, 3, depth + 1)));
  }

  /**
   * Solving a group on its own would be unsound, since the other words are legal guesses too. The peeling bound takes
   * them into account.
   */
  #hasLosingGroup(words: Words, budget: number): boolean {
    return this.hardGroups(words, budget).some((group) => this.peeling.unpeelable(group, words, budget));
  }
}
