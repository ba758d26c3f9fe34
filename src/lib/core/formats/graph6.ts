/** Brendan McKay's graph6: the order, then the upper triangle of the adjacency matrix, six bits a character. */
import { defaultLabels, edgesOf, graphFromEdges, type Edge, type Graph } from '../graph/graph.ts';
import { InputError } from '../input-error.ts';
import { counted, formatNumber } from '../prose.ts';

export const GRAPH6_HEADER = '>>graph6<<';

const OFFSET = 63;
/** Announces an order of three digits, and twice over one of six. */
const LONG = 63;

const digitsFor = (order: number) => Math.ceil((order * (order - 1)) / 12);

function readOrder(digits: readonly number[]): { order: number; start: number } {
  const [from, start] = digits[0] !== LONG ? [0, 1] : digits[1] !== LONG ? [1, 4] : [2, 8];
  if (digits.length < start) throw new InputError('The graph6 code is cut short before its vertex count.');
  return { order: digits.slice(from, start).reduce((order, digit) => order * 64 + digit, 0), start };
}

/** Whether a trimmed line has graph6's characters, and as many as its first one promises. */
export function looksLikeGraph6(line: string): boolean {
  const order = line.charCodeAt(0) - OFFSET;
  return /^[?-~]{2,}$/.test(line) && (order === LONG || line.length === 1 + digitsFor(order));
}

export function parseGraph6(line: string): Graph {
  const code = line.replace(GRAPH6_HEADER, '').trim();
  const stray = /[^?-~]/u.exec(code);
  if (stray) throw new InputError(`"${stray[0]}" cannot occur in graph6.`);
  const digits = Array.from(code, (character) => character.charCodeAt(0) - OFFSET);
  const { order, start } = readOrder(digits);
  const length = start + digitsFor(order);
  if (code.length !== length) {
    throw new InputError(
      `The graph6 code is too ${code.length < length ? 'short' : 'long'} for its ` +
        `${counted(order, 'vertex', 'vertices')}: it has ${counted(code.length, 'character')} and needs ${formatNumber(length)}.`,
    );
  }
  const edges: Edge[] = [];
  for (let v = 1, bit = 0; v < order; v++) {
    for (let u = 0; u < v; u++, bit++) {
      if (digits[start + Math.floor(bit / 6)] & (32 >> (bit % 6))) edges.push([u, v]);
    }
  }
  return graphFromEdges(defaultLabels(order), edges);
}

/** The code grows with the square of the order: 8 MB here. */
const MOST_VERTICES_WRITTEN = 10_000;

export function formatGraph6(graph: Graph): string {
  const order = graph.labels.length;
  if (order > MOST_VERTICES_WRITTEN) {
    throw new InputError(
      `graph6 is written for at most ${counted(MOST_VERTICES_WRITTEN, 'vertex', 'vertices')}.`,
    );
  }
  const digits = Array<number>(digitsFor(order)).fill(0);
  for (const [u, v] of edgesOf(graph)) {
    const bit = (v * (v - 1)) / 2 + u;
    digits[Math.floor(bit / 6)] |= 32 >> (bit % 6);
  }
  const head = order < LONG ? [order] : [LONG, order >> 12, (order >> 6) & 63, order & 63];
  return [...head, ...digits].map((digit) => String.fromCharCode(digit + OFFSET)).join('');
}
