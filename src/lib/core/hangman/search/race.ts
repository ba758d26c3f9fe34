/**
 * Finds the sets of misses after which greedy would answer one guess with a hit. Greedy keeps a hit only when no
 * other family of the guess is larger, and each miss narrows the gap by at most the words that it removes from the
 * largest family.
 */
import type { Clock } from '../../clock.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { positionsOf } from '../families.ts';
import { tieOrder, type Ties } from '../greedy.ts';
import { bestMisses, countOf, reachOf, recounted, symbolOf, type Misses } from './best-misses.ts';
import { SIGNATURE_BITS } from './signature.ts';
import type { WordSet, PositionSubsets } from './word-sets.ts';

/** What to do after a set of misses is found: stop the search, skip its supersets, or list its supersets too. */
export type Next = 'stop' | 'skip' | 'extend';

/** Receives the missed symbols as a signature, the words of the hit that remain, and the budget that remains. */
export type OnKept = (missed: number, hit: WordSet, left: number) => Next;

interface Rules {
  readonly dictionary: Dictionary;
  readonly ties: Ties;
}

/** A family that greedy prefers to the hit. */
interface Rival {
  readonly words: WordSet;
  /** 1 if a tie goes to the rival, and otherwise 0. */
  readonly margin: number;
  readonly misses: Misses;
}

export class Race {
  /** The guess's families before any miss, largest first. They are listed only if some hit could become the largest. */
  families: readonly WordSet[] = [];
  readonly miss: WordSet;
  readonly guess: number;
  readonly #sets: PositionSubsets;
  readonly #rules: Rules;
  readonly #clock: Clock;

  constructor(sets: PositionSubsets, guess: number, rules: Rules, clock: Clock) {
    this.miss = sets.without(sets.all, 1 << guess);
    this.guess = guess;
    this.#sets = sets;
    this.#rules = rules;
    this.#clock = clock;
  }

  /**
   * For each hit, calls `onKept` with the sets of at most `budget` of the `symbols` after which greedy may keep it. A
   * set may omit symbols that no remaining word holds. Returns true if `onKept` said to stop.
   */
  run(symbols: number, budget: number, onKept: OnKept): boolean {
    const { miss, guess } = this;
    const sets = this.#sets;
    const allowed = symbols & ~(1 << guess);
    const misses = budget > 0 ? bestMisses(sets, miss, allowed) : [];
    const fewest = miss.size - reachOf(misses, budget);
    this.#clock.spend(sets.all.size);
    if (sets.all.size - miss.size < fewest) return false;
    this.families = [miss, ...sets.hits(sets.all, guess)].sort((a, b) => b.size - a.size);
    const first = { words: miss, margin: Number(this.#rules.ties !== 'any'), misses };
    for (const target of this.families) {
      if (target.size < fewest || target.size === sets.all.size) break;
      if (target === miss) continue;
      const rival = miss.size + first.margin > target.size ? first : undefined;
      if (this.#chase(target, onKept, target, rival, 0, allowed, budget)) return true;
    }
    return false;
  }

  /** Lists the supersets of `missed`. `hit` is what remains of the family `target` after those misses. */
  #chase(
    target: WordSet,
    onKept: OnKept,
    hit: WordSet,
    rival: Rival | undefined,
    missed: number,
    allowed: number,
    left: number,
  ): boolean {
    const sets = this.#sets;
    rival ??= this.#rival(target, hit.size, missed, left > 0 ? allowed : 0);
    if (!rival) {
      const next = onKept(missed, hit, left);
      if (next !== 'extend') return next === 'stop';
    }
    if (left === 0) return false;
    this.#clock.visit(sets.all.blocks.length + SIGNATURE_BITS);
    // For the hit to become the largest family, some miss must remove words from the rival. With no rival, any miss
    // will do.
    const misses = rival?.misses ?? bestMisses(sets, sets.without(sets.all, missed), allowed);
    const needed = rival ? rival.words.size + rival.margin : 0;
    let reach = reachOf(misses, left);
    for (let i = 0; i < misses.length && hit.size + reach >= needed; i++) {
      const bit = 1 << symbolOf(misses[i]);
      // This branch lists every set with this symbol, so later branches leave it out.
      allowed &= ~bit;
      const size = hit.size - sets.holders(hit, symbolOf(misses[i]));
      const gap = needed - countOf(misses[i]) - size;
      if (size > 0 && size + reach >= needed) {
        const ahead = rival && gap > 0 ? this.#after(rival, bit, allowed, left - 1, gap) : undefined;
        const isInReach = !ahead || reachOf(ahead.misses, left - 1) >= gap;
        if (
          isInReach &&
          this.#chase(target, onKept, sets.without(hit, bit), ahead, missed | bit, allowed, left - 1)
        )
          return true;
      }
      reach += (i + left < misses.length ? countOf(misses[i + left]) : 0) - countOf(misses[i]);
    }
    return false;
  }

  /** Returns the rival after one more miss, given that it is still `gap` words ahead of the hit. */
  #after(rival: Rival, missed: number, allowed: number, left: number, gap: number): Rival {
    const words = this.#sets.without(rival.words, missed);
    return {
      words,
      margin: rival.margin,
      misses: recounted(this.#sets, words, allowed, rival.misses, left, gap),
    };
  }

  /**
   * Returns the family that greedy most prefers to `target` after the misses, given that `size` words of `target`
   * remain.
   */
  #rival(target: WordSet, size: number, missed: number, allowed: number): Rival | undefined {
    let front: WordSet | undefined;
    let needed = size;
    for (const family of this.families) {
      if (family.size < needed) break;
      if (family === target) continue;
      const words = this.#sets.without(family, missed);
      if (words.size < needed) continue;
      const toPass = words.size + Number(this.#winsTie(family, target));
      if (toPass === needed) continue;
      front = words;
      needed = toPass;
    }
    return (
      front && { words: front, margin: needed - front.size, misses: bestMisses(this.#sets, front, allowed) }
    );
  }

  #winsTie(family: WordSet, target: WordSet): boolean {
    const { dictionary, ties } = this.#rules;
    if (ties === 'any') return false;
    const positions = (set: WordSet) => positionsOf(dictionary.words[this.#sets.first(set)], this.guess);
    return family === this.miss || tieOrder[ties](positions(family), positions(target)) < 0;
  }
}
