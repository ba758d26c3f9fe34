/** Brendan McKay's sparse6: a colon, the order, then the edges as steps from one vertex to the next. */
import { range } from 'd3-array';
import { defaultLabels, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { GraphBuilder, requireWithinLimits, type ParsedGraph } from './builder.ts';
import { bitAt, decodeSixBit, encodeSixBit } from './six-bit.ts';

const bitsPerVertex = (order: number) => 32 - Math.clz32(order - 1);

export function parseSparse6(line: string): ParsedGraph {
  const { order, digits } = decodeSixBit(line.slice(1), 'sparse6');
  requireWithinLimits(order);
  const labels = defaultLabels(order);
  const builder = new GraphBuilder();
  for (const label of labels) builder.vertex(label);
  const width = bitsPerVertex(order);
  let used = 0;
  for (let bit = 0, v = 0; bit + width < 6 * digits.length;) {
    v += bitAt(digits, bit++);
    let u = 0;
    for (let i = 0; i < width; i++) u = 2 * u + bitAt(digits, bit++);
    if (v >= order) break;
    if (u > v) v = u;
    else {
      builder.edge(labels[u], labels[v], () => 'The sparse6 code');
      used = bit;
    }
  }
  // The code has no length to check, but after its last edge only ones may fill the last character.
  const spare = 6 * digits.length - used;
  if (spare >= 6 || range(used + 1, used + spare).some((bit) => bitAt(digits, bit) === 0)) {
    throw new InputError('The sparse6 code does not end with a whole edge, so it is cut short or damaged.');
  }
  const parsed = builder.finish();
  // Edges are sorted by their later ends, so a code that is cut short loses the last vertex's edges first.
  if (used > 0 && parsed.graph.neighbours[order - 1].length === 0) {
    parsed.notes.push('The last vertex has no edge. If it should have, the sparse6 code is cut short.');
  }
  return parsed;
}

export function formatSparse6({ labels, neighbours }: Graph): string {
  const order = labels.length;
  const width = bitsPerVertex(order);
  const step = (advance: boolean, u: number) => `${Number(advance)}${u.toString(2).padStart(width, '0')}`;
  let bits = '';
  let current = 0;
  for (const [v, list] of neighbours.entries()) {
    for (const u of list.filter((neighbour) => neighbour < v)) {
      bits += v > current + 1 ? step(true, v) + step(false, u) : step(v > current, u);
      current = v;
    }
  }
  const padding = (6 - (bits.length % 6)) % 6;
  // Here padding with ones alone would read as a loop at the last vertex.
  if (order === 2 ** width && current === order - 2 && padding > width) bits += '0';
  const digits = (bits.match(/.{1,6}/g) ?? []).map((digit) => parseInt(digit.padEnd(6, '1'), 2));
  return `:${encodeSixBit(order, digits)}`;
}
