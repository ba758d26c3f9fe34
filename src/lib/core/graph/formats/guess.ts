/** Finds a file's format, where none is named. docs/formats.md gives the rules. */
import { describeSize, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { isBareAdjacencyList, isMutual } from './adjacency-list.ts';
import { parseMatrices } from './adjacency-matrix.ts';
import type { Recognised } from './builder.ts';
import { isDimacs } from './dimacs.ts';
import { mayBeCounted } from './edge-list.ts';
import type { GraphText } from './graph-text.ts';
import { isLcf } from './lcf.ts';
import { mayBeLetterPairs } from './letter-pairs.ts';
import { mayBeLgl } from './lgl.ts';
import { GRAPH_FORMAT_NAMES, type GraphFormatName } from './names.ts';
import { isNautyStream } from './nauty-stream.ts';
import { isPajek } from './pajek.ts';
import { readAs, titled } from './readers.ts';
import { SHOWG_HEADING } from './showg.ts';
import { isPlainlyTgf, splitTgf } from './tgf.ts';

export interface Candidate extends Recognised {
  readonly name: GraphFormatName;
}

const describe = ({ name, graphs }: Candidate) =>
  `--format ${name} gives ${graphs.length > 1 ? counted(graphs.length, 'graph') : describeSize(graphs[0].graph)}`;

/** Several readers account for the whole file, and they disagree. */
export class AmbiguousGraphError extends InputError {
  constructor(readonly candidates: readonly Candidate[]) {
    super(
      `The file can be read in ${candidates.length} ways, so name its format: ${candidates.map(describe).join('; ')}.`,
    );
  }
}

const DOT = /^(strict\s+)?(di)?graph(\s*"(\\.|[^"\\])*"|\s+[^\s{"]+)?\s*(\{|\/[/*])/i;
const XML = /^<(\?xml|!--|!doctype|([\w.-]+:)?(graphml|gexf|svg|html)[\s>])/i;
const XML_ROOT = /<(?:[\w.-]+:)?(\w+)[\s/>]/;
const JSON_KEY = /"(nodes|vertices|edges|links|elements|data|source|words)"\s*:/;
const GML = /^(\w+[ \t]+("[^"]*"|[\d.]+)\s+){0,9}graph\s*\[\s*[a-z#\]]/i;

/** Formats that might otherwise be misread as an edge list. */
const UNREAD = Object.entries({
  'Matrix Market': /^%%MatrixMarket/,
  digraph6: /^(>>digraph6<<|&[?-~]+\s*$)/m,
  'incremental sparse6': /^:[?-~]+\s+;/,
  Mermaid: /^(graph|flowchart) (TD|TB|LR|RL|BT)\b/,
  TSPLIB: /^([A-Z_]+ ?:.*[\r\n]+){1,12}[A-Z_]+_SECTION\b/,
  "NetworkX's drawing in text": /^[╙╟]── /,
  LEDA: /^LEDA\.GRAPH\b/,
  'UCINET DL': /^dl\s+n ?=/i,
  "NetworkX's multiline adjacency list": /^(.+ 0\r?\n){0,99}[^{\n]+ \d+\r?\n([^\s"]+|\([^()]*\)) \{/,
});

/** The format that the file itself declares, by a keyword or a sign that no other format has. */
function declaredFormat(source: GraphText): GraphFormatName | undefined {
  const { text, opening } = source;
  if (DOT.test(opening)) return 'dot';
  if (XML.test(opening)) {
    return XML_ROOT.exec(opening.replace(/<!--[^]*?(-->|$)/g, ''))?.[1] === 'gexf' ? 'gexf' : 'graphml';
  }
  if (/^[{[]/.test(opening) && JSON_KEY.test(text)) return 'json';
  if (GML.test(opening)) return 'gml';
  const { lines } = source;
  const [unread] = UNREAD.find(([, start]) => opening.search(start) === 0) ?? [];
  if (unread) {
    throw new InputError(
      `Line ${lines[0].number} begins ${unread}, which is not read. Save the graph as GraphML or graph6.`,
    );
  }
  if (SHOWG_HEADING.test(lines[0].text)) return 'showg';
  if (isPajek(lines)) return 'pajek';
  if (isLcf(lines)) return 'lcf';
  if (isDimacs(lines)) return 'dimacs';
  const tgf = splitTgf(text);
  return tgf && isPlainlyTgf(tgf) ? 'tgf' : undefined;
}

/** The result of one reader that might suit the file: its graphs, or its error. */
type Outcome = Candidate | InputError;

function attempt(name: GraphFormatName, source: GraphText, isGuess = true): Outcome {
  try {
    return { name, ...readAs(name, source, { isGuess }) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What the readers of rows make of the file. Each row is a vertex's neighbours, a row of a matrix or an edge. */
function tableOutcomes(source: GraphText): Outcome[] {
  const { titles, rows, holds } = source.layout;
  if (holds) return [attempt(holds === 'edge' ? 'edge-list' : 'adjacency-list', source)];
  const matrices = parseMatrices(rows);
  if (matrices)
    return [{ name: 'matrix', format: GRAPH_FORMAT_NAMES.matrix, graphs: titled(titles, matrices) }];
  if (isBareAdjacencyList(rows)) {
    // If the extra numbers list every edge again from its other end, they are neighbours and not weights.
    return [
      attempt('adjacency-list', source),
      ...(isMutual(rows) ? [] : [attempt('edge-list', source, false)]),
    ];
  }
  const edges = attempt('edge-list', source);
  return !(edges instanceof InputError) && mayBeCounted(rows)
    ? [edges, attempt('counted-edge-list', source)]
    : [edges];
}

/**
 * Tries each reader that might suit the file. The likeliest comes first, and its error is reported if all of them
 * fail.
 */
function outcomes(source: GraphText): Outcome[] {
  const { text, lines } = source;
  const as = (name: GraphFormatName) => attempt(name, source);
  // These two give a meaning to lines that the others skip as comments.
  const commented = [...(splitTgf(text) ? [as('tgf')] : []), ...(mayBeLgl(text) ? [as('lgl')] : [])];
  if (mayBeLetterPairs(source.listing.lines)) return [as('letter-pairs'), ...commented];
  if (isNautyStream(lines)) return [as('graph6'), ...commented];
  try {
    return [...tableOutcomes(source), ...commented];
  } catch (error) {
    if (error instanceof InputError) return [error, ...commented];
    throw error;
  }
}

/** The same vertices and edges, in whatever order the readers met them. */
function isSameGraph(a: Graph, b: Graph): boolean {
  const places = new Map(b.labels.map((label, v) => [label, v]));
  const placeOf = (v: number) => places.get(a.labels[v]) ?? -1;
  const isAlike = (list: readonly number[], v: number) =>
    `${list.map(placeOf).sort((x, y) => x - y)}` === b.neighbours[placeOf(v)]?.join();
  return a.labels.length === b.labels.length && a.neighbours.every(isAlike);
}

const agree = (a: Candidate, b: Candidate) =>
  a.graphs.length === b.graphs.length &&
  a.graphs.every(({ graph }, i) => isSameGraph(graph, b.graphs[i].graph));

export function guess(source: GraphText): Recognised {
  const declared = declaredFormat(source);
  if (declared) return readAs(declared, source);
  const all = outcomes(source);
  const readings = all.filter((outcome): outcome is Candidate => !(outcome instanceof InputError));
  if (readings.length === 0) throw all[0];
  const distinct = readings.filter(
    (reading, i) => !readings.slice(0, i).some((other) => agree(reading, other)),
  );
  if (distinct.length > 1) throw new AmbiguousGraphError(distinct);
  return distinct[0];
}
