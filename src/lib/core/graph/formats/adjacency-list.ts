/** A vertex a row, then its neighbours: "1: 2 3 4" as House of Graphs writes it, or "1 2 3 4" as NetworkX does. */
import type { Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { blocksOf, followsGap, type Line } from '../../text/lines.ts';
import { isUsual, outsideQuotes, rowOf, typedCells, type Row } from '../../text/rows.ts';
import { GraphBuilder, type ParsedGraph } from './builder.ts';
import { quoted } from './cells.ts';
import { isWordy, usesOf } from './titles.ts';

const KEYED = /^("(?:[^"]|"")*" ?|[^:,;"→>]+)(?::|->|→)(.*)$/;

function keyAndRest({ text }: Line): [string, string] | undefined {
  const [, key, rest] = KEYED.exec(text) ?? [];
  return key === undefined || /:|->|→/.test(outsideQuotes(rest)) ? undefined : [key.trim(), rest.trim()];
}

/** Returns the rows of a list whose vertices are followed by colons or arrows, or undefined for any other list. */
export function keyedRows(lines: readonly Line[]): Row[] | undefined {
  if (!isUsual(lines, (line) => keyAndRest(line) !== undefined)) return undefined;
  const keys = new Set(lines.map((line) => keyAndRest(line)?.[0]));
  const start = lines.findIndex((line) => keyAndRest(line) || !isWordy(line.text));
  return lines.slice(start).map((line) => {
    const [key, rest] = keyAndRest(line) ?? [];
    if (key === undefined || rest === undefined) {
      throw new InputError(`Line ${line.number} is not a vertex and its neighbours, such as "a: b c".`);
    }
    const list = rest.replace(/[;,]$/, '').replace(/^[[{(](.*)[\]})]$/, (_, items) =>
      // Python prints a list of names with its own quotes.
      items.replace(/(?<=^|, )'([^'"]*)'(?=,|$)/g, '"$1"'),
    );
    const commas = list.replace(/("[^"]*")|;/g, (_, kept) => kept ?? ',');
    const separator = keys.has(list) || outsideQuotes(commas).includes(',') ? ',' : ' ';
    return rowOf(line, [...typedCells(key, ',', line.number), ...typedCells(commas, separator, line.number)]);
  });
}

/** Refuses a list whose colons may mean something else, as in "Edges: a-b" or "1: a b", or whose end is missing. */
export function requireOnlyNeighbours(rows: readonly Row[], quoted: ReadonlySet<string>): void {
  const heads = new Set(rows.map(({ fields }) => fields[0]));
  const open = rows.filter(({ fields }) => fields.some((field) => !heads.has(field)));
  if (open.length === 0) return;
  const uses = usesOf(rows);
  const isLabelled = ({ fields: [head, ...rest] }: Row) =>
    uses.get(head) === 1 &&
    !quoted.has(head) &&
    (/^(vertices|nodes|edges)$/i.test(head) ||
      rest.some((field) => /^\w\d*([-–]\w\d*)+$/.test(field)) ||
      uses.has(/ (\S+)$/.exec(head)?.[1] ?? '') ||
      (rows.length > 2 && open.length === 1 && isWordy(head) && !rest.some((field) => heads.has(field))));
  const areNumberedEdges =
    rows.length > 1 &&
    rows.every(
      ({ fields }, i) => fields.length === 3 && uses.get(fields[0]) === 1 && fields[0].endsWith(`${i + 1}`),
    );
  const remark = areNumberedEdges ? rows[0] : open.find(isLabelled);
  if (remark) {
    throw new InputError(
      `Line ${remark.number} may not be a vertex and its neighbours. Put # before a title, and only a label before each colon, as in "a: b c".`,
    );
  }
  const inner = rows.map((row) =>
    rowOf(
      row,
      row.fields.filter((field) => heads.has(field)),
    ),
  );
  if (uses.size > heads.size + 1 && inner.some(({ fields }) => fields.length > 1) && isMutual(inner)) {
    throw new InputError(
      `Line ${open[0].number} names a neighbour that has no line of its own, so the list may be cut short. Give each vertex a line.`,
    );
  }
}

/** Without colons, a list is known by having one row for each vertex. */
export function isBareAdjacencyList(rows: readonly Row[]): boolean {
  if (!rows.some(({ fields }) => fields.length > 2)) return false;
  const heads = new Set(rows.map(({ fields }) => fields[0]));
  return (
    heads.size === rows.length &&
    rows.every(
      ({ fields }) => new Set(fields).size === fields.length && fields.every((field) => heads.has(field)),
    )
  );
}

/** Whether each edge is given from both of its ends. */
export function isMutual(rows: readonly Row[]): boolean {
  const lists = new Map(rows.map(({ fields }) => [fields[0], new Set(fields)]));
  return [...lists].every(([vertex, list]) => [...list].every((other) => lists.get(other)?.has(vertex)));
}

export function adjacencyGraph(rows: readonly Row[]): ParsedGraph {
  const builder = new GraphBuilder();
  for (const { fields } of rows) builder.vertex(fields[0] ?? '');
  const unlisted = rows.find(({ fields }) => fields.some((field) => !builder.has(field)));
  if (unlisted) builder.notes.add(`Line ${unlisted.number} names a neighbour that has no line of its own.`);
  for (const { number, fields } of rows) {
    for (const neighbour of fields.slice(1)) builder.edge(fields[0], neighbour, () => `Line ${number}`);
  }
  return builder.finish({ bothWays: true });
}

/** Another graph begins where the first vertex comes again after a blank line. */
export function parseAdjacencyLists(rows: readonly Row[]): ParsedGraph[] {
  const isFirst = (row: Row, previous: Row) =>
    followsGap(row, previous) && row.fields[0] === rows[0].fields[0];
  return blocksOf(rows, isFirst).map(adjacencyGraph);
}

export function formatAdjacencyList({ labels, neighbours }: Graph): string {
  const names = labels.map((label) =>
    /^(?!_|(?:and|none|null|nil)$)[\p{L}\p{N}_]+$/iu.test(label) ? label : quoted(label),
  );
  return names
    .map((name, v) => `${[`${name}:`, ...neighbours[v].map((u) => names[u])].join(' ')}\n`)
    .join('');
}
