/**
 * A group of words is one symbol apart if blanking one symbol in each makes them equal: bat, cat and hat, or ball and
 * bass. A guess tells at most one of them from the rest, and is then a miss for the rest. So k such words force k − 1
 * misses against the optimal setter, whatever other words there are.
 */
import type { Dictionary, Word } from '../../words/dictionary.ts';
import { mix } from './table.ts';
import { zeros, type Position, type WordIndex } from './word-index.ts';

/** Smaller groups are ignored, because they are numerous and prove little. */
const FEWEST_WORDS = 3;

export class OneSymbolApart {
  /** The groups that each word is in. */
  readonly #groupsOf: number[][];
  readonly #signatures: readonly number[];
  /** The signature of the symbols that all words of a group hold. */
  readonly #shared: number[] = [];
  // Scratch space, by group. The sizes are all zero between calls.
  readonly #sizes: number[];
  readonly #symbols: number[];
  readonly #seen: number[];

  constructor({ words }: Dictionary, index: WordIndex) {
    const byHash = new Map<number, { blanked: number; members: number[] }>();
    words.forEach((word, w) => {
      for (const blanked of index.symbolsOf(w)) {
        let hash = 0;
        for (const symbol of word) hash = mix(hash + (symbol === blanked ? 1 : symbol + 2));
        const group = byHash.get(hash >> 1);
        if (!group) byHash.set(hash >> 1, { blanked, members: [w] });
        // On a hash collision the word is left out of the group, which only weakens the bound.
        else if (agreeElsewhere(word, blanked, words[group.members[0]], group.blanked)) group.members.push(w);
      }
    });
    this.#groupsOf = words.map(() => []);
    let count = 0;
    for (const { members } of byHash.values()) {
      if (members.length < FEWEST_WORDS) continue;
      for (const w of members) this.#groupsOf[w].push(count);
      this.#shared[count++] = members.reduce((shared, w) => shared & index.signatures[w], ~0);
    }
    this.#signatures = index.signatures;
    this.#sizes = zeros(count);
    this.#symbols = zeros(count);
    this.#seen = zeros(count);
  }

  /**
   * Returns the guesses that may win within `budget`, as a signature. If a group forces more misses than that, none
   * can win. If a group forces exactly that many, the guess must occur in one of its words.
   */
  hopefulGuesses(words: Position, budget: number): number {
    const sizes = this.#sizes;
    const seen = this.#seen;
    let hopeful = ~0;
    for (let i = this.#count(words) - 1; i >= 0; i--) {
      const misses = sizes[seen[i]] - 1;
      if (misses >= budget) hopeful &= misses > budget ? 0 : this.#symbols[seen[i]];
      sizes[seen[i]] = 0;
    }
    return hopeful;
  }

  /**
   * Returns two signatures for each group among `words`: the symbols that all its words share, and the symbols in
   * which they differ.
   */
  groupsIn(words: Position): number[] {
    const groups = [];
    for (const group of this.#seen.slice(0, this.#count(words))) {
      const shared = this.#shared[group];
      if (this.#sizes[group] >= FEWEST_WORDS) groups.push(shared, this.#symbols[group] & ~shared);
      this.#sizes[group] = 0;
    }
    return groups;
  }

  /** Fills the scratch space, and says how many groups it has seen. */
  #count(words: Position): number {
    const sizes = this.#sizes;
    const symbols = this.#symbols;
    const seen = this.#seen;
    let seenCount = 0;
    for (let i = 0; i < words.length; i++) {
      const own = this.#groupsOf[words[i]];
      for (let j = 0; j < own.length; j++) {
        if (sizes[own[j]]++ === 0) symbols[(seen[seenCount++] = own[j])] = 0;
        symbols[own[j]] |= this.#signatures[words[i]];
      }
    }
    return seenCount;
  }
}

const agreeElsewhere = (a: Word, blankedInA: number, b: Word, blankedInB: number) =>
  a.every((symbol, p) =>
    symbol === blankedInA ? b[p] === blankedInB : b[p] === symbol && b[p] !== blankedInB,
  );
