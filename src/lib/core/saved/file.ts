/** A page's state as a file. Links carry the same state and the same version. */
import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import { excerpt } from '../text/lines.ts';

export const FORMAT_VERSION = 2;
const FORMAT = 'evil-hangman-lab';

export interface SavedWork {
  readonly route: string;
  readonly state: unknown;
}

export function knownVersion(version: number): number {
  if (Number.isInteger(version) && version >= 1 && version <= FORMAT_VERSION) return version;
  throw new InputError(
    version > FORMAT_VERSION
      ? `It was made by a newer release (format ${version}, where this one reads up to ${FORMAT_VERSION}). Open it in a newer copy of the site.`
      : 'It is damaged: it has no format version.',
  );
}

/** `data`, once it is known to have the form that `schema` describes. */
export function validated<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(
    `It is damaged, or is for another page: ${excerpt(v.getDotPath(result.issues[0]) ?? 'its content')} is not valid.`,
  );
}

/** For what a schema cannot say: that one part of a saved state fits another. */
export function requireFit(fits: boolean, what: string): asserts fits {
  if (!fits) throw new InputError(`It is damaged: ${what} does not fit the rest.`);
}

export const formatSavedWork = ({ route, state }: SavedWork): string =>
  `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, route, state })}\n`;

export const startsAsFormat = (text: string, format: string): boolean =>
  new RegExp(`^\\s*\\{[^]*?"format"\\s*:\\s*"${format}"`).test(text.slice(0, 200));

export const isSavedWork = (text: string): boolean => startsAsFormat(text, FORMAT);

export const Route = v.pipe(v.string(), v.regex(/^(\/[a-z-]+)?\/[a-z]*$/));

/** The JSON of a file that this site wrote, in a version that this release reads. */
export function parseVersioned(text: string): { json: unknown; version: number } {
  let json: { version?: unknown };
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError('It is damaged: it is cut short, or is no longer JSON.');
  }
  return { json, version: knownVersion(typeof json.version === 'object' ? NaN : Number(json.version)) };
}

export function parseSavedWork(text: string): SavedWork & { readonly version: number } {
  if (!isSavedWork(text)) throw new InputError('It is not a file saved by this site.');
  const { json, version } = parseVersioned(text);
  return { ...validated(v.object({ route: Route, state: v.unknown() }), json), version };
}
