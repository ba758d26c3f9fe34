/** DIMACS ("p edge n m", then "e u v") and PACE ("p ds n m", then "u v"). Vertices are 1 … n. */
import { edgeCount, edgesOf, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { located, type Line } from '../../text/lines.ts';
import {
  DIRECTIONS_IGNORED,
  GraphBuilder,
  requirePromised,
  requireWithinLimits,
  WEIGHTS_IGNORED,
  type Recognised,
} from './builder.ts';
import { MAX_TITLE_LINES, skippedTitle } from './titles.ts';

const PROBLEM = /^p\s+([a-z]+)\s+(\d+)\s+(\d+)$/i;
const EDGE = /^(?:([ea])\s+)?(\d+)\s+(\d+)(\s+-?[\d.]+)?$/i;
const VERTEX_WEIGHT = /^n\s+\d+\s+\S+$/i;

const isComment = ({ text }: Line) => /^c(\s|$)/i.test(text);

const problemIndex = (lines: readonly Line[]) =>
  lines.slice(0, MAX_TITLE_LINES + 1).findIndex(({ text }) => PROBLEM.test(text));

export const isDimacs = (lines: readonly Line[]): boolean =>
  problemIndex(lines.filter((line) => !isComment(line))) >= 0;

/** The graph, or nothing if there is no problem line. */
export function parseDimacs(all: readonly Line[]): Recognised | undefined {
  const lines = all.filter((line) => !isComment(line));
  const start = problemIndex(lines);
  if (start < 0) return undefined;
  const head = `Line ${lines[start].number}`;
  const [, problem, ...counts] = PROBLEM.exec(lines[start].text.toLowerCase()) ?? [];
  const [order, size] = counts.map(Number);
  if (['cnf', 'hs'].includes(problem))
    throw new InputError(`${head} begins a "${problem}" problem, not a graph.`);
  located(head, () => requireWithinLimits(order, size));

  const builder = new GraphBuilder();
  for (const line of lines.slice(0, start)) builder.notes.add(skippedTitle(line));
  for (let v = 1; v <= order; v++) builder.vertex(`${v}`);
  let given = 0;
  for (const { number, text } of lines.slice(start + 1)) {
    const [, kind, u, v, weight] = EDGE.exec(text) ?? [];
    if (weight || VERTEX_WEIGHT.test(text)) builder.notes.add(WEIGHTS_IGNORED);
    if (VERTEX_WEIGHT.test(text)) continue;
    if (!u) throw new InputError(`Line ${number} is not an edge, such as "e 1 2" or "1 2".`);
    if (kind === 'a') builder.notes.add(DIRECTIONS_IGNORED);
    builder.edgeBetweenListed(`${Number(u)}`, `${Number(v)}`, () => `Line ${number}`);
    given++;
  }
  const parsed = builder.finish();
  // Files that give each edge both ways count either their lines or their edges.
  requirePromised(lines[start].number, 'edge', size, given, edgeCount(parsed.graph));
  return {
    format: ['ds', 'tw', 'td', 'tdp', 'cep', 'tww'].includes(problem) ? 'PACE' : 'DIMACS',
    graphs: [parsed],
  };
}

function formatProblem(graph: Graph, problem: string, prefix: string): string {
  const edges = edgesOf(graph).map(([u, v]) => `${prefix}${u + 1} ${v + 1}\n`);
  return `p ${problem} ${graph.labels.length} ${edges.length}\n${edges.join('')}`;
}

export const formatDimacs = (graph: Graph): string => formatProblem(graph, 'edge', 'e ');
export const formatPace = (graph: Graph): string => formatProblem(graph, 'ds', '');
