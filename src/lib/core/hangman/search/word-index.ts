/**
 * A dictionary prepared for splitting quickly. Each way a symbol stands in a word (e at positions 2 and 4)
 * gets a number, its pattern, so that families are told apart by comparing integers at any word length.
 */
import type { Dictionary } from '../../words/dictionary.ts';
import { NONE, type SymbolSet } from './table.ts';

/**
 * The words still possible, as ascending indices into the dictionary. Under perfect play, nothing else about a game
 * matters.
 */
export type Position = readonly number[];

export interface Survey {
  /** The symbols that split the words into several families, those in most words first. */
  readonly guesses: readonly number[];
  /** The same symbols as a set. */
  readonly open: SymbolSet;
  /** How many words hold each guess. */
  readonly holders: readonly number[];
  /** The size of the largest family that a hit on each guess can leave. */
  readonly largestHits: readonly number[];
}

/** Up to this many guesses, sorting by insertion beats the built-in sort. */
const MOST_TO_INSERT = 40;

export class WordIndex {
  /**
   * Bit s % 32 is set for each symbol s of a word. With over 32 symbols, several share a bit, so a set bit only means
   * "maybe".
   */
  readonly signatures: number[] = [];
  /** Word w's patterns are those from `starts[w]` up to `starts[w + 1]`. */
  readonly patterns: number[] = [];
  readonly starts = [0];
  /** The symbol of each pattern. */
  readonly symbolOf: number[];
  readonly #symbolCount: number;
  // Scratch space. The counts are all zero between calls.
  readonly #holders: number[];
  readonly #largestHits: number[];
  readonly #byPattern: number[];
  readonly #seen: number[];

  constructor({ symbols, words }: Dictionary) {
    // Patterns form a trie: a symbol is a root, and each position it stands at is a step down.
    const steps = new Map<number, number>();
    const patterns = this.patterns;
    const symbolOf = (this.symbolOf = symbols.map((_, symbol) => symbol));
    const slots = zeros(symbols.length).fill(NONE);
    for (const word of words) {
      const start = patterns.length;
      let signature = 0;
      for (let p = 0; p < word.length; p++) {
        const symbol = word[p];
        if (slots[symbol] < start) slots[symbol] = patterns.push(symbol) - 1;
        const step = patterns[slots[symbol]] * word.length + p;
        let pattern = steps.get(step);
        if (pattern === undefined) steps.set(step, (pattern = symbolOf.push(symbol) - 1));
        patterns[slots[symbol]] = pattern;
        signature |= 1 << symbol;
      }
      this.starts.push(patterns.length);
      this.signatures.push(signature);
    }
    this.#symbolCount = symbols.length;
    this.#holders = zeros(symbols.length);
    this.#largestHits = zeros(symbols.length);
    this.#byPattern = zeros(symbolOf.length);
    this.#seen = zeros(symbolOf.length);
  }

  /** A word's distinct symbols. */
  symbolsOf(w: number): number[] {
    return this.patterns.slice(this.starts[w], this.starts[w + 1]).map((p) => this.symbolOf[p]);
  }

  /** The symbols of some words, as a signature. */
  symbolsIn(words: Position): number {
    let symbols = 0;
    for (let i = 0; i < words.length; i++) symbols |= this.signatures[words[i]];
    return symbols;
  }

  /** Finds the guesses that split `words`, and how they split them. There must be at least two words. */
  survey(words: Position): Survey {
    const patterns = this.patterns;
    const starts = this.starts;
    const byPattern = this.#byPattern;
    const seen = this.#seen;
    let seenCount = 0;
    for (let i = 0; i < words.length; i++) {
      for (let slot = starts[words[i]], end = starts[words[i] + 1]; slot < end; slot++) {
        if (byPattern[patterns[slot]]++ === 0) seen[seenCount++] = patterns[slot];
      }
    }
    const held = this.#holders;
    const largest = this.#largestHits;
    const guesses = [];
    for (let i = 0; i < seenCount; i++) {
      const size = byPattern[seen[i]];
      byPattern[seen[i]] = 0;
      if (size === words.length) continue;
      const symbol = this.symbolOf[seen[i]];
      if (held[symbol] === 0) guesses.push(symbol);
      held[symbol] += size;
      if (size > largest[symbol]) largest[symbol] = size;
    }
    sortByCount(guesses, held);
    const open = this.#symbolCount <= 32 ? [0] : zeros(Math.ceil(this.#symbolCount / 32));
    const holders = guesses.slice();
    const largestHits = guesses.slice();
    for (let i = 0; i < guesses.length; i++) {
      const symbol = guesses[i];
      open[symbol >> 5] |= 1 << symbol;
      holders[i] = held[symbol];
      largestHits[i] = largest[symbol];
      held[symbol] = largest[symbol] = 0;
    }
    return { guesses, open, holders, largestHits };
  }

  /** The family that a miss leaves, which may be empty. */
  miss(words: Position, guess: number): Position {
    const family = [];
    for (let i = 0; i < words.length; i++) if (!this.#holds(words[i], guess)) family.push(words[i]);
    return family;
  }

  /** The first word that a miss leaves. The caller must already know that there is one. */
  firstOfMiss(words: Position, guess: number): number {
    let i = 0;
    while (this.#holds(words[i], guess)) i++;
    return words[i];
  }

  /** The families of at least `fewest` words that a hit can leave, largest first. */
  hits(words: Position, guess: number, fewest = 1): Position[] {
    const byPattern = this.#byPattern;
    const families: number[][] = [];
    for (let i = 0; i < words.length; i++) {
      const pattern = this.patternOf(words[i], guess);
      if (pattern === NONE) continue;
      if (byPattern[pattern] > 0) families[byPattern[pattern] - 1].push(words[i]);
      else {
        this.#seen[families.length] = pattern;
        byPattern[pattern] = families.push([words[i]]);
      }
    }
    for (let i = 0; i < families.length; i++) byPattern[this.#seen[i]] = 0;
    const large = families.filter((family) => family.length >= fewest);
    return large.length > 1 ? large.sort((a, b) => b.length - a.length) : large;
  }

  /**
   * Says whether `words` include every word that agrees with the first of them on all symbols outside `open`. That
   * holds after any real game.
   */
  isClosed(words: Position, open: SymbolSet): boolean {
    const isSettled = (symbol: number) => (open[symbol >> 5] & (1 << symbol)) === 0;
    const agrees = (a: number, b: number) => {
      for (let slot = this.starts[a]; slot < this.starts[a + 1]; slot++) {
        const symbol = this.symbolOf[this.patterns[slot]];
        if (isSettled(symbol) && this.patternOf(b, symbol) !== this.patterns[slot]) return false;
      }
      return true;
    };
    let next = 0;
    for (let w = 0; w < this.signatures.length; w++) {
      if (w === words[next]) next++;
      else if (agrees(w, words[0]) && agrees(words[0], w)) return false;
    }
    return true;
  }

  #holds(w: number, symbol: number): boolean {
    if ((this.signatures[w] & (1 << symbol)) === 0) return false;
    return this.#symbolCount <= 32 || this.patternOf(w, symbol) !== NONE;
  }

  /** Returns the pattern of `symbol` in word w, or `NONE` if the word lacks it. */
  patternOf(w: number, symbol: number): number {
    if ((this.signatures[w] & (1 << symbol)) === 0) return NONE;
    for (let slot = this.starts[w], end = this.starts[w + 1]; slot < end; slot++) {
      if (this.symbolOf[this.patterns[slot]] === symbol) return this.patterns[slot];
    }
    return NONE;
  }
}

export const zeros = (length: number): number[] => Array<number>(length).fill(0);

/** Sorts `symbols` in place, by highest count and then by lowest symbol. */
function sortByCount(symbols: number[], counts: readonly number[]): void {
  if (symbols.length > MOST_TO_INSERT) return void symbols.sort((a, b) => counts[b] - counts[a] || a - b);
  for (let i = 1; i < symbols.length; i++) {
    const symbol = symbols[i];
    let at = i;
    for (; at > 0 && (counts[symbol] - counts[symbols[at - 1]] || symbols[at - 1] - symbol) > 0; at--) {
      symbols[at] = symbols[at - 1];
    }
    symbols[at] = symbol;
  }
}
