/**
 * The search for the game in which any word may be guessed. Each lost position yields a core (see cores.ts) that
 * rules out other guesses, so most are never tried.
 */
import { ascending, range } from 'd3-array';
import { Cores } from './cores.ts';
import { GuessSearch, LEAST_SHARE_TO_PEEL } from './guess-search.ts';
import { blocksFor, LiveGuesses } from './guess-set.ts';
import { LastTwo } from './last-two.ts';
import type { GuessOrCore } from './proofs.ts';
import type { Words } from './traits.ts';

/** With three guesses left, ruling guesses out by cores is quicker than ranking them. */
const LEAST_BUDGET_TO_RANK = 4;

/** From this many words on, looking at every guess is slow, so the search delays it where it can. */
const LARGE_DICTIONARY = 512;

/** `winsEasily` chooses among this many guesses, spread evenly over the dictionary. */
const FEW_GUESSES = 64;

/**
 * If the best guess leaves more than this share of the words in one bucket, a quick win is unlikely. The bound in
 * peeling.ts is then tried even on a large dictionary, where it is slow.
 */
const SHARE_OF_POOR_GUESS = 3 / 4;

export class AnyGuessSearch extends GuessSearch {
  readonly #lastTwo = new LastTwo(this.traits, this.table, this.effort);
  readonly #cores = new Cores(this.traits, this.effort);
  /** One reusable set for each budget. A search only calls searches with smaller budgets, so they never share one. */
  readonly #live: LiveGuesses[] = [];
  readonly #splitters = new Int32Array(blocksFor(this.table.size));
  readonly #isLarge = this.table.size >= LARGE_DICTIONARY;
  readonly #fewGuesses = range(FEW_GUESSES).map((i) => Math.floor((i * this.table.size) / FEW_GUESSES));

  /** Tries only the best of a few guesses. That wins most positions, and ranking every guess would take far longer. */
  winsEasily(words: Words, budget: number, depth = 1): boolean {
    if (budget < LEAST_BUDGET_TO_RANK || !this.#isLarge) return false;
    const [guess] = this.ranking.of(words, this.#fewGuesses);
    if (this.leavesTogether(SHARE_OF_POOR_GUESS, words, guess)) return false;
    return this.openBuckets(words, guess, budget).every((bucket) =>
      budget > LEAST_BUDGET_TO_RANK
        ? this.winsEasily(bucket, budget - 1, depth + 1)
        : !this.refute(bucket, budget - 1, depth),
    );
  }

  protected search(words: Words, budget: number, depth: number): GuessOrCore {
    if (budget === 2) return this.#lastTwo.decide(words);
    // Below the top level, `#refuteGuess` has already tried this position's groups.
    const group = depth === 1 && this.#refuteByGroup([words], budget, depth);
    if (group) return group;

    const live = this.#allGuesses(budget);
    const used = this.#cores.strike(words, budget - 1, live);
    // Guesses that leave all the words in one bucket are useless. If a core was applied, it has removed them already.
    if (used.length === 0) live.keepOnly(this.traits.splitters(words, this.#splitters));
    const wins = (guess: number) => {
      if (!live.has(guess)) return false;
      const lost = this.#refuteGuess(words, guess, budget, depth);
      if (!lost) return true;
      const core = this.#cores.learn(lost, budget - 1);
      live.keepOnly(core.splitters);
      used.push(core);
      return false;
    };

    if (budget < LEAST_BUDGET_TO_RANK) {
      // A feasible guess may win at once, so those go first.
      for (const guess of words) if (wins(guess)) return guess;
      while (!live.isEmpty) if (wins(live.first)) return live.first;
    } else if (!live.isEmpty) {
      const guesses = this.ranking.of(words, live.list());
      const share = this.#isLarge ? SHARE_OF_POOR_GUESS : LEAST_SHARE_TO_PEEL;
      const unpeeled = this.leavesTogether(share, words, guesses[0]) && this.#peel(words, budget);
      if (unpeeled) return unpeeled;
      for (const guess of guesses) if (wins(guess)) return guess;
    }
    return this.#cores.unionOf(used);
  }

  /** With two guesses left, solving a position again is quicker than storing its result. */
  protected override refute(words: Words, budget: number, depth: number): Words | undefined {
    if (budget > 2) return super.refute(words, budget, depth);
    const verdict = this.#lastTwo.decide(words);
    return typeof verdict === 'number' ? undefined : verdict;
  }

  #allGuesses(budget: number): LiveGuesses {
    return (this.#live[budget] ??= new LiveGuesses(this.table.size)).reset();
  }

  #peel(words: Words, budget: number): Words | undefined {
    const splitting = this.#allGuesses(budget - 1);
    splitting.keepOnly(this.traits.splitters(words, this.#splitters));
    return this.peeling.unpeelable(words, splitting.list(), budget);
  }

  #refuteGuess(words: Words, guess: number, budget: number, depth: number): Words | undefined {
    let buckets = this.openBuckets(words, guess, budget);
    if (budget > 3 && buckets.length > 1) {
      // Try first the bucket with the fewest guesses that no core rules out, since it is likeliest to lose.
      const guessesLeft = new Map<Words, number>();
      for (const bucket of buckets) {
        const live = this.#allGuesses(budget - 1);
        const used = this.#cores.strike(bucket, budget - 2, live);
        if (live.isEmpty) return this.#cores.unionOf(used);
        guessesLeft.set(bucket, live.size);
      }
      buckets = buckets.toSorted((a, b) => ascending(guessesLeft.get(a), guessesLeft.get(b)));
    }
    return this.#refuteByGroup(buckets, budget - 1, depth) ?? this.#refuteAny(buckets, budget - 1, depth);
  }

  #refuteByGroup(positions: readonly Words[], budget: number, depth: number): Words | undefined {
    for (const words of positions) {
      const groups = this.hardGroups(words, budget);
      const core = groups[0]?.length !== words.length && this.#refuteAny(groups, budget, depth);
      if (core) return core;
    }
    return undefined;
  }

  #refuteAny(positions: readonly Words[], budget: number, depth: number): Words | undefined {
    for (const words of positions) {
      const core = this.refute(words, budget, depth);
      if (core) return core;
    }
    return undefined;
  }
}
