/** An entry on the shelf "My work". */
import * as v from 'valibot';
import { FORMAT_VERSION, Route } from './file.ts';
import { wholeNumber } from './parts.ts';

const LATEST_DATE = 8.64e15;

/** The `path` of an entry that holds a page's whole state. */
export const WHOLE_STATE = '/';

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

export const STATE_FIELDS = {
  /** When the work was like this, in milliseconds since 1970. */
  date: wholeNumber(0, LATEST_DATE),
  preview: Preview,
  /** Set on the state in which the work arrived, as from a file. That state is always kept. */
  isOriginal: v.optional(v.boolean()),
};

export const ENTRY_FIELDS = {
  /** What it is called in a sentence, such as "word list". */
  kind: v.string(),
  name: v.string(),
  /** Where it opens: a page, and a path of keys in that page's saved form. */
  route: Route,
  path: v.string(),
  /** Large parts, such as pictures, that its states share and name by key. */
  attached: v.optional(v.record(v.string(), v.string())),
};

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** In memory and in storage the content is JSON, which is quick to compare. The page that opens it validates it. */
const StoredState = v.object({ ...STATE_FIELDS, json: v.pipe(v.string(), v.check(isJson)) });
export type EntryState = v.InferOutput<typeof StoredState>;

export const StoredEntry = v.object({
  ...ENTRY_FIELDS,
  ...StoredState.entries,
  /** The newest first. */
  earlier: v.optional(v.array(StoredState)),
  id: v.string(),
  version: v.literal(FORMAT_VERSION),
});
export type Entry = Omit<v.InferOutput<typeof StoredEntry>, 'id' | 'version'>;

export const stateOf = ({ date, preview, isOriginal, json }: EntryState): EntryState => ({
  date,
  preview,
  isOriginal,
  json,
});
