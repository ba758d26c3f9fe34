/** Word lists as people keep them, and the JSON that the command prints. */
import * as v from 'valibot';
import { dictionaryOf, type Dictionary } from '../hangman/dictionary.ts';
import { InputError } from '../input-error.ts';
import { counted, listed } from '../prose.ts';
import { contentLines } from './lines.ts';

export interface WordsReading {
  readonly dictionary: Dictionary;
  /** What the reader skipped or assumed, a sentence each. */
  readonly notes: string[];
}

interface Spelled {
  readonly words: string[][];
  readonly notes: string[];
}

/** Lower case, the same at every position: `toLowerCase` alone makes Σ into ς at the end of a word. */
export const foldCase = (text: string): string => text.toLowerCase().replaceAll('ς', 'σ').normalize('NFC');

/** A typed word's symbols: lower-case letters, each with its accents. */
export const lettersOf = (word: string): string[] => foldCase(word).match(/\P{M}\p{M}*/gu) ?? [];

const JsonSymbol = v.union([v.pipe(v.string(), v.nonEmpty()), v.number()]);
const JsonWord = v.union([
  v.pipe(v.string(), v.trim(), v.nonEmpty()),
  v.pipe(v.array(JsonSymbol), v.nonEmpty()),
]);
const JsonDictionary = v.object({ words: v.array(JsonWord) });

function parseJson(text: string): Spelled {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The word list is not valid JSON: ${(error as SyntaxError).message}.`);
  }
  const result = v.safeParse(JsonDictionary, Array.isArray(json) ? { words: json } : json, {
    abortEarly: true,
  });
  if (!result.success) {
    const index = result.issues[0].path?.[1]?.key;
    throw new InputError(
      typeof index === 'number'
        ? `Word ${index + 1} must be a string or an array of symbols, and not empty.`
        : 'A JSON dictionary has the form {"words": [...]}.',
    );
  }
  const words = result.output.words.map((word) =>
    typeof word === 'string' ? lettersOf(word) : word.map(String),
  );
  return { words, notes: [] };
}

const isNumber = (item: string) => /^[-+(]?\.?\d[\d.]*(e[-+]?\d+)?[%):]?$/i.test(item);
const isWord = (item: string) => /^\p{L}[\p{L}\p{M}]*$/u.test(item);
const wordsIn = (items: readonly string[]) => items.filter((item) => !isNumber(item));

/** How many rows at the top are a title or column names, where the rest hold one word each. */
function headingRows(rows: readonly (readonly string[])[]): number {
  const heading = rows.slice(0, rows.findLastIndex((items) => wordsIn(items).length > 1) + 1);
  const body = rows.slice(heading.length);
  if (body.length < Math.max(2, heading.length)) return 0;
  if (body.every((items) => items.some(isNumber))) return heading.length;
  // Several words of the list's own length are part of it.
  const hasOtherLength = (items: readonly string[]) =>
    items.some((item) => item.length !== body[0][0].length);
  return heading.every(hasOtherLength) ? heading.length : 0;
}

function parsePlain(text: string): Spelled {
  const rows = contentLines(text)
    .map((line) =>
      line.text
        .split(/[\s,;|]+/)
        .map((item) => item.replace(/^["“]|["”]$/g, ''))
        .filter(Boolean),
    )
    .filter((items) => items.length > 0);
  const heading = headingRows(rows);
  const items = wordsIn(rows.slice(heading).flat());
  const skipped = items.filter((item) => !isWord(item));
  const notes = [];
  if (items.length === 0 && rows.length > 0) {
    notes.push('Numbers are not read as words: give a dictionary of other symbols as JSON.');
  }
  if (heading > 0) notes.push(`Skipped ${counted(heading, 'line')} of heading, from "${rows[0].join(' ')}".`);
  if (skipped.length > 0) {
    notes.push(
      `Skipped ${counted(skipped.length, 'entry', 'entries')} with more than letters: ${listed(skipped, 4)}.`,
    );
  }
  return { words: items.filter(isWord).map(lettersOf), notes };
}

/** The words of one `length`, which may be left out if they all have the same. */
export function readWords(text: string, { length }: { length?: number } = {}): WordsReading {
  const { words, notes } = /^\s*[{[]/.test(text) ? parseJson(text.trim()) : parsePlain(text);
  if (words.length === 0) throw new InputError(['The list has no words.', ...notes].join(' '));
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  const present = listed(lengths.map(String), 30);
  if (length === undefined && lengths.length > 1) {
    throw new InputError(`Lengths ${present} are present: choose one with --length.`);
  }
  const chosen = words.filter((word) => word.length === (length ?? lengths[0]));
  if (chosen.length === 0)
    throw new InputError(`The list has no words of length ${length}, only of ${present}.`);
  const dictionary = dictionaryOf(chosen);
  const repeats = chosen.length - dictionary.words.length;
  if (repeats > 0) notes.push(`Ignored ${counted(repeats, 'repeated word')}.`);
  return { dictionary, notes };
}
