/** One edge a row, as two labels. A label alone is a vertex, which may have no edge. */
import { group } from 'd3-array';
import { edgesOf, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { counted, listed } from '../../prose.ts';
import { outsideQuotes, rowOf, type Row } from '../../text/rows.ts';
import { GraphBuilder, WEIGHTS_IGNORED, type ParsedGraph } from './builder.ts';
import { CLEAR_LINK } from './typed-edges.ts';
import { asCell, isNumeric, isWhole } from './cells.ts';
import { areRight, belowCounts, countsAbove, withoutCounts } from './counts.ts';
import { headerIndex, OWN_HEADER, underHeader } from './header.ts';
import { isWordy, keptAsGraph, MAX_TITLE_LINES, skippedTitle, splitTitle, usesOf } from './titles.ts';
import { excerpt } from '../../text/lines.ts';
import { normalised } from '../../text/letters.ts';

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
  notes.add(WEIGHTS_IGNORED);
  return rows.map((row) => rowOf(row, row.fields.slice(0, 2)));
}

/**
 * Says whether a first row seems not to be an edge: it shares no vertex with the rest, or it is a "0,1" without which
 * the graph would be regular.
 */
function standsApart({ fields }: Row, rest: readonly Row[]): boolean {
  if (fields.length > 2) return false;
  if (!rest.some((row) => row.fields.some((field) => fields.includes(field)))) return true;
  return (
    `${fields}` === '0,1' &&
    new Set(usesOf(rest).values()).size === 1 &&
    !rest.some((row) => `${row.fields}` === '0,1')
  );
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
  else if (standsApart(first, rest)) notes.add(keptAsGraph(first));
  return isHeading ? rest : rows;
}

/** Refuses the lines that would make an edge of something else: a call such as "edge(1, 2)", or "9 edges". */
function requireOnlyEdges(rows: readonly Row[], notes: Set<string>): void {
  const isUnbalanced = (field: string) => /[([{]/.test(field) !== /[)\]}]/.test(field);
  const call = rows.find(
    ({ fields, text }) =>
      fields.length > 1 && fields.every(isUnbalanced) && outsideQuotes(text).includes(fields[0]),
  );
  if (call)
    throw new InputError(`Line ${call.number} has brackets around its labels. Write an edge as "a b".`);
  const wordy = rows.filter(({ fields }) => fields.length > 1 && fields.some(isWordy));
  if (wordy.length === 0 || rows.length < FEWEST_TELLING_ROWS * (wordy.length + 1)) return;
  const uses = usesOf(rows);
  const isNew = (field: string) => uses.get(field) === 1;
  const stray = wordy.find(({ fields }) => fields.every(isNew));
  if (stray) {
    throw new InputError(
      `Line ${stray.number} may be a remark or an edge. Put # before a remark, or "Source Target" above the edges.`,
    );
  }
  const doubtful = wordy.find(({ fields }) => fields.filter(isWordy).every(isNew));
  if (doubtful) notes.add(keptAsGraph(doubtful));
}

function requireEdgeOrVertex({ number, text, cells, fields }: Row): void {
  if (fields.length > 2) {
    throw new InputError(
      `Line ${number} has ${fields.length} items, but an edge is two labels, such as "a b". Name any further columns in a header, as in "Source Target Weight".`,
    );
  }
  // A title, or a line in another notation, must not be read as labels.
  const isUncut = cells[0] === text && /[\s,;|]/.test(text);
  const hasNotation = (field: string) =>
    (CLEAR_LINK.test(field) || field.includes(': ')) && outsideQuotes(text).includes(field);
  if (isUncut || fields.some(hasNotation)) {
    throw new InputError(`Line ${number} is not two labels with the list's separator. Put # before a title.`);
  }
}

/** In a list of edges any stray or mistyped word becomes a vertex, so the likely ones are pointed out. */
function likelySlips({ labels, neighbours }: Graph): string[] {
  const notes = [];
  const alone = labels.filter((_, v) => neighbours[v].length === 0);
  if (alone.length > 0)
    notes.push(
      `Read ${counted(alone.length, 'vertex', 'vertices')} with no edge: ${listed(alone.map(excerpt), 4)}.`,
    );
  const spellings = group(labels, (label) =>
    normalised(label, 'NFKC')
      .toLowerCase()
      .replace(/[.,;]$/, ''),
  );
  const alike = [...spellings.values()].find(({ length }) => length > 1);
  if (alike) notes.push(`Read "${excerpt(alike[0])}" and "${excerpt(alike[1])}" as different vertices.`);
  return notes;
}

function graphOf(rows: readonly Row[], builder: GraphBuilder): ParsedGraph {
  for (const row of rows) {
    requireEdgeOrVertex(row);
    const [u, v] = row.fields;
    if (v === undefined) builder.vertex(u);
    else builder.edge(u, v, () => `Line ${row.number}`);
  }
  const parsed = builder.finish();
  return { ...parsed, notes: [...parsed.notes, ...likelySlips(parsed.graph)] };
}

function belowTitle(all: readonly Row[], notes: Set<string>): readonly Row[] {
  const { body, notes: skipped } = splitTitle(all);
  for (const note of skipped) notes.add(note);
  return body;
}

/** With `isGuess`, nobody has said that this is a list of edges, so rows that suggest otherwise are refused. */
export function parseEdgeList(all: readonly Row[], { isGuess = false } = {}): ParsedGraph {
  const builder = new GraphBuilder();
  const { notes } = builder;
  const header = headerIndex(all);
  if (header >= 0) return graphOf(underHeader(all, header, notes), builder);
  if (/^id,label\b/i.test(all[0]?.fields.join())) {
    throw new InputError(`Line ${all[0].number} begins a table of vertices. Give the table of edges.`);
  }
  const body = belowTitle(all, notes);
  const uncounted = withoutCounts(body, notes, isGuess);
  const edges = isGuess && uncounted === body ? withoutColumnNames(body, notes) : uncounted;
  const rows = withoutWeights(edges, notes, isGuess);
  if (!rows.some(({ fields }) => fields.length > 1)) {
    throw new InputError('No edges found. Give a graph file, or one edge a line, such as "a b".');
  }
  if (isGuess) requireOnlyEdges(rows, notes);
  return graphOf(rows, builder);
}

export function mayBeCounted(rows: readonly Row[]): boolean {
  const isCount = ({ fields }: Row) => fields.every(isWhole);
  if (!rows.slice(0, MAX_TITLE_LINES + 1).some(isCount)) return false;
  const counts = countsAbove(isCount(rows[0]) ? rows : splitTitle(rows).body);
  if (!counts || counts.rest.length < FEWEST_TELLING_ROWS) return false;
  return counts.rest.every(({ fields }) => fields.length > 1) && areRight(counts);
}

export function parseCountedEdgeList(all: readonly Row[]): ParsedGraph {
  const builder = new GraphBuilder();
  const counts = countsAbove(belowTitle(all, builder.notes));
  if (!counts)
    throw new InputError('The list does not begin with its numbers of vertices and edges, such as "6 9".');
  return graphOf(withoutWeights(belowCounts(counts, builder.notes), builder.notes, false), builder);
}

/** CSV that spreadsheets and Gephi open. */
export function formatEdgeList(graph: Graph): string {
  const cells = graph.labels.map(asCell);
  // This order makes the vertices first appear as nearly as possible in the graph's own order.
  const edges = edgesOf(graph).sort((a, b) => a[1] - b[1]);
  const alone = cells.filter((_, v) => graph.neighbours[v].length === 0).map((cell) => `${cell},`);
  return [OWN_HEADER, ...edges.map(([u, v]) => `${cells[u]},${cells[v]}`), ...alone, ''].join('\n');
}
