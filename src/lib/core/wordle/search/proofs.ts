import { MAX_WORDLE_PROOF_BYTES } from '../../limits.ts';
import type { Words } from './traits.ts';

/** The result of a search: a guess that wins, or a subset of the words that cannot be won within the budget. */
export type GuessOrCore = number | Words;

/** What has been proved about one position. */
export interface PositionProof {
  lower: number;
  upper: number;
  /** A guess that wins within `upper` guesses. */
  guess: number;
  /** Some of the position's words, which already need `lower` guesses. */
  core: Words;
}

/** The bounds that hold without any search, since the guesser can try each word in turn. */
export const firstProof = (words: Words): PositionProof => ({
  lower: Math.min(2, words.length),
  upper: words.length,
  guess: words[0],
  core: words,
});

// Generous estimates of the memory that V8 takes for a proof in the map, and for each word of its key and core.
const BYTES_PER_PROOF = 320;
const BYTES_PER_WORD = 16;

/** Stores what is proved about each position. A key lists all the position's words, so two positions never collide. */
export class Proofs {
  readonly #byKey = new Map<string, PositionProof>();
  #bytes = 0;

  /** The position's proof, to be narrowed in place. */
  of(words: Words): PositionProof {
    const key = String.fromCharCode(...words);
    return this.#byKey.get(key) ?? this.#keep(key, firstProof(words));
  }

  /** Puts back a proof that may have been forgotten while it was being narrowed. */
  restore(words: Words, proof: PositionProof): void {
    const key = String.fromCharCode(...words);
    if (this.#byKey.get(key) !== proof) this.#keep(key, proof);
  }

  #keep(key: string, proof: PositionProof): PositionProof {
    const bytes = BYTES_PER_PROOF + BYTES_PER_WORD * key.length;
    if (this.#bytes + bytes > MAX_WORDLE_PROOF_BYTES / 2) {
      this.#byKey.clear();
      this.#bytes = 0;
    }
    this.#bytes += bytes;
    this.#byKey.set(key, proof);
    return proof;
  }
}
