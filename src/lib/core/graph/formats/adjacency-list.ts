/** A vertex a row, then its neighbours: "1: 2 3 4" as House of Graphs writes it, or "1 2 3 4" as NetworkX does. */
import type { Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { blocksOf, followsGap, type Line } from '../../text/lines.ts';
import { isUsual, outsideQuotes, rowOf, typedCells, type Row } from '../../text/rows.ts';
import { GraphBuilder, type ParsedGraph } from './builder.ts';
import { quoted } from './cells.ts';
import { isWordy, keptAsGraph, skippedTitle, splitTitle, type Titled } from './titles.ts';

const KEYED = /^("(?:[^"]|"")*" ?|[^:,;"→>]+)(?::|->|→)(.*)$/;

function keyAndRest({ text }: Line): [string, string] | undefined {
  const [, key, rest] = KEYED.exec(text) ?? [];
  return key === undefined || /:|->|→/.test(outsideQuotes(rest)) ? undefined : [key.trim(), rest.trim()];
}

/** Returns the rows of a list whose vertices are followed by colons or arrows, or undefined for any other list. */
export function keyedRows(lines: readonly Line[]): Titled | undefined {
  if (!isUsual(lines, (line) => keyAndRest(line) !== undefined)) return undefined;
  const keys = new Set(lines.map((line) => keyAndRest(line)?.[0]));
  const start = lines.findIndex((line) => keyAndRest(line) || !isWordy(line.text));
  const body = lines.slice(start).map((line) => {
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
  const notes = lines.slice(0, start).map(skippedTitle);
  if (body[0].fields.length === 1 && isWordy(body[0].text)) notes.push(keptAsGraph(body[0]));
  return { body, notes };
}

/** Without colons, a list is known by having one row for each vertex. */
export function isBareAdjacencyList(rows: readonly Row[]): boolean {
  if (!rows.some(({ fields }) => fields.length > 2)) return false;
  const { body } = splitTitle(rows);
  const heads = new Set(body.map(({ fields }) => fields[0]));
  return (
    heads.size === body.length &&
    body.some(({ fields }) => fields.length > 2) &&
    body.every(
      ({ fields }) => new Set(fields).size === fields.length && fields.every((field) => heads.has(field)),
    )
  );
}

/** Whether each edge is given from both of its ends. */
export function isMutual(rows: readonly Row[]): boolean {
  const lists = new Map(splitTitle(rows).body.map(({ fields }) => [fields[0], new Set(fields)]));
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
export function parseAdjacencyLists({ body, notes }: Titled): ParsedGraph[] {
  const isFirst = (row: Row, previous: Row) =>
    followsGap(row, previous) && row.fields[0] === body[0].fields[0];
  const graphs = blocksOf(body, isFirst).map(adjacencyGraph);
  graphs[0]?.notes.unshift(...notes);
  return graphs;
}

export function formatAdjacencyList({ labels, neighbours }: Graph): string {
  const names = labels.map((label) => (/^[\p{L}\p{N}_]+$/u.test(label) ? label : quoted(label)));
  return names
    .map((name, v) => `${[`${name}:`, ...neighbours[v].map((u) => names[u])].join(' ')}\n`)
    .join('');
}
