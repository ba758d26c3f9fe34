/** The bundled English list, in tiers of frequency. docs/formats.md gives its source and method. */
import { group } from 'd3-array';
import { latinDictionary, type Dictionary } from './dictionary.ts';
import { InputError } from '../input-error.ts';
import { counted } from '../prose.ts';
import { ADDED_WORDS } from './english-list.ts';

/** From the most frequent words to all of them; each tier holds those before it. */
export const ENGLISH_TIERS = ['common', 'everyday', 'full'] as const;

export type EnglishTier = (typeof ENGLISH_TIERS)[number];

const tiers = new Map<EnglishTier, Map<number, string[]>>();
const dictionaries = new Map<string, Dictionary>();

/**
 * Decodes the list. Each word is a capital that says how many letters it shares with the word before (A for 0),
 * followed by its remaining letters.
 */
function decode(frontCoded: string): string[] {
  let word = '';
  return frontCoded
    .split(/(?=[A-Z])/)
    .map((code) => (word = word.slice(0, code.charCodeAt(0) - 'A'.charCodeAt(0)) + code.slice(1)));
}

function wordsByLength(tier: EnglishTier): Map<number, string[]> {
  let byLength = tiers.get(tier);
  if (!byLength) {
    const included = ENGLISH_TIERS.slice(0, ENGLISH_TIERS.indexOf(tier) + 1);
    const words = included.flatMap((each) => decode(ADDED_WORDS[each])).sort();
    tiers.set(tier, (byLength = group(words, (word) => word.length)));
  }
  return byLength;
}

/** The lengths that a tier has words of, shortest first. */
export function englishLengths(tier: EnglishTier): { length: number; count: number }[] {
  return [...wordsByLength(tier)]
    .map(([length, words]) => ({ length, count: words.length }))
    .sort((a, b) => a.length - b.length);
}

/** A tier's words of one length, in alphabetical order. The symbols are a to z, used or not. */
export function englishDictionary(tier: EnglishTier, length: number): Dictionary {
  const key = `${tier} ${length}`;
  let dictionary = dictionaries.get(key);
  if (!dictionary) {
    const words = wordsByLength(tier).get(length);
    if (!words)
      throw new InputError(`The ${tier} English list has no words of ${counted(length, 'letter')}.`);
    dictionary = latinDictionary(words);
    dictionaries.set(key, dictionary);
  }
  return dictionary;
}
