/** One edge a row, as two labels. A label alone is a vertex, which may have no edge. */
import { group } from 'd3-array';
import { edgesOf, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { counted, listed } from '../../prose.ts';
import { excerpt } from '../../text/lines.ts';
import { requireOneSpelling } from '../../text/name.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { GraphBuilder, WEIGHTS_IGNORED, type ParsedGraph } from './builder.ts';
import { asCell, isNumeric } from './cells.ts';
import { areRight, belowCounts, countsAbove, withoutCounts } from './counts.ts';
import { headerIndex, OWN_HEADER, underHeader } from './header.ts';
import { withLabelsRead } from './labels.ts';
import type { Layout } from './layout.ts';
import { isWordy, mayBeRemark, skippedTitle, usesOf } from './titles.ts';

/** A pattern is trusted only in a list with at least this many rows, since fewer could fit it by chance. */
const FEWEST_TELLING_ROWS = 3;

function withoutWeights(rows: readonly Row[], notes: Set<string>, isGuess: boolean): readonly Row[] {
  const width = rows.at(0)?.fields.length ?? 0;
  // A row with no text stands for a vertex that only the counts mention.
  const isWeighted = ({ fields, text }: Row) =>
    (fields.length === width || (fields.length === 1 && text === '')) && fields.slice(2).every(isNumeric);
  if (width < 3 || width > 4 || !rows.every(isWeighted)) return rows;
  const labels = new Set(rows.flatMap(({ fields }) => fields.slice(0, 2)));
  const weights = new Set(rows.flatMap(({ fields }) => fields.slice(2)));
  const areNumbered = [...labels].every(isNumeric);
  // Row i of a list of neighbours may leave out i itself.
  const mayBeVertex = (weight: string) =>
    labels.has(weight) || (/^\d+$/.test(weight) && Number(weight) <= rows.length && areNumbered);
  if (
    isGuess &&
    rows.length <= new Set([...labels, ...weights]).size &&
    weights.size > 1 &&
    [...weights].every(mayBeVertex)
  ) {
    throw new InputError(
      `Line ${rows[0].number} may end in a weight or in a neighbour. Name the format, edge-list or adjacency-list, or put "Source Target Weight" above edges.`,
    );
  }
  // In "edge 1 2" or "1 to 2", the word is no vertex and the last number is no weight.
  const words = [...labels].filter((label) => !isNumeric(label));
  if (
    isGuess &&
    words.length === 1 &&
    rows.length > 1 &&
    rows.every(({ fields }) => fields.includes(words[0]))
  ) {
    throw new InputError(
      `Line ${rows[0].number} has "${excerpt(words[0])}", as every line does. Write an edge as "1 2".`,
    );
  }
  notes.add(WEIGHTS_IGNORED);
  return rows.map((row) => rowOf(row, row.fields.slice(0, 2)));
}

/** "x y" above numbers or capitals, or the "0,1" that pandas puts above names, names the columns. */
function withoutColumnNames(rows: readonly Row[], notes: Set<string>): readonly Row[] {
  const [first, ...rest] = rows;
  if (rest.length < FEWEST_TELLING_ROWS || first.fields.length < 2) return rows;
  const restAre = (test: (label: string) => boolean) =>
    rest.every(({ fields }) => fields.slice(0, 2).every(test));
  const isHeading = first.fields.every((field, i) => field === `${i}`)
    ? restAre((label) => !isNumeric(label))
    : (first.fields.every((field) => /^\p{L}/u.test(field)) && restAre(isNumeric)) ||
      (first.fields.every((field) => /^[a-z]$/.test(field)) && restAre((label) => /^[A-Z(]/.test(label)));
  if (isHeading) notes.add(skippedTitle(first));
  return isHeading ? rest : rows;
}

/** A row that seems to say something about the graph, such as "Person Friend", "x y", "9 edges" or "end". */
function remarkIn(rows: readonly Row[], uses: ReadonlyMap<string, number>): Row | undefined {
  const isNew = (field: string) => uses.get(field) === 1;
  const hasWordyLabels = [...uses.keys()].some((label) => !isNew(label) && isWordy(label));
  const remarks = rows.filter(({ fields }, i) => {
    if (!fields.some(isWordy))
      return i === 0 && fields.every(isNew) && /^(x,y|u,v|i,j|[KCQ]_?\d+)$/.test(`${fields}`);
    return !hasWordyLabels || (fields.every(isNew) && (i === 0 || fields.length > 1));
  });
  // Where many rows stand alone, that is just how the graph is.
  return uses.size < 2 * rows.length && rows.length >= FEWEST_TELLING_ROWS * remarks.length
    ? remarks[0]
    : undefined;
}

/** Without a header any stray or mistyped word would become a vertex, so the likely ones are refused. */
function requireOnlyEdges(rows: readonly Row[], quoted: ReadonlySet<string>): void {
  const uses = usesOf(rows);
  // pandas heads its columns "0,1", which is no edge if the graph is regular without it.
  const degrees = new Set(
    `${rows[0].fields}` === '0,1' && rows[0].text === '0,1' ? usesOf(rows.slice(1)).values() : [],
  );
  const remark = degrees.size === 1 && [...degrees][0] > 2 ? rows[0] : remarkIn(rows, uses);
  if (remark) throw mayBeRemark(remark);
  const holdsLabels = (field: string) => {
    const parts = field.split(/[ ,;]+/);
    return (
      parts.length > 1 &&
      (quoted.has(field) ? /[,;]/.test(field) && parts.every((part) => uses.has(part)) : uses.has(parts[0]))
    );
  };
  // "a-b 5" and "1 a-b" are edges with a weight or a number, and "a - b red" has a remark, if every line is so.
  const isDashed = (field = '') => /^\w\d*[-–]\w\d*$/.test(field);
  const remarkOf = (field = '') => / \S+$/.exec(field)?.[0];
  const edges = rows.filter(({ fields }) => fields.length === 2);
  const areEdgesWithNotes =
    edges.every(({ fields: [u, v] }) => isDashed(u) !== isDashed(v)) ||
    (new Set(edges.map(({ fields }) => fields[1])).size > 1 &&
      edges.every(
        ({ fields: [u, v] }) =>
          !remarkOf(u) && !quoted.has(v) && remarkOf(v) && remarkOf(v) === remarkOf(edges[0].fields[1]),
      ));
  const crowded = areEdgesWithNotes ? edges[0] : rows.find(({ fields }) => fields.some(holdsLabels));
  if (crowded) {
    throw new InputError(
      `Line ${crowded.number} seems to hold more than the two ends of an edge. Put # before a remark, and a label with spaces in quotes. Write neighbours as "a: b c".`,
    );
  }
  // Two spellings that both recur are meant, as a and A often are in a bipartite graph.
  for (const names of group(uses.keys(), (label) => label.toLowerCase()).values()) {
    const slip = names.length > 1 && names.find((name) => uses.get(name) === 1 && !quoted.has(name));
    const line = slip && rows.find(({ fields }) => fields.includes(slip))?.number;
    if (line) requireOneSpelling(names.map((name) => ({ name, line })));
  }
}

function requireTwoLabels({ number, text, cells, fields }: Row, quoted: ReadonlySet<string>): void {
  if (fields.length > 2) {
    throw new InputError(
      `Line ${number} has ${fields.length} items, but an edge is two labels, such as "a b". Name any further columns in a header, as in "Source Target Weight".`,
    );
  }
  if (cells[0] === text && /[\s,;|]/.test(text) && !quoted.has(text)) {
    throw new InputError(`Line ${number} is not two labels with the list's separator. Put # before a title.`);
  }
}

function graphOf(rows: readonly Row[], builder: GraphBuilder): ParsedGraph {
  for (const {
    number,
    fields: [u, v],
  } of rows) {
    if (v === undefined) builder.vertex(u);
    else builder.edge(u, v, () => `Line ${number}`);
  }
  const parsed = builder.finish();
  const alone = parsed.graph.labels.filter((_, v) => parsed.graph.neighbours[v].length === 0).map(excerpt);
  if (alone.length > 0)
    parsed.notes.push(
      `Read ${counted(alone.length, 'vertex', 'vertices')} with no edge: ${listed(alone, 4)}.`,
    );
  return parsed;
}

function edgesIn(
  all: readonly Row[],
  quoted: ReadonlySet<string>,
  notes: Set<string>,
  isGuess: boolean,
): Row[] {
  const rows = withoutWeights(all, notes, isGuess);
  if (!rows.some(({ fields }) => fields.length > 1)) {
    throw new InputError('No edges found. Give a graph file, or one edge a line, such as "a b".');
  }
  for (const row of rows) requireTwoLabels(row, quoted);
  const edges = withLabelsRead(rows, quoted);
  if (isGuess) requireOnlyEdges(edges, quoted);
  return edges;
}

/** With `isGuess`, nobody has said that this is a list of edges, so rows that suggest otherwise are refused. */
export function parseEdgeList({ rows, quoted, holds }: Layout, { isGuess = false } = {}): ParsedGraph {
  const builder = new GraphBuilder();
  const { notes } = builder;
  if (headerIndex(rows) === 0)
    return graphOf(withLabelsRead(underHeader(rows, notes), quoted, true), builder);
  if (/^id,label\b/i.test(rows[0]?.fields.join())) {
    throw new InputError(`Line ${rows[0].number} begins a table of vertices. Give the table of edges.`);
  }
  const uncounted = holds ? rows : withoutCounts(rows, notes, isGuess);
  const edges = isGuess && !holds && uncounted === rows ? withoutColumnNames(rows, notes) : uncounted;
  return graphOf(edgesIn(edges, quoted, notes, isGuess), builder);
}

export function mayBeCounted(rows: readonly Row[]): boolean {
  const counts = countsAbove(rows);
  if (!counts || counts.rest.length < FEWEST_TELLING_ROWS) return false;
  return counts.rest.every(({ fields }) => fields.length > 1) && areRight(counts);
}

export function parseCountedEdgeList({ rows, quoted }: Layout): ParsedGraph {
  const builder = new GraphBuilder();
  const counts = countsAbove(rows);
  if (!counts)
    throw new InputError('The list does not begin with its numbers of vertices and edges, such as "6 9".');
  return graphOf(edgesIn(belowCounts(counts, builder.notes), quoted, builder.notes, false), builder);
}

/** CSV that spreadsheets and Gephi open. */
export function formatEdgeList(graph: Graph): string {
  const cells = graph.labels.map(asCell);
  // This order makes the vertices first appear as nearly as possible in the graph's own order.
  const edges = edgesOf(graph).sort((a, b) => a[1] - b[1]);
  const alone = cells.filter((_, v) => graph.neighbours[v].length === 0).map((cell) => `${cell},`);
  return [OWN_HEADER, ...edges.map(([u, v]) => `${cells[u]},${cells[v]}`), ...alone, ''].join('\n');
}
