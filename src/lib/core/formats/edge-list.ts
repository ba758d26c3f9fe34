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
const SPACES = '\\s';
/** The first that suits the most lines is taken, so a label may hold any of the later ones. */
const SEPARATORS = ['\\t', ';', ',', '|', SPACES, '\\-–'];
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

function rowsOf(text: string): Row[] {
  const lines = contentLines(text).filter((line) => !/^[\s,;|]*$/.test(line.text));
  const sample = lines.slice(0, LINES_SAMPLED);
  const split = greatest(
    SEPARATORS.map(splitter),
    (split) => sample.filter((line) => split(line).fields.length > 1).length,
  );
  return lines.map(split ?? splitter(SPACES));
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
  for (const { number, fields } of rows) {
    if (fields.length > 2) {
      throw new InputError(
        `Line ${number} has ${fields.length} items, but an edge is two labels, such as "a b".`,
      );
    }
    if (fields.length === 2 && fields[0] === fields[1]) {
      throw new InputError(`Line ${number} joins ${fields[0]} to itself.`);
    }
    const [u, v] = fields.map(vertex);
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
