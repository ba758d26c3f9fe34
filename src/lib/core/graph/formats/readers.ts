/** The reader of each format. It accounts for every line, as part of the graph or in a note, or else refuses. */
import { InputError } from '../../input-error.ts';
import type { Line } from '../../text/lines.ts';
import { parseAdjacencyLists, requireOnlyNeighbours } from './adjacency-list.ts';
import { parseMatrices } from './adjacency-matrix.ts';
import type { ParsedGraph, Recognised } from './builder.ts';
import { parseDimacs } from './dimacs.ts';
import { parseDot } from './dot.ts';
import { parseCountedEdgeList, parseEdgeList } from './edge-list.ts';
import { parseGexf } from './gexf.ts';
import { parseGml } from './gml.ts';
import type { GraphText } from './graph-text.ts';
import { parseGraphml } from './graphml.ts';
import { parseGraphJson } from './json.ts';
import { withLabelsRead } from './labels.ts';
import type { Layout } from './layout.ts';
import { parseLcfLines } from './lcf.ts';
import { parseLetterPairs } from './letter-pairs.ts';
import { parseLgl } from './lgl.ts';
import { GRAPH_FORMAT_NAMES, type GraphFormatName } from './names.ts';
import { parseNautyStream } from './nauty-stream.ts';
import { parsePajek } from './pajek.ts';
import { parseShowg } from './showg.ts';
import { parseTgf, splitTgf } from './tgf.ts';
import { requirePromisesKept, skippedTitle, titleAbove } from './titles.ts';

function refuse(cause: string): never {
  throw new InputError(cause);
}

function ofEdges(layout: Layout): Layout {
  if (layout.holds !== 'neighbours') return layout;
  return refuse(`Line ${layout.rows[0].number} is a vertex and its neighbours, as in an adjacency list.`);
}

/** Reports the titles that were skipped, and checks the counts in them. */
export function titled(titles: readonly Line[], graphs: readonly ParsedGraph[]): readonly ParsedGraph[] {
  if (graphs.length === 1) requirePromisesKept(titles, graphs[0].graph);
  graphs[0]?.notes.unshift(...titles.map(skippedTitle));
  return graphs;
}

const dimacs = ({ lines }: GraphText) =>
  parseDimacs(lines) ??
  refuse('The text has no line such as "p edge 6 9", with which DIMACS and PACE begin.');

/** A reader that handles several formats returns the name of the one that it found. */
const READERS: Record<
  GraphFormatName,
  (source: GraphText, isGuess: boolean) => readonly ParsedGraph[] | Recognised
> = {
  'edge-list': ({ layout }, isGuess) => titled(layout.titles, [parseEdgeList(ofEdges(layout), { isGuess })]),
  'counted-edge-list': ({ layout }) => titled(layout.titles, [parseCountedEdgeList(ofEdges(layout))]),
  'letter-pairs'({ listing: { titles, lines } }) {
    const above = titleAbove(lines);
    return titled([...titles, ...above], [parseLetterPairs(lines.slice(above.length))]);
  },
  'adjacency-list'({ layout: { titles, rows, quoted } }, isGuess) {
    const lists = withLabelsRead(rows, quoted);
    if (isGuess) requireOnlyNeighbours(lists, quoted);
    return titled(titles, parseAdjacencyLists(lists));
  },
  matrix: ({ layout }) =>
    titled(
      layout.titles,
      parseMatrices(layout.rows) ??
        refuse(
          'The text is not an adjacency matrix, which is a square of zeros and ones or of symmetric weights.',
        ),
    ),
  lcf: ({ lines }) => parseLcfLines(lines),
  graph6: ({ lines }) => parseNautyStream(lines),
  sparse6: ({ lines }) => parseNautyStream(lines),
  showg: ({ lines }) => parseShowg(lines),
  dot: ({ text }) => [parseDot(text)],
  graphml: ({ text }) => parseGraphml(text),
  gexf: ({ text }) => parseGexf(text),
  gml: ({ text }) => parseGml(text),
  pajek: ({ lines }) => parsePajek(lines),
  tgf: ({ text }) => [
    parseTgf(splitTgf(text) ?? refuse('The text has no line "#" below its vertices, as TGF has.')),
  ],
  lgl: ({ text }) => [parseLgl(text)],
  cytoscape: ({ text }) => parseGraphJson(text),
  json: ({ text }) => parseGraphJson(text),
  dimacs,
  pace: dimacs,
};

/** With `isGuess`, nobody has named the format, so a text that may mean something else is refused. */
export function readAs(name: GraphFormatName, source: GraphText, { isGuess = false } = {}): Recognised {
  const read = READERS[name](source, isGuess);
  return 'format' in read ? read : { format: GRAPH_FORMAT_NAMES[name], graphs: read };
}
