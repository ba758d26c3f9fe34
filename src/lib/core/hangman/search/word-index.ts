/**
 * A dictionary prepared for splitting quickly. Each way a symbol stands in a word (e at positions 2 and 4)
 * gets a number, its pattern, so that families are told apart by comparing integers at any word length.
 */
import type { Dictionary } from '../dictionary.ts';

/** Indices into the dictionary's words, ascending. With perfect play nothing else about a game matters. */
export type Position = readonly number[];

export interface Survey {
  /** The symbols that split the words into several families, those in most words first. */
  readonly guesses: readonly number[];
  /** How many words hold the first of them. */
  readonly widest: number;
  /** The size of the largest family that a hit can leave. */
  readonly largestHit: number;
}

export class WordIndex {
  /** Each word's distinct symbols. */
  readonly symbolsOf: number[][] = [];
  /** The pattern of each of those symbols. */
  readonly #patternsOf: number[][] = [];
  // Scratch space, all zero between calls.
  readonly #bySymbol: number[];
  readonly #byPattern: number[];

  constructor({ symbols, words }: Dictionary) {
    // Patterns form a trie: a symbol is a root, and each position it stands at is a step down.
    const steps = new Map<number, number>();
    for (const word of words) {
      const distinct: number[] = [];
      const patterns: number[] = [];
      for (let p = 0; p < word.length; p++) {
        let slot = distinct.indexOf(word[p]);
        if (slot < 0) slot = distinct.push(word[p]) - 1;
        const step = (slot < patterns.length ? patterns[slot] : word[p]) * word.length + p;
        let pattern = steps.get(step);
        if (pattern === undefined) steps.set(step, (pattern = symbols.length + steps.size));
        patterns[slot] = pattern;
      }
      this.symbolsOf.push(distinct);
      this.#patternsOf.push(patterns);
    }
    this.#bySymbol = Array<number>(symbols.length).fill(0);
    this.#byPattern = Array<number>(symbols.length + steps.size).fill(0);
  }

  /** Needs at least two words. */
  survey(words: Position): Survey {
    const [bySymbol, byPattern] = [this.#bySymbol, this.#byPattern];
    for (const w of words) for (const pattern of this.#patternsOf[w]) byPattern[pattern]++;
    const guesses = [];
    let largestHit = 0;
    for (const w of words) {
      const symbols = this.symbolsOf[w];
      const patterns = this.#patternsOf[w];
      for (let slot = 0; slot < symbols.length; slot++) {
        const size = byPattern[patterns[slot]];
        byPattern[patterns[slot]] = 0;
        if (size === 0 || size === words.length) continue;
        if (bySymbol[symbols[slot]] === 0) guesses.push(symbols[slot]);
        bySymbol[symbols[slot]] += size;
        if (size > largestHit) largestHit = size;
      }
    }
    guesses.sort((a, b) => bySymbol[b] - bySymbol[a] || a - b);
    const widest = bySymbol[guesses[0]];
    for (const symbol of guesses) bySymbol[symbol] = 0;
    return { guesses, widest, largestHit };
  }

  /** The family that a miss leaves, which may be empty. */
  miss(words: Position, guess: number): Position {
    const family = [];
    for (const w of words) if (this.#slot(w, guess) < 0) family.push(w);
    return family;
  }

  /** The families that a hit can leave, largest first. */
  hits(words: Position, guess: number): Position[] {
    const families: number[][] = [];
    const seen = [];
    for (const w of words) {
      const slot = this.#slot(w, guess);
      if (slot < 0) continue;
      const pattern = this.#patternsOf[w][slot];
      if (this.#byPattern[pattern] > 0) families[this.#byPattern[pattern] - 1].push(w);
      else {
        this.#byPattern[pattern] = families.push([w]);
        seen.push(pattern);
      }
    }
    for (const pattern of seen) this.#byPattern[pattern] = 0;
    return families.sort((a, b) => b.length - a.length);
  }

  shareSymbol(words: Position): boolean {
    return this.symbolsOf[words[0]].some((symbol) => words.every((w) => this.#slot(w, symbol) >= 0));
  }

  /** `indexOf`, written out because the built-in is slow to call on arrays this short. */
  #slot(w: number, symbol: number): number {
    const symbols = this.symbolsOf[w];
    let slot = symbols.length - 1;
    while (slot >= 0 && symbols[slot] !== symbol) slot--;
    return slot;
  }
}
