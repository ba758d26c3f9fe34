/** Cuts a list of edges, a list of neighbours or a matrix into rows, however it is punctuated. */
import type { Line } from '../../text/lines.ts';
import { joinQuotedLines, rowOf, typedRows, type Row } from '../../text/rows.ts';
import { readTypedList } from '../../text/typed-list.ts';
import { keyedRows } from './adjacency-list.ts';
import { headerIndex } from './header.ts';
import { quotedIn } from './labels.ts';
import { isLiteral, literalRows, type GraphRows } from './literal.ts';
import {
  headsMatrix,
  isPromise,
  isWordy,
  MAX_TITLE_LINES,
  mayBeRemark,
  titleAbove,
  titleCount,
  usesOf,
} from './titles.ts';
import { withTuplesQuoted } from './tuples.ts';
import { linkRows } from './typed-edges.ts';

/** The lines of a typed graph without their markup, below the lines that are surely titles. */
export interface Listing {
  readonly titles: readonly Line[];
  readonly lines: readonly Line[];
  /** Whether the first line is the header of a Markdown table. */
  readonly isHeaded: boolean;
}

export interface Layout extends GraphRows {
  readonly titles: readonly Line[];
}

/** Applies `change` to what stands outside double quotes. */
const unquotedParts = (text: string, change: (part: string) => string) =>
  text
    .split(/("[^"]*")/)
    .map((part, i) => (i % 2 === 0 ? change(part) : part))
    .join('');

/** Markdown's bold and code, and LaTeX's formulas, as they would be typed plainly. */
const plainly = (text: string) =>
  text
    .replace(/(\*\*|[$`])([^$`*]+)\1/g, '$2')
    .replace(/\\(?:to|(?:left)?rightarrow|sim)\b/g, '--')
    .replace(/_\{(\w+)\}/g, '_$1')
    .replace(/\\([{}])|\\\\$/g, '$1')
    .replace(/(?<![\p{L}\p{N}])‘([^‘’]*)’/gu, "'$1'");

function withoutTypesetting(line: Line): Line {
  const { number, text, untrimmed = text } = line;
  if (!/[*$`\\{‘]/.test(text)) return line;
  const plain = unquotedParts(untrimmed, plainly);
  return { number, text: plain.trim(), untrimmed: plain };
}

export function listingOf(text: string): Listing {
  const { titles, header, items, apart } = readTypedList(joinQuotedLines(text));
  // In a list of neighbours, "Ann Lee": is a vertex that has none.
  const vertices = titles.filter((title) => /^".*":$/.test(title.text));
  const isAbove = ({ number }: Line) => header !== undefined && number < header.number;
  const isUnmarked = (line: Line, i: number) =>
    i < apart && items[apart].marker && !items[0].marker && isWordy(line.text);
  const start = items.findIndex((line, i) => !(isAbove(line) || isUnmarked(line, i) || isPromise(line.text)));
  const lines = [...(header ? [header] : vertices), ...items.slice(Math.max(start, 0))]
    .filter((line) => !/^(sep=.|[\s,;|]*)$/.test(line.text))
    .map(withoutTypesetting);
  return {
    titles: [...titles.filter((title) => !vertices.includes(title)), ...items.slice(0, Math.max(start, 0))],
    lines,
    isHeaded: header !== undefined && lines[0]?.number === header.number,
  };
}

/** Quotes the tuples that NetworkX uses as labels, and leaves out the attributes that it puts after an edge. */
function withoutAttributes(line: Line): Line {
  const bare = withTuplesQuoted(line.text).replace(/("[^"]*")|[\s,;]\{(?:\}$|'[^']*':.*)/g, '$1');
  return bare === line.text ? line : { number: line.number, text: bare.trim() };
}

/** pandas prints spaces above its column of row numbers. They stand for the empty cell that its CSV has. */
function withCorner(rows: Row[], lines: readonly Line[]): Row[] {
  const top = lines.slice(0, MAX_TITLE_LINES + 2);
  const at = top.findIndex(
    ({ untrimmed = '' }, i) =>
      /^ {2}/.test(untrimmed) && /^\d+ /.test(top[i + 1]?.untrimmed ?? top[i + 1]?.text),
  );
  const isPrinted = at >= 0 && rows[at + 1]?.cells.length === rows[at].cells.length + 1;
  return isPrinted ? rows.with(at, rowOf(rows[at], ['', ...rows[at].cells])) : rows;
}

/** `titles` are the lines that the cutting has found, besides those that were marked. */
function cut(lines: readonly Line[], isHeaded: boolean): Omit<Layout, 'quoted'> {
  const rows = withCorner(typedRows(lines), lines);
  const below = (count: number) => ({ titles: rows.slice(0, count), rows: rows.slice(count) });
  const header = headerIndex(rows);
  // "a: start end" or "from: to" is a vertex with its neighbours, and no header.
  const keyed = isHeaded ? undefined : keyedRows(lines);
  if (header >= 0 && !keyed) return { ...below(header), holds: 'edge' };
  if (isHeaded) {
    if (headsMatrix(rows, 0)) return below(0);
    // Markdown makes a header of the first row, even if that is an edge.
    const uses = usesOf(rows.slice(1));
    if (rows[0].fields.every((field) => uses.has(field))) throw mayBeRemark(rows[0]);
    return below(1);
  }
  const linked = linkRows(lines);
  const marked = linked ?? keyed;
  if (marked) {
    const titles = lines.filter(({ number }) => number < marked[0].number);
    return { titles, rows: marked, holds: linked ? 'edge' : 'neighbours' };
  }
  // A single line may hold all the edges, as in "1 2, 2 3, 3 1".
  const pairs = rows.length === 1 ? rows[0].fields.map((field) => field.split(' ')) : [];
  if (pairs.length > 2 && pairs.every((pair) => pair.length === 2)) {
    return { titles: [], rows: pairs.map((pair) => rowOf(rows[0], pair)), holds: 'edge' };
  }
  return below(titleCount(rows));
}

export function layoutOf({ titles, lines, isHeaded }: Listing): Layout {
  const above = titleAbove(lines, (text) => isWordy(text) && !/^\S*[[({]|=/.test(text));
  const rest = lines.slice(above.length);
  if (isLiteral(rest) && above.every(({ text }) => !/[-–→,;:]/.test(text))) {
    const { rows, holds = headerIndex(rows) === 0 ? 'edge' : undefined, quoted } = literalRows(rest);
    return { titles: [...titles, ...above], rows, holds, quoted };
  }
  const bare = lines.map(withoutAttributes);
  const layout = cut(bare, isHeaded);
  return { ...layout, titles: [...titles, ...layout.titles], quoted: quotedIn(bare) };
}
