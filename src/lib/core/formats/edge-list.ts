/** One edge a line, as two labels. A label alone is a vertex, which may have no edge. */
import { greatest } from 'd3-array';
import { edgesOf, graphFromEdges, type Edge, type Graph } from '../graph/graph.ts';
import { InputError } from '../input-error.ts';
import { counted } from '../prose.ts';
import { contentLines, type Line } from './lines.ts';

interface Row extends Line {
  readonly fields: readonly string[];
}

const QUOTED = '"(?:[^"]|"")*"';
/** One of these is the separator if most lines have it. Labels may then hold spaces. */
const PUNCTUATION = [';', ',', '|'];
/** Otherwise it is the one of these that cuts the most lines in two. */
const GAPS = ['\\t', '\\s', '\\-–'];
const LINES_SAMPLED = 200;
const LINK = /^(-{1,2}|[–—]|<?->)$/;
const HEADER = /^(source target|from to|start end|src dst|(node|vertex)[ _]?(1|a) (node|vertex)[ _]?(2|b))$/i;

function splitter(separator: string): (line: Line) => Row {
  const field = new RegExp(` *${QUOTED}|[^${separator}]+`, 'g');
  const unquote = (text: string) => (/^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text);
  return (line) => {
    const fields = (line.text.match(field) ?? []).map((text) => unquote(text.trim()).trim()).filter(Boolean);
    return { ...line, fields: fields.length === 3 && LINK.test(fields[1]) ? [fields[0], fields[2]] : fields };
  };
}

function separatorOf(lines: readonly Line[]): string {
  const unquoted = lines.map((line) => line.text.replace(new RegExp(QUOTED, 'g'), ''));
  const isUsual = (mark: string) => 2 * unquoted.filter((text) => text.includes(mark)).length > lines.length;
  const pairs = (gap: string) => lines.map(splitter(gap)).filter((row) => row.fields.length === 2).length;
  return PUNCTUATION.find(isUsual) ?? greatest(GAPS, pairs) ?? GAPS[0];
}

function rowsOf(text: string): Row[] {
  const lines = contentLines(text).filter((line) => !/^[\s,;|]*$/.test(line.text));
  return lines.map(splitter(separatorOf(lines.slice(0, LINES_SAMPLED))));
}

function requireEdgeOrVertex({ number, text, fields }: Row): void {
  if (fields.length > 2) {
    throw new InputError(
      `Line ${number} has ${fields.length} items, but an edge is two labels, such as "a b".`,
    );
  }
  if (fields.length === 2 && fields[0] === fields[1]) {
    throw new InputError(`Line ${number} joins ${fields[0]} to itself.`);
  }
  // A title, or an edge with another separator, must not pass for a vertex.
  if (fields[0] === text && /[\s,;|]/.test(text)) {
    throw new InputError(`Line ${number} is not two labels with the list's separator. Put # before a title.`);
  }
}

/** Whether the first row is "n m", the numbers of vertices and edges in the rest. */
function startsWithCounts([first, ...rest]: readonly Row[]): boolean {
  if (first?.fields.length !== 2 || first.fields[1] !== `${rest.length}`) return false;
  const labels = new Set(rest.flatMap((row) => row.fields));
  return first.fields[0] === `${labels.size}` && !first.fields.every((field) => labels.has(field));
}

export function parseEdgeList(text: string): { graph: Graph; notes: string[] } {
  const notes = [];
  let rows = rowsOf(text);
  const header = rows.findIndex((row) => HEADER.test(row.fields.join(' ')));
  if (header >= 0) {
    notes.push(`Took line ${rows[header].number} as a header, and read the edges below it.`);
    rows = rows.slice(header + 1).filter((row) => row.text !== rows[header].text);
  } else if (startsWithCounts(rows)) {
    notes.push(`Took line ${rows[0].number} as the numbers of vertices and edges.`);
    rows = rows.slice(1);
  }

  const vertices = new Map<string, number>();
  const vertex = (label: string) => vertices.get(label) ?? vertices.set(label, vertices.size).size - 1;
  const edges: Edge[] = [];
  for (const row of rows) {
    requireEdgeOrVertex(row);
    const [u, v] = row.fields.map(vertex);
    if (v !== undefined) edges.push([u, v]);
  }
  if (edges.length === 0)
    throw new InputError('No edges found. Give graph6, or one edge a line, such as "a b".');

  const graph = graphFromEdges([...vertices.keys()], edges);
  const repeats = edges.length - edgesOf(graph).length;
  if (repeats > 0) notes.push(`Ignored ${counted(repeats, 'repeated edge')}.`);
  return { graph, notes };
}

export function formatEdgeList(graph: Graph): string {
  const names = graph.labels.map((label) =>
    /[\s,;|"#–-]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label,
  );
  const edges = edgesOf(graph).map(([u, v]) => `${names[u]} ${names[v]}\n`);
  const alone = names.filter((_, v) => graph.neighbours[v].length === 0).map((name) => `${name}\n`);
  return [...edges, ...alone].join('');
}
