import { range } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { MAX_ALPHABET_LETTERS } from '../../limits.ts';
import { foldCase, isWord, lettersOf } from '../../text/letters.ts';
import { excerpt } from '../../text/lines.ts';

const RANGE = /(\p{L})\s*(?:[-–]|\.\.\.?|…)\s*(\p{L})/gu;
const SEPARATORS = /[\s,;{}[\]"']/g;

function spellOut(typed: string, first: string, last: string): string {
  const [from, to] = [first, last].map((letter) => letter.codePointAt(0) ?? 0);
  if (from > to) throw new InputError(`The range ${typed} runs backwards.`);
  return range(from, to + 1)
    .map((code) => String.fromCodePoint(code))
    .filter(isWord)
    .join('');
}

/** Reads the distinct letters of an alphabet as people type one: `abcdef`, `A, B, C` or `a-f`. */
export function parseAlphabet(text: string): string[] {
  const letters = [...new Set(lettersOf(foldCase(text).replace(RANGE, spellOut).replace(SEPARATORS, '')))];
  const other = letters.find((letter) => !isWord(letter));
  if (other)
    throw new InputError(`"${excerpt(other)}" is not a letter. Give an alphabet such as abcdef or a-f.`);
  if (letters.length === 0) throw new InputError('The alphabet has no letters.');
  if (letters.length > MAX_ALPHABET_LETTERS) {
    throw new InputError(`An alphabet may have at most ${MAX_ALPHABET_LETTERS} letters.`);
  }
  return letters;
}
