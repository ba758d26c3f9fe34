/** Telling a title above a graph from the graph's first rows. */
import { rollup } from 'd3-array';
import { InputError } from '../../input-error.ts';
import type { Line } from '../../text/lines.ts';
import { outsideQuotes, type Row } from '../../text/rows.ts';

/** The rows below any title, and a note on each line left out. */
export interface Titled {
  readonly body: readonly Row[];
  readonly notes: readonly string[];
}

export const MAX_TITLE_LINES = 5;

export const skippedTitle = ({ number, text }: Line): string =>
  `Skipped line ${number} as a heading: "${text.slice(0, 60)}".`;

export const keptAsGraph = ({ number }: Line): string =>
  `Read line ${number} as part of the graph. If it is a heading, put # before it.`;

export const isWordy = (text: string): boolean => /\p{L}{3}/u.test(text);

/** How often each label occurs. */
export const usesOf = (rows: readonly Row[]): Map<string, number> =>
  rollup(
    rows.flatMap((row) => row.fields),
    (same) => same.length,
    (field) => field,
  );

/** The lines at the top that are a title, in a format whose own lines have no words. */
export function titleAbove(lines: readonly Line[], isTitle: (text: string) => boolean = isWordy): Line[] {
  const start = lines.slice(0, MAX_TITLE_LINES + 1).findIndex(({ text }) => !isTitle(text));
  return lines.slice(0, Math.max(start, 0));
}

/**
 * Separates the rows of a list from any titles and column names above them, which are recognised because their words
 * occur nowhere else.
 */
export function splitTitle(rows: readonly Row[]): Titled {
  const uses = usesOf(rows);
  const isForeign = ({ fields }: Row) =>
    fields.some(isWordy) && fields.every((field) => !isWordy(field) || uses.get(field) === 1);
  const count = rows.slice(0, MAX_TITLE_LINES + 1).findIndex((row) => !isForeign(row));
  const top = rows.slice(0, Math.max(count, 0));
  const hasWordyLabels = rows.slice(top.length).some((row) => row.fields.some(isWordy));
  const isMisshapen = ({ fields, text }: Row) =>
    fields.length > 2 || (fields.length === 1 && /\s/.test(outsideQuotes(text)));
  const title = hasWordyLabels ? top.slice(0, top.findLastIndex(isMisshapen) + 1) : top;
  const doubtful = title.find(
    ({ fields }) => fields.length === 2 && fields.some((field) => uses.get(field) !== 1),
  );
  if (doubtful) {
    throw new InputError(
      `Line ${doubtful.number} may be a title or an edge. Put # before a title, or "Source Target" above the edges.`,
    );
  }
  const notes = title.map(skippedTitle);
  const first = top.at(title.length);
  if (first?.fields.every((field) => uses.get(field) === 1)) {
    notes.push(keptAsGraph(first));
  }
  return { body: rows.slice(title.length), notes };
}
