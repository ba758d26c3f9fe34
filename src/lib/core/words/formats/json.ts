/** JSON word lists: the command's own `{"words": [...]}`, and the shapes that published lists come in. */
import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { lineOfValue, parseJson, type JsonPath } from '../../text/json.ts';
import { incompleteList } from './incomplete.ts';
import { charactersOf, foldCase, isWord } from '../../text/letters.ts';
import type { WordTally } from './tally.ts';
import { isWordHeading } from './table.ts';
import { excerpt } from '../../text/lines.ts';

const Symbols = v.pipe(v.array(v.union([v.pipe(v.string(), v.nonEmpty()), v.number()])), v.nonEmpty());
const CountedWord = v.strictTuple([v.pipe(v.string(), v.regex(/\p{L}{2}/u)), v.number()]);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const wordKey = (record: Record<string, unknown>) =>
  'words' in record ? 'words' : Object.keys(record).find(isWordHeading);

function wordField(record: Record<string, unknown>): unknown {
  const key = wordKey(record);
  return key === undefined ? undefined : record[key];
}

function entriesOf(json: unknown, notes: string[]): unknown[] {
  if (Array.isArray(json)) {
    if (json.length === 0 || !json.every((entry) => v.is(CountedWord, entry))) return json;
    notes.push('Read each pair as a word and its count. For words of two symbols, write {"words": [...]}.');
    return json.map(([word]) => word);
  }
  const record = isRecord(json) ? json : {};
  // The `language` command writes this field. The value of an incomplete list is only a bound, so the list is
  // refused.
  if (typeof record.unknownCount === 'number' && record.unknownCount > 0) {
    throw incompleteList('"unknownCount"');
  }
  const named = wordField(record);
  if (Array.isArray(named) && typeof record.count === 'number' && record.count !== named.length) {
    throw new InputError(
      `The JSON's "count" promises ${counted(record.count, 'word')}, but its list has ${named.length}.`,
    );
  }
  if (Array.isArray(named)) return named;
  const [keys, values] = [Object.keys(record), Object.values(record)];
  if (values.length > 0 && values.every((value) => typeof value === 'number')) {
    notes.push('Read the keys of the JSON object as words, and ignored their numbers.');
    return keys;
  }
  const isByLength = keys.every((key) => /^\d+$/.test(key));
  if ((keys.length === 1 || isByLength) && values.every(Array.isArray) && values.flat().length > 0) {
    if (!isByLength) notes.push(`Read the words under "${excerpt(keys[0])}".`);
    return values.flat();
  }
  throw new InputError('A JSON dictionary has the form {"words": [...]}.');
}

/** Where entry `index` stands, counting on through the lists if there is one for each length. */
function pathOf(json: unknown, index: number): JsonPath {
  if (!isRecord(json)) return [index];
  const named = wordKey(json);
  for (const key of named !== undefined && Array.isArray(json[named]) ? [named] : Object.keys(json)) {
    const { length } = json[key] as unknown[];
    if (index < length) return [key, index];
    index -= length;
  }
  return [];
}

export function parseJsonWords(text: string, tally: WordTally): void {
  const json = parseJson(text, 'The word list');
  const entries = entriesOf(json, tally.notes).map((entry) => (isRecord(entry) ? wordField(entry) : entry));
  // If some entries are words, one such as "it's" is left out. If none is, as in ["0110", "1001"], every character is
  // a symbol.
  const hasWords = entries.some((entry) => typeof entry === 'string' && isWord(foldCase(entry.trim())));
  entries.forEach((entry, i) => {
    if (typeof entry === 'string') {
      const letters = hasWords ? [] : charactersOf(entry.trim());
      if (letters.length > 0) tally.addSymbols(letters, i + 1, entry);
      else tally.addTyped(entry.trim(), i + 1);
    } else if (v.is(Symbols, entry)) tally.addSymbols(entry.map(String), i + 1);
    else {
      throw new InputError(
        `Word ${i + 1}, on line ${lineOfValue(text, pathOf(json, i))}, must be a string, an array of one or more symbols, or an object with a "word".`,
      );
    }
  });
}
