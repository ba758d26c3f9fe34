/** The .net files of Pajek, by Vladimir Batagelj and Andrej Mrvar. Vertices are 1 … n. */
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { blocksOf, excerpt, located, type Line } from '../../text/lines.ts';
import {
  DIRECTIONS_IGNORED,
  GraphBuilder,
  requireFileWithinLimits,
  requirePromised,
  requireWithinLimits,
  WEIGHTS_IGNORED,
  type ParsedGraph,
} from './builder.ts';
import { isNumeric, isWhole } from './cells.ts';
import { MAX_TITLE_LINES, skippedTitle } from './titles.ts';

const START = /^\*(vertices|network)(\s|$)/i;

/** A section's heading, then its lines. */
type Section = readonly Line[];

const itemsOf = ({ text }: Line): string[] => text.match(/"[^"]*"|“[^“”]*”|\S+/g) ?? [];
const kindOf = ([heading]: Section) => itemsOf(heading)[0].toLowerCase();
const withoutComments = (lines: readonly Line[]) => lines.filter(({ text }) => !text.startsWith('%'));
const startOf = (lines: readonly Line[]) =>
  lines.slice(0, MAX_TITLE_LINES + 1).findIndex(({ text }) => START.test(text));

export const isPajek = (lines: readonly Line[]): boolean => startOf(withoutComments(lines)) >= 0;

function orderOf([heading]: Section): number {
  const [, count = ''] = itemsOf(heading);
  if (isWhole(count)) return Number(count);
  throw new InputError(`Line ${heading.number} does not count the vertices, as "*Vertices 6" does.`);
}

function addVertices(builder: GraphBuilder, section: Section): void {
  const order = orderOf(section);
  for (let v = 1; v <= order; v++) builder.vertex(`${v}`);
  const described = new Set<string>();
  for (const line of section.slice(1)) {
    const [id, label, x, y] = itemsOf(line);
    if (!builder.has(id)) throw new InputError(`Line ${line.number} is not a vertex from 1 to ${order}.`);
    if (described.has(id)) throw new InputError(`Line ${line.number} repeats the vertex ${id}.`);
    described.add(id);
    if (/^["“]/.test(label) && !/.["”]$/.test(label))
      throw new InputError(`Line ${line.number} has a quotation mark that is not closed.`);
    builder.vertex(id, label?.replace(/^["“](.*)["”]$/, '$1'), { x: Number(x), y: Number(y) });
  }
}

function addMatrix(builder: GraphBuilder, [heading, ...lines]: Section, order: number): void {
  const rows = lines.map(itemsOf);
  if (rows.length !== order || !rows.every((row) => row.length === order && row.every(isNumeric))) {
    throw new InputError(
      `Line ${heading.number} is not followed by ${counted(order, 'row')} of ${counted(order, 'number')}.`,
    );
  }
  rows.forEach((row, u) =>
    row.map(Number).forEach((value, v) => {
      if (value !== 0) builder.edge(`${u + 1}`, `${v + 1}`, () => `Line ${lines[u].number}`);
      if (value !== 0 && value !== 1) builder.notes.add(WEIGHTS_IGNORED);
    }),
  );
}

function addEdges(builder: GraphBuilder, section: Section): void {
  const kind = kindOf(section);
  if (!/^\*(edges|arcs)(list)?$/.test(kind)) {
    throw new InputError(
      `Line ${section[0].number} begins ${excerpt(kind)}, which holds no vertices or edges.`,
    );
  }
  const isList = kind.endsWith('list');
  const [, count = ''] = itemsOf(section[0]);
  if (isWhole(count) && !isList)
    requirePromised(section[0].number, 'edge', Number(count), section.length - 1);
  for (const line of section.slice(1)) {
    const [from, ...rest] = itemsOf(line);
    if (!isList && rest.length === 0)
      throw new InputError(`Line ${line.number} is not an edge, such as "1 2".`);
    if (kind.startsWith('*arcs')) builder.notes.add(DIRECTIONS_IGNORED);
    if (!isList && Number(rest[1] ?? 1) !== 1) builder.notes.add(WEIGHTS_IGNORED);
    for (const to of isList ? rest : rest.slice(0, 1))
      builder.edgeBetweenListed(from, to, () => `Line ${line.number}`);
  }
}

export function parsePajek(all: readonly Line[]): ParsedGraph[] {
  const lines = withoutComments(all);
  const start = startOf(lines);
  if (start < 0) throw new InputError('The text has no "*Vertices", with which Pajek begins.');
  const sections = blocksOf(lines.slice(start), ({ text }) => text.startsWith('*')).filter(
    (section) => kindOf(section) !== '*network' || section.length > 1,
  );
  let total = 0;
  return blocksOf(sections, (section) => kindOf(section) === '*vertices').map(([vertices, ...rest]) => {
    const order = orderOf(vertices);
    located(`Line ${vertices[0].number}`, () => requireWithinLimits(order));
    requireFileWithinLimits((total += order));
    const builder = new GraphBuilder();
    for (const line of lines.slice(0, start)) builder.notes.add(skippedTitle(line));
    addVertices(builder, vertices);
    for (const section of rest) {
      if (kindOf(section) === '*matrix') addMatrix(builder, section, order);
      else addEdges(builder, section);
    }
    return builder.finish({ bothWays: rest.some((section) => /list|matrix/.test(kindOf(section))) });
  });
}
