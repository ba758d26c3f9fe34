import { InputError } from '../input-error.ts';
import { compareLabels } from '../label-order.ts';

/** A word is a list of indices into its dictionary's `symbols`. */
export type Word = readonly number[];

/** At least one word; all distinct, and all of one length. */
export interface Dictionary {
  /** The label of each symbol: a letter, or a vertex name such as "Zoë" or "v12". */
  readonly symbols: readonly string[];
  readonly words: readonly Word[];
}

/** A word by its labels. In a string, each character is a symbol. */
export type Spelling = string | readonly string[];

export const BLANK = '-';

/** A label as it is shown: a space, which would leave its key or tile empty, is ␣. */
export const visible = (label: string): string => (/^[\s\p{Cf}]+$/u.test(label) ? '␣' : label);

/** Builds a dictionary from spelled words, keeping their order and dropping repeats. */
export function dictionaryOf(spellings: readonly Spelling[]): Dictionary {
  if (spellings.length === 0) throw new InputError('The dictionary has no words.');
  const spelled = spellings.map((spelling) => [...spelling]);
  const other = spelled.find((word) => word.length !== spelled[0].length);
  if (other) {
    throw new InputError(
      `A dictionary's words have one length, not ${spelled[0].length} and ${other.length}.`,
    );
  }
  const symbols = [...new Set(spelled.flat())].sort(compareLabels);
  const index = new Map(symbols.map((label, symbol) => [label, symbol]));
  const words = spelled.map((word) => word.map((label) => index.get(label) as number));
  return { symbols, words: [...new Map(words.map((word) => [word.join(), word])).values()] };
}

const LATIN = [...'abcdefghijklmnopqrstuvwxyz'];

/** For words that are known to be distinct, of one length, and in the letters a to z. */
export const latinDictionary = (words: readonly string[]): Dictionary => ({
  symbols: LATIN,
  words: words.map((word) => [...word].map((letter) => LATIN.indexOf(letter))),
});

/**
 * If all the symbols are among a to z, adds the rest of the 26, so that a keyboard does not reveal which letters
 * occur.
 */
export function withWholeAlphabet(dictionary: Dictionary): Dictionary {
  const places = dictionary.symbols.map((label) => LATIN.indexOf(label));
  if (places.includes(-1) || places.length === LATIN.length) return dictionary;
  return { symbols: LATIN, words: dictionary.words.map((word) => word.map((symbol) => places[symbol])) };
}

export const wordLength = (dictionary: Dictionary): number => dictionary.words[0].length;

/** The index of every word: the position before any guess. */
export const allWords = (dictionary: Dictionary): number[] => [...dictionary.words.keys()];

/** Every word by its labels, as JSON output gives them. */
export function spellings({ symbols, words }: Dictionary): string[][] {
  return words.map((word) => word.map((symbol) => symbols[symbol]));
}

/** A mask by its labels, as JSON output gives it. */
export const labelsOf = ({ symbols }: Dictionary, mask: readonly (number | null)[]): (string | null)[] =>
  mask.map((symbol) => (symbol === null ? null : symbols[symbol]));

/** A word or mask as text: "ab-d", or "12 7 - 3" when some symbol is longer than a character. */
export function spell({ symbols }: Dictionary, word: readonly (number | null)[]): string {
  return word
    .map((symbol) => (symbol === null ? BLANK : visible(symbols[symbol])))
    .join(separatorFor(symbols));
}

// Cached, because a long list is spelled word by word with the same table of symbols.
const separators = new WeakMap<readonly string[], string>();

function separatorFor(symbols: readonly string[]): string {
  const separator = separators.get(symbols) ?? (symbols.every((label) => [...label].length === 1) ? '' : ' ');
  separators.set(symbols, separator);
  return separator;
}
