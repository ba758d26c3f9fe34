/** Lines of a typed list that hold only names, and yet may not be data. They are refused, never skipped. */
import { max, rollup } from 'd3-array';
import { excerpt, faultAt, type Line } from './lines.ts';
import type { TypedList } from './typed-list.ts';

/** The names on one line. `isBare` if no bracket, sign or quotation mark shows that the line is data. */
export interface Entry {
  readonly line: number;
  readonly names: readonly string[];
  readonly isBare: boolean;
}

export const isWhole = (name: string): boolean => /^\d+$/.test(name);

/** What names of one series share: S1 and S2, or a and b, or Ann and Lee. */
export function seriesOf(name: string): string {
  if (/\p{N}$/u.test(name)) return `${name.replace(/\p{N}{1,20}$/u, '')}1`;
  return (/^\p{Lu}/u.test(name) ? 'A' : 'a') + (/\p{L}{2}/u.test(name) ? 'a' : '');
}

const isWordy = (name: string) => /\p{L}{3}/u.test(name);
const HEADING = /^(?:(?:sub)?set|element|member|clause|formula|exercise|example|problem)s?$/i;

export const usesIn = (entries: readonly Entry[]): Map<string, number> =>
  rollup(
    entries.flatMap(({ names }) => names),
    (same) => same.length,
    (name) => name,
  );

/** A line that reads like a title or a remark: its words occur nowhere else, and it stands out from the rest. */
export function strayEntry(entries: readonly Entry[], { items, apart }: TypedList): Entry | undefined {
  if (entries.length < 2) return undefined;
  const uses = usesIn(entries);
  const ownWords = ({ names, isBare }: Entry) =>
    isBare ? names.filter((name) => /\p{L}{2}/u.test(name) && uses.get(name) === 1) : [];
  const standsOut = (entry: Entry) => {
    const series = new Set(entries.flatMap((other) => (other === entry ? [] : other.names.map(seriesOf))));
    return ownWords(entry).some((word) => isWordy(word) && !series.has(seriesOf(word)));
  };
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const isApart = apart > 0 && first.line < items[apart].number;
  if (standsOut(first) || ownWords(first).some((word) => isApart || HEADING.test(word))) return first;
  if (standsOut(last)) return last;
  const wordy = entries.filter(({ names }) => names.some(isWordy));
  return 2 * wordy.length < entries.length ? wordy.find((entry) => ownWords(entry).some(isWordy)) : undefined;
}

/** Whether the first line gives the number of lines below it, alone or with the number of names in them. */
export function beginsWithCounts([first, ...rest]: readonly Entry[]): boolean {
  if (rest.length < 2 || !first.isBare || first.names.length > 3 || !first.names.every(isWhole)) return false;
  const names = [...usesIn(rest).keys()];
  const sizes = [names.length, max(names, Number)];
  const [a, b] = first.names.map(Number);
  if (b === undefined) return a === rest.length;
  return (a === rest.length && sizes.includes(b)) || (b === rest.length && sizes.includes(a));
}

/** In "(a) (b, c)", the first brackets number the line only if a is not one of the names. */
export function requireClearMarkers({ items }: TypedList, entries: readonly Entry[]): void {
  const uses = usesIn(entries);
  const unclear = items.find(({ marker, text }) => marker[0] === text[0] && uses.has(marker.slice(1, -1)));
  if (unclear) {
    throw faultAt(
      unclear.number,
      `“${unclear.marker}” may number this line, or be part of it. Remove the numbers, or put a comma after it.`,
    );
  }
}

export const skippedTitle = ({ number, text }: Line): string =>
  `Skipped line ${number} as a title: “${excerpt(text)}”.`;
