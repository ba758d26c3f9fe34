import { foldCase } from '../text/letters.ts';
import { spell, type Dictionary } from '../words/dictionary.ts';

const loosely = (text: string) => foldCase(text).replace(/[\s,]/g, '');

/** Finds the word that `typed` spells. Letter case, spaces and commas matter only where they tell two words apart. */
export function findWord(dictionary: Dictionary, typed: string): number | undefined {
  const spelled = dictionary.words.map((word) => spell(dictionary, word));
  const exact = spelled.indexOf(typed.trim().replace(/\s+/g, ' '));
  if (exact >= 0) return exact;
  const sought = loosely(typed);
  const near = [...spelled.keys()].filter((w) => loosely(spelled[w]) === sought);
  return near.length === 1 ? near[0] : undefined;
}
