import type { Graph } from '../graph/graph.ts';
import { InputError } from '../input-error.ts';
import { parseEdgeList } from './edge-list.ts';
import { GRAPH6_HEADER, looksLikeGraph6, parseGraph6 } from './graph6.ts';
import { contentLines, located, type Line } from './lines.ts';

export interface GraphReading {
  readonly graph: Graph;
  /** Where the file puts each vertex, if it does. */
  readonly positions?: readonly { x: number; y: number }[];
  /** What the reader skipped or assumed, a sentence each. */
  readonly notes: string[];
}

/** Damaged graph6 counts too, so that it gets graph6's messages and is not read as a list of vertices. */
function isGraph6(lines: readonly Line[]): boolean {
  return (
    lines[0].text.startsWith(GRAPH6_HEADER) ||
    lines.every((line) => /^[?-{}~]+$/.test(line.text)) ||
    2 * lines.filter((line) => looksLikeGraph6(line.text)).length >= lines.length
  );
}

/** The openings of DOT, JSON and XML, any of which might otherwise be misread as an edge list. */
const OTHER_FORMAT = /^((strict\s+)?(di)?graph\b.*\{|[{[]|<\?xml|<graphml)/i;

/** Every graph in `text`, at least one. The format is recognised from the content. */
export function readGraphs(text: string): GraphReading[] {
  const lines = contentLines(text);
  const codes = lines.filter((line) => line.text !== GRAPH6_HEADER);
  if (codes.length === 0) throw new InputError('There is no graph to read.');
  if (isGraph6(lines)) {
    return codes.map((line) => ({
      graph: located(`Line ${line.number}`, () => parseGraph6(line.text)),
      notes: [],
    }));
  }
  if (OTHER_FORMAT.test(lines[0].text)) {
    throw new InputError(`Line ${lines[0].number} begins a format other than graph6 or an edge list.`);
  }
  return [parseEdgeList(text)];
}
