/**
 * Subsets of one position's words as bits, so that thirty words are counted or removed in one step. It needs an
 * alphabet of at most 32 symbols.
 */
import { bitCount, lowestSymbol, SIGNATURE_BITS } from './signature.ts';
import { zeros, type Position, type WordIndex } from './word-index.ts';

/** Thirty bits are a small integer in every engine, so arrays of them stay fast. */
const BLOCK = 30;

export interface WordSet {
  size: number;
  /** Two numbers for each block that has a word: the block's row in the table of holders, and its bits. */
  readonly blocks: number[];
}

export class PositionSubsets {
  readonly all: WordSet;
  readonly #index: WordIndex;
  readonly #words: Position;
  /** A row for each block, with the words that hold each symbol. */
  readonly #holders: number[];

  constructor(index: WordIndex, words: Position) {
    const { signatures } = index;
    const holders = zeros(Math.ceil(words.length / BLOCK) * SIGNATURE_BITS);
    const blocks = [];
    for (let row = 0, i = 0; i < words.length; row += SIGNATURE_BITS) {
      const end = Math.min(i + BLOCK, words.length);
      let bit = 1;
      for (; i < end; i++, bit <<= 1) {
        for (let rest = signatures[words[i]]; rest !== 0; rest &= rest - 1)
          holders[row + lowestSymbol(rest)] |= bit;
      }
      blocks.push(row, bit - 1);
    }
    this.all = { size: words.length, blocks };
    this.#index = index;
    this.#words = words;
    this.#holders = holders;
  }

  /** How many words of the set hold `symbol`. */
  holders({ blocks }: WordSet, symbol: number): number {
    const holders = this.#holders;
    let count = 0;
    for (let i = 0; i < blocks.length; i += 2) count += bitCount(blocks[i + 1] & holders[blocks[i] + symbol]);
    return count;
  }

  /** The words of the set that hold none of the signature `symbols`. */
  without({ blocks }: WordSet, symbols: number): WordSet {
    const holders = this.#holders;
    const left = [];
    let size = 0;
    for (let i = 0; i < blocks.length; i += 2) {
      let bits = blocks[i + 1];
      for (let rest = symbols; rest !== 0; rest &= rest - 1) bits &= ~holders[blocks[i] + lowestSymbol(rest)];
      if (bits === 0) continue;
      left.push(blocks[i], bits);
      size += bitCount(bits);
    }
    return { size, blocks: left };
  }

  /** The words that hold no two of the signature `symbols`. */
  withOneAtMost(symbols: number): WordSet {
    const { blocks } = this.all;
    const left = [];
    let size = 0;
    for (let i = 0; i < blocks.length; i += 2) {
      let bits = blocks[i + 1];
      for (let rest = symbols, held = 0; rest !== 0; rest &= rest - 1) {
        const holders = this.#holders[blocks[i] + lowestSymbol(rest)];
        bits &= ~(held & holders);
        held |= holders;
      }
      if (bits === 0) continue;
      left.push(blocks[i], bits);
      size += bitCount(bits);
    }
    return { size, blocks: left };
  }

  /** The families that a hit on `symbol` can leave of the set. */
  hits(set: WordSet, symbol: number): WordSet[] {
    const families = new Map<number, WordSet>();
    for (let i = 0; i < set.blocks.length; i += 2) {
      const row = set.blocks[i];
      for (let rest = set.blocks[i + 1] & this.#holders[row + symbol]; rest !== 0; rest &= rest - 1) {
        const pattern = this.#index.patternOf(this.#lowest(row, rest), symbol);
        const family = families.get(pattern);
        if (!family) families.set(pattern, { size: 1, blocks: [row, rest & -rest] });
        else {
          const { blocks } = family;
          if (blocks[blocks.length - 2] === row) blocks[blocks.length - 1] |= rest & -rest;
          else blocks.push(row, rest & -rest);
          family.size++;
        }
      }
    }
    return [...families.values()];
  }

  /** The first word of a set, which must not be empty. */
  first({ blocks }: WordSet): number {
    return this.#lowest(blocks[0], blocks[1]);
  }

  /** The words, in the position's order. */
  list({ blocks }: WordSet): Position {
    const words = [];
    for (let i = 0; i < blocks.length; i += 2) {
      for (let rest = blocks[i + 1]; rest !== 0; rest &= rest - 1) words.push(this.#lowest(blocks[i], rest));
    }
    return words;
  }

  #lowest(row: number, bits: number): number {
    return this.#words[(row >> 5) * BLOCK + lowestSymbol(bits)];
  }
}
