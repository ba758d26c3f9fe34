/** What nauty's showg and listg print: under each heading, neighbours, edges (-e) or a matrix (-a, -A). */
import { range } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { blocksOf, type Line } from '../../text/lines.ts';
import { rowOf, typedRows } from '../../text/rows.ts';
import { adjacencyGraph } from './adjacency-list.ts';
import { parseMatrices } from './adjacency-matrix.ts';
import { GraphBuilder, requireFileWithinLimits, requirePromised, type ParsedGraph } from './builder.ts';

export const SHOWG_HEADING = /^Graph \d+, order (\d+)\.$/;

const numbersIn = (lines: readonly Line[]) =>
  lines.flatMap(({ number, text }) => {
    if (/[^\d\s:;]/.test(text)) throw new InputError(`Line ${number} is not part of a showg listing.`);
    return text.match(/\d+/g) ?? [];
  });

function readEdges([counts, ...lines]: readonly Line[]): ParsedGraph {
  const [order, size] = numbersIn([counts]).map(Number);
  const ends = numbersIn(lines);
  requirePromised(counts.number, 'edge', size, ends.length / 2);
  const builder = new GraphBuilder();
  const lowest = Number(ends.includes(`${order}`));
  for (const v of range(order)) builder.vertex(`${v + lowest}`);
  for (const i of range(size)) {
    builder.edgeBetweenListed(ends[2 * i], ends[2 * i + 1], () => `An edge below line ${counts.number}`);
  }
  return builder.finish();
}

function readBlock(lines: readonly Line[], order: number): ParsedGraph | undefined {
  if (lines.length === 0) return undefined;
  if (new RegExp(`^${order} \\d+$`).test(lines[0].text)) return readEdges(lines);
  if (!lines[0].text.includes(':')) return parseMatrices(typedRows(lines))?.[0];
  // A long list of neighbours is wrapped over several lines.
  const lists = blocksOf(lines, ({ text }) => text.includes(':'));
  return adjacencyGraph(lists.map((list) => rowOf(list[0], numbersIn(list))));
}

export function parseShowg(lines: readonly Line[]): ParsedGraph[] {
  if (!SHOWG_HEADING.test(lines[0].text)) {
    throw new InputError(`Line ${lines[0].number} is not a heading such as "Graph 1, order 6.".`);
  }
  let vertices = 0;
  return blocksOf(lines, ({ text }) => SHOWG_HEADING.test(text)).map(([heading, ...rest]) => {
    const order = Number(SHOWG_HEADING.exec(heading.text)?.[1]);
    requireFileWithinLimits((vertices += order));
    const parsed = readBlock(rest, order);
    if (parsed?.graph.labels.length === order) return parsed;
    throw new InputError(
      `Line ${heading.number} promises ${counted(order, 'vertex', 'vertices')}, but they do not follow.`,
    );
  });
}
