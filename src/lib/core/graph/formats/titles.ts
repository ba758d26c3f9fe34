/** Titles that nothing marks as such, and the counts that a title promises. */
import { rollup } from 'd3-array';
import { edgeCount, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import type { Line } from '../../text/lines.ts';
import { outsideQuotes, type Row } from '../../text/rows.ts';
import { requirePromised } from './builder.ts';
import { isNumeric } from './cells.ts';

export const MAX_TITLE_LINES = 5;

/** "6 vertices", "Edges: 9", "n = 6" or "|E| = 9". */
const PROMISE =
  /(?<![\w.,-])(\d+) (vertices|nodes|edges)\b(?! ?[:=] ?\d)|(?<![^\s,;(])(?:(vertices|nodes|edges) ?[:=]|([nm]|\|[VE]\|) ?=) ?(\d+)(?![^\s,;)]| \d|, ?\d)/gi;

export const skippedTitle = ({ number, text }: Line): string =>
  `Skipped line ${number} as a heading: "${text.slice(0, 60)}".`;

export const mayBeRemark = ({ number }: Line): InputError =>
  new InputError(
    `Line ${number} may be a title, a remark or part of the graph. Put # before a title or a remark, or "Source Target" above the edges.`,
  );

export const isWordy = (text: string): boolean => /\p{L}{3}/u.test(text);

/** Whether a line says only how large the graph is. "edges: 3" alone could be a vertex and its neighbour. */
export const isPromise = (text: string): boolean =>
  text.length < 80 &&
  /\d/.test(text) &&
  /^[\s,;.]*$/.test(text.replace(PROMISE, '')) &&
  !/^[a-z]+: \d+$/.test(text);

export function requirePromisesKept(titles: readonly Line[], graph: Graph): void {
  for (const { number, text } of titles) {
    for (const [, before, noun, key, letter, after] of text.matchAll(PROMISE)) {
      const [count, size] = [Number(before ?? after), edgeCount(graph)];
      if (/^\|?[em]/i.test(noun ?? key ?? letter)) requirePromised(number, 'edge', count, size, 2 * size);
      else requirePromised(number, 'vertex', count, graph.labels.length);
    }
  }
}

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

/** Whether row `i` has a name for each of the rows of numbers below it. */
export function headsMatrix(rows: readonly Row[], i: number): boolean {
  const order = rows.length - i - 1;
  const entries = rows.at(i + 1)?.cells.slice(-order) ?? [];
  const isSquare = entries.length === order && [0, 1].includes(rows[i].fields.length - order);
  return isSquare && (order > 2 || !rows[i].cells[0]) && entries.every((cell) => !cell || isNumeric(cell));
}

/** How many rows at the top are titles or column names. They are known by words that occur nowhere else. */
export function titleCount(rows: readonly Row[]): number {
  // A table of vertices must keep its header, by which it is refused.
  if (!rows[0]?.fields.some(isWordy) || /^id,label\b/i.test(`${rows[0].fields}`)) return 0;
  const uses = usesOf(rows);
  const isNew = (field: string) => uses.get(field) === 1;
  const isForeign = ({ fields, text }: Row, i: number) =>
    fields.some(isWordy) &&
    fields.filter(isWordy).every(isNew) &&
    !(/[,;|\t]/.test(text) && headsMatrix(rows, i));
  const count = rows.slice(0, MAX_TITLE_LINES + 1).findIndex((row, i) => !isForeign(row, i));
  const top = rows.slice(0, Math.max(count, 0));
  const hasWordyLabels = rows.slice(top.length).some((row) => row.fields.some(isWordy));
  const isMisshapen = ({ fields, text }: Row) =>
    (fields.length > 2 && !isNumeric(fields[2]) && !fields.slice(1).every((field) => !isNew(field))) ||
    (fields.length === 1 && /\s/.test(outsideQuotes(text)));
  const titles = hasWordyLabels ? top.slice(0, top.findLastIndex(isMisshapen) + 1) : top;
  const doubtful = titles.find(({ fields }) => fields.length > 1 && fields.filter(isNew).length === 1);
  if (doubtful) throw mayBeRemark(doubtful);
  return titles.length;
}
