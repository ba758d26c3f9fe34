/** Cuts a list of edges, a list of neighbours or a matrix into rows, however it is punctuated. */
import { contentLines, type Line } from '../../text/lines.ts';
import { joinQuotedLines, rowOf, typedRows, type Row } from '../../text/rows.ts';
import { keyedRows } from './adjacency-list.ts';
import { headerIndex } from './header.ts';
import { isLiteral, literalRows } from './literal.ts';
import { MAX_TITLE_LINES } from './titles.ts';
import { withTuplesQuoted } from './tuples.ts';
import { linkRows } from './typed-edges.ts';

export interface Layout {
  readonly rows: readonly Row[];
  /** What each row is, where a header, a dash or a colon says so. */
  readonly holds?: 'edge' | 'neighbours';
  /** Notes about the lines that were left out above the rows. */
  readonly notes?: readonly string[];
}

/** Leaves out comments, a spreadsheet's empty rows, and the attributes that NetworkX puts after an edge. */
function listLines(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ number, text, untrimmed }) => {
    if (/^(%(\s|$)|\/\/|sep=.$|[\s,;|]*$)/.test(text)) return [];
    const bare = withTuplesQuoted(text).replace(/"[^"]*"|[\s,;](\{(?:\}$|'.*)|# .*)/g, (kept, dropped) =>
      dropped ? '' : kept,
    );
    return { number, text: bare.trim(), untrimmed: bare === text ? untrimmed : undefined };
  });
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

export function layoutOf(text: string, all: readonly Line[]): Layout {
  if (isLiteral(all)) {
    const literal = literalRows(all);
    return !literal.holds && headerIndex(literal.rows) >= 0 ? { ...literal, holds: 'edge' } : literal;
  }
  const joined = joinQuotedLines(text);
  const lines = listLines(joined === text ? all : contentLines(joined));
  const rows = withCorner(typedRows(lines), lines);
  const hasHeader = headerIndex(rows) >= 0;
  const links = hasHeader ? undefined : linkRows(lines);
  if (links) return { rows: links, holds: 'edge' };
  const keyed = keyedRows(lines);
  if (keyed) return { rows: keyed.body, holds: 'neighbours', notes: keyed.notes };
  // A single line may hold all the edges, as in "1 2, 2 3, 3 1".
  const pairs = rows.length === 1 ? rows[0].fields.map((field) => field.split(' ')) : [];
  if (pairs.length > 2 && pairs.every((pair) => pair.length === 2)) {
    return { rows: pairs.map((pair) => rowOf(rows[0], pair)), holds: 'edge' };
  }
  return hasHeader ? { rows, holds: 'edge' } : { rows };
}
