/** The Trivial Graph Format: a line for each vertex with its label, a line "#", and a line for each edge. */
import { InputError } from '../../input-error.ts';
import { excerpt, linesOf } from '../../text/lines.ts';
import { isUsual, rowOf, type Row } from '../../text/rows.ts';
import { GraphBuilder, type ParsedGraph } from './builder.ts';
import { isNumeric, isWhole } from './cells.ts';

export interface Tgf {
  readonly vertices: readonly Row[];
  readonly edges: readonly Row[];
}

/** The two parts, or nothing if no "#" has a line above it. */
export function splitTgf(text: string): Tgf | undefined {
  if (!/^[ \t]*#[ \t]*$/m.test(text)) return undefined;
  const rows = linesOf(text)
    .map((line) => rowOf(line, line.text.trim().split(/\s+/)))
    .filter(({ fields }) => fields.length > 0 && (!fields[0].startsWith('#') || `${fields}` === '#'));
  const isMark = ({ fields }: Row) => fields[0] === '#';
  const first = rows.findIndex((row) => !isMark(row));
  const mark = rows.findIndex((row, i) => i > first && isMark(row));
  if (first < 0 || mark < 0) return undefined;
  return { vertices: rows.slice(first, mark), edges: rows.slice(mark).filter((row) => !isMark(row)) };
}

/**
 * Says whether the text is surely TGF and not an edge list with a comment: it has numbers with names above the "#",
 * and pairs of numbers below.
 */
export const isPlainlyTgf = ({ vertices, edges }: Tgf): boolean =>
  isUsual(vertices, ({ fields: [id, label] }) => isWhole(id) && label !== undefined && !isNumeric(label)) &&
  (edges.length === 0 || isUsual(edges, ({ fields }) => fields.slice(0, 2).every(isWhole)));

export function parseTgf({ vertices, edges }: Tgf): ParsedGraph {
  const builder = new GraphBuilder();
  const areNumbered = isUsual(vertices, ({ fields }) => isWhole(fields[0]));
  for (const { number, fields } of vertices) {
    const [id, ...label] = fields;
    if (builder.has(id)) throw new InputError(`Line ${number} repeats the id "${excerpt(id)}".`);
    if (areNumbered && !isWhole(id)) {
      throw new InputError(`Line ${number} is not a numbered vertex like the others. Put # before a title.`);
    }
    builder.vertex(id, label.join(' ').replace(/^"([^"]+)"$/, '$1'));
  }
  for (const { number, fields } of edges) {
    if (fields.length < 2) throw new InputError(`Line ${number} is not an edge, such as "1 2".`);
    if (fields.length > 2) builder.notes.add('Ignored the labels of the edges.');
    builder.edgeBetweenListed(fields[0], fields[1], () => `Line ${number}`);
  }
  return builder.finish();
}
