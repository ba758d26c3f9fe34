/**
 * A word's traits are facts such as "e is third" and "there are at least two e's". A marking says exactly which
 * traits of the guess the secret shares: the first kind by its greens, the second by its count of coloured tiles.
 * So a guess splits some words exactly when it has a trait that some of them have and some lack.
 */
import { wordLength, type Dictionary } from '../../words/dictionary.ts';
import { addTo, blocksFor, type GuessSet } from './guess-set.ts';

/** Indices into the dictionary's words, ascending. */
export type Words = readonly number[];

export class Traits {
  readonly wordCount: number;
  /** Each position of a word gives it one trait of each kind. */
  readonly perWord: number;
  /** The traits of word w start at index w × perWord. Those such as "e is third" come first, in order of position. */
  readonly ofWords: Int32Array;
  readonly count: number;
  /** The words with trait t are those of `holders` from `starts[t]` up to `starts[t + 1]`. */
  readonly holders: Uint16Array;
  readonly starts: Int32Array;
  /** The words with each trait, as a bit set. Rare traits get none, because a large alphabet has millions of them. */
  readonly #holderSets: (GuessSet | undefined)[];
  /** Scratch space with one count for each trait. It is all zeros between calls. */
  readonly #tally: Int32Array;

  constructor(dictionary: Dictionary) {
    const { words, symbols } = dictionary;
    const length = wordLength(dictionary);
    this.wordCount = words.length;
    const perWord = (this.perWord = 2 * length);
    const ofWords = (this.ofWords = new Int32Array(words.length * perWord));
    const ids = new Map<number, number>();
    const idOf = (key: number) => ids.get(key) ?? ids.set(key, ids.size).size - 1;
    const copies = new Int32Array(symbols.length);
    words.forEach((word, w) => {
      for (let p = 0; p < length; p++) {
        ofWords[w * perWord + p] = idOf(word[p] * perWord + p);
        ofWords[w * perWord + length + p] = idOf(word[p] * perWord + length + copies[word[p]]++);
      }
      for (let p = 0; p < length; p++) copies[word[p]] = 0;
    });
    this.count = ids.size;
    this.#tally = new Int32Array(ids.size);

    const starts = (this.starts = new Int32Array(ids.size + 1));
    const holders = (this.holders = new Uint16Array(ofWords.length));
    for (let i = 0; i < ofWords.length; i++) starts[ofWords[i]]++;
    for (let t = 1; t <= ids.size; t++) starts[t] += starts[t - 1];
    for (let i = ofWords.length - 1; i >= 0; i--) holders[--starts[ofWords[i]]] = Math.floor(i / perWord);
    const blocks = blocksFor(words.length);
    this.#holderSets = Array.from({ length: ids.size }, (_, t) => {
      if (2 * (starts[t + 1] - starts[t]) < blocks) return undefined;
      const set = new Int32Array(blocks);
      for (let i = starts[t]; i < starts[t + 1]; i++) addTo(set, holders[i]);
      return set;
    });
  }

  /** At how many positions two words have the same symbol. */
  positionsAlike(a: number, b: number): number {
    const { ofWords, perWord } = this;
    let count = 0;
    for (let p = 0; 2 * p < perWord; p++) count += +(ofWords[a * perWord + p] === ofWords[b * perWord + p]);
    return count;
  }

  /** Fills `set` with the guesses that do not give all of `words` the same marking. */
  splitters(words: Words, set: GuessSet): GuessSet {
    const { ofWords, perWord } = this;
    const tally = this.#tally;
    set.fill(0);
    for (let j = 0; j < words.length; j++) {
      for (let i = words[j] * perWord, end = i + perWord; i < end; i++) tally[ofWords[i]]++;
    }
    for (let j = 0; j < words.length; j++) {
      for (let i = words[j] * perWord, end = i + perWord; i < end; i++) {
        const trait = ofWords[i];
        if (tally[trait] > 0 && tally[trait] < words.length) this.#addHolders(trait, set);
        tally[trait] = 0;
      }
    }
    return set;
  }

  #addHolders(trait: number, set: GuessSet): void {
    const { holders, starts } = this;
    const added = this.#holderSets[trait];
    if (added) for (let i = 0; i < set.length; i++) set[i] |= added[i];
    else for (let i = starts[trait]; i < starts[trait + 1]; i++) addTo(set, holders[i]);
  }
}
