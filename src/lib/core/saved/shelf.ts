/** The whole shelf as a file. */
import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import { ENTRY_FIELDS, STATE_FIELDS, stateOf, type Entry, type EntryState } from './entry.ts';
import { FORMAT_VERSION, parseVersioned, startsAsFormat, validated } from './file.ts';
import type { Migrations } from './migrations.ts';

const FORMAT = 'evil-hangman-lab-shelf';

const FiledState = v.object({ ...STATE_FIELDS, content: v.unknown() });
const FiledEntry = v.object({
  ...ENTRY_FIELDS,
  ...FiledState.entries,
  earlier: v.optional(v.array(FiledState)),
});

const toFile = ({ json, ...state }: EntryState) => ({ ...state, content: JSON.parse(json) });
const fromFile = <State extends { content: unknown }>({ content, ...state }: State) => ({
  ...state,
  json: JSON.stringify(content),
});

export function formatShelf(entries: readonly Entry[]): string {
  const written = entries.map(({ kind, name, route, path, attached, earlier, ...state }) => ({
    ...{ kind, name, route, path, attached },
    ...toFile(stateOf(state)),
    earlier: earlier?.map(toFile),
  }));
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, entries: written })}\n`;
}

export const isShelf = (text: string): boolean => startsAsFormat(text, FORMAT);

export interface ShelfReading {
  readonly entries: Entry[];
  /** The entries that could not be read, each by its name or its place in the file. */
  readonly damaged: string[];
}

export function parseShelf(text: string, migrations: Migrations): ShelfReading {
  if (!isShelf(text)) throw new InputError('It was not exported from My work.');
  const { json, version } = parseVersioned(text);
  const reading: ShelfReading = { entries: [], damaged: [] };
  const { entries } = validated(v.object({ entries: v.array(v.unknown()) }), json);
  for (const [index, written] of entries.entries()) {
    const { success, output } = v.safeParse(v.array(FiledEntry), migrations.entry(written, version));
    if (success)
      reading.entries.push(
        ...output.map((entry) => ({ ...fromFile(entry), earlier: entry.earlier?.map(fromFile) })),
      );
    else
      reading.damaged.push(
        v.is(v.object({ name: v.string() }), written) ? `“${written.name}”` : `entry ${index + 1}`,
      );
  }
  return reading;
}
