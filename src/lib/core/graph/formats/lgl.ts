/** The Large Graph Layout format, which igraph writes: "# a", then each neighbour of a, perhaps with a weight. */
import { InputError } from '../../input-error.ts';
import { linesOf } from '../../text/lines.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { GraphBuilder, WEIGHTS_IGNORED, type ParsedGraph } from './builder.ts';
import { isNumeric } from './cells.ts';

const rowsOf = (text: string) =>
  linesOf(text)
    .map((line) => rowOf(line, line.text.trim().split(/\s+/)))
    .filter(({ fields }) => fields.length > 0);

const isHead = ({ fields }: Row) => fields[0] === '#';
const isSound = (row: Row) =>
  isHead(row) ? row.fields.length === 2 : row.fields.length <= 2 && isNumeric(row.fields[1] ?? '1');

/** Other formats read "# a" as a comment. It suggests LGL if it names a vertex, or stands above names with weights. */
export function mayBeLgl(text: string): boolean {
  if (!/^\s*# /.test(text)) return false;
  const rows = rowsOf(text);
  const heads = new Set(rows.filter(isHead).map(({ fields }) => fields[1]));
  const neighbours = rows.filter((row) => !isHead(row)).map(({ fields }) => fields);
  return (
    heads.size > 1 &&
    rows.every(isSound) &&
    (neighbours.some(([name]) => heads.has(name)) ||
      neighbours.every(([name, weight]) => weight && !isNumeric(name)))
  );
}

export function parseLgl(text: string): ParsedGraph {
  const builder = new GraphBuilder();
  let from: string | undefined;
  for (const row of rowsOf(text)) {
    const { number, fields } = row;
    if (isHead(row) && isSound(row)) builder.vertex((from = fields[1]));
    else if (from === undefined || !isSound(row)) {
      throw new InputError(`Line ${number} is not "# a" for a vertex, or one of its neighbours below that.`);
    } else {
      if (fields.length > 1) builder.notes.add(WEIGHTS_IGNORED);
      builder.edge(from, fields[0], () => `Line ${number}`);
    }
  }
  return builder.finish();
}
