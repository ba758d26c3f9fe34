/** The sources from which a search takes its words, and quick tests for gaps that a source cannot give. */
import { range } from 'd3-array';
import { wordLength, type Dictionary } from '../words/dictionary.ts';
import { isRule, type Heuristic } from '../hangman/opponent.ts';
import { InputError } from '../input-error.ts';
import { MAX_WORD_LENGTH } from '../limits.ts';
import { counted } from '../prose.ts';
import { fewestWords } from './gap.ts';
import { choose } from './subsets.ts';

/** Every word of one length over some symbols. */
export interface Alphabet {
  readonly symbols: readonly string[];
  readonly length: number;
}

export type Source = Dictionary | Alphabet;

export const wordCount = (source: Source): number =>
  'words' in source ? source.words.length : new Set(source.symbols).size ** source.length;

export const describeSource = (source: Source): string =>
  'words' in source
    ? `${counted(source.words.length, 'word')} of ${counted(wordLength(source), 'letter')}`
    : `made-up words of ${counted(source.length, 'letter')} over ${source.symbols.join('')}`;

const MOST_MADE_UP_WORDS = 5000;
const MOST_FREE_POSITIONS = 6;

/**
 * Returns the words to search. If an alphabet gives too many, it returns the words that repeat one symbol, which make
 * the best core, and all words over the first few symbols as bait. Long words are padded with their last symbol,
 * which changes no value.
 */
export function poolOf(source: Source): Dictionary {
  if ('words' in source) return source;
  const { length } = source;
  const symbols = [...new Set(source.symbols)];
  if (symbols.length === 0) throw new InputError('The alphabet has no letters.');
  if (!Number.isInteger(length) || length < 1 || length > MAX_WORD_LENGTH) {
    throw new InputError(`The length must be a whole number from 1 to ${MAX_WORD_LENGTH}, not ${length}.`);
  }
  const free = Math.min(length, MOST_FREE_POSITIONS);
  const base = Math.min(symbols.length, Math.floor(MOST_MADE_UP_WORDS ** (1 / free)));
  const digit = (n: number, p: number) => Math.floor(n / base ** Math.max(0, free - 1 - p)) % base;
  const mixed = range(base ** free).map((n) => range(length).map((p) => digit(n, p)));
  const repeats = range(base, symbols.length).map((symbol) => Array<number>(length).fill(symbol));
  return { symbols, words: [...mixed, ...repeats] };
}

/** Why no words of `source` have the gap, if counting shows it. */
export function obstacle(
  source: Source,
  pool: Dictionary,
  gap: number,
  setter: Heuristic,
): string | undefined {
  const letters = new Set(pool.words.flat()).size;
  if (!isRule(setter) && wordLength(pool) === 1) {
    return 'On words of one letter greedy always answers with a miss, which is optimal.';
  }
  if (!isRule(setter) && letters <= 2)
    return 'With at most two letters one guess settles the word, so greedy is optimal.';
  if (gap >= letters) {
    return `With ${counted(letters, 'letter')} no setter forces more than ${counted(letters - 1, 'miss', 'misses')}, so no gap reaches ${gap}.`;
  }
  if (wordCount(source) < fewestWords(gap, setter)) {
    return `A gap of ${gap} takes at least ${fewestWords(gap, setter)} words, and there are only ${counted(wordCount(source), 'word')}.`;
  }
  return undefined;
}

/** Why `source` has no `count` dictionaries of `size` words with the gap, if counting shows it. */
export function sizeObstacle(
  source: Source,
  gap: number,
  setter: Heuristic,
  size: number,
  count = 1,
): string | undefined {
  const available = wordCount(source);
  if (size < fewestWords(gap, setter)) {
    return `A gap of ${gap} takes at least ${fewestWords(gap, setter)} words, so ${size} cannot have it.`;
  }
  if (size > available) return `There are only ${available} words to choose from, not ${size}.`;
  const ways = choose(available, size);
  if (ways >= count) return undefined;
  return `These ${available} words give only ${counted(ways, 'dictionary', 'dictionaries')} of ${size} words, not ${count}.`;
}
