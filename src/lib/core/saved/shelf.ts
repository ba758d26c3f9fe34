/** An entry on the shelf "My work", and the whole shelf as a file. */
import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import { validated, FORMAT_VERSION, parseVersioned, Route, startsAsFormat, type Migrations } from './file.ts';
import { wholeNumber } from './parts.ts';

const FORMAT = 'evil-hangman-lab-shelf';
const LATEST_DATE = 8.64e15;

const Position = v.strictTuple([v.number(), v.number()]);

/** Enough to know a piece of work by, so that the shelf can show it without reading its content. */
const Preview = v.object({
  /** Its size or first words. */
  text: v.string(),
  sketch: v.optional(
    v.object({ dots: v.array(Position), lines: v.array(v.strictTuple([Position, Position])) }),
  ),
});
export type Preview = v.InferOutput<typeof Preview>;

const Entry = v.object({
  /** What it is called in a sentence, such as "word list". */
  kind: v.string(),
  name: v.string(),
  /** When it last changed, in milliseconds since 1970. */
  date: wholeNumber(0, LATEST_DATE),
  preview: Preview,
  /** Where it opens: a page, and a path of keys in that page's saved form. */
  route: Route,
  path: v.string(),
  /** The page that opens the entry validates this. */
  content: v.unknown(),
});

/** In memory the content is JSON, which is quick to compare and to store. */
export type Entry = Omit<v.InferOutput<typeof Entry>, 'content'> & { readonly json: string };

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** An entry as the browser's storage holds it. */
export const StoredEntry = v.object({
  ...v.omit(Entry, ['content']).entries,
  json: v.pipe(v.string(), v.check(isJson)),
  id: v.string(),
  version: v.literal(FORMAT_VERSION),
});

export function formatShelf(entries: readonly Entry[]): string {
  const written = entries.map(({ kind, name, date, preview, route, path, json }) => ({
    ...{ kind, name, date, preview, route, path },
    content: JSON.parse(json),
  }));
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, entries: written })}\n`;
}

export const isShelf = (text: string): boolean => startsAsFormat(text, FORMAT);

export function parseShelf(text: string, migrations: Migrations): Entry[] {
  if (!isShelf(text)) throw new InputError('It was not exported from My work.');
  const { json, version } = parseVersioned(text);
  const upgraded = v.pipe(
    v.unknown(),
    v.transform((entry) => migrations.entry(entry, version)),
    Entry,
  );
  const { entries } = validated(v.object({ entries: v.array(upgraded) }), json);
  return entries.map(({ content, ...entry }) => ({ ...entry, json: JSON.stringify(content) }));
}
