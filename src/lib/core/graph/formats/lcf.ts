/**
 * LCF notation, after Lederberg, Coxeter and Frucht. [5,-5]^7 is a ring of 14 vertices, in which the first is
 * also joined to the vertex 5 steps on, the second to the one 5 steps back, and so on, seven times over.
 */
import { range, sum } from 'd3-array';
import { defaultLabels, graphFromEdges, type Edge } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { counted, formatNumber } from '../../prose.ts';
import { normalised } from '../../text/letters.ts';
import { blocksOf, excerpt, located, type Line } from '../../text/lines.ts';
import {
  requireFileWithinLimits,
  requireWithinLimits,
  type ParsedGraph,
  type PlacedGraph,
} from './builder.ts';
import { isWordy, skippedTitle, titleAbove } from './titles.ts';

export interface Lcf {
  readonly jumps: readonly number[];
  readonly order: number;
}

const WRITTEN =
  /^(?:LCF(?: notation| code)? ?[:=]? ?)?\[([^[\]]*)\] ?(?:(?:\^|\*\*?|[x×])? ?\{?(\d+)\}?)?\.?$/i;
/** A call of the LCF function of NetworkX or Sage. */
const CALLED = /^(?:\w+ ?= ?)?(?:\w+\.)?LCF_?graph\( ?(\d+), ?\[([^[\]]*)\], ?(\d+) ?\)$/i;
/** Recognises LCF by its name or by a power. A lone list of numbers also counts, unless it could be one edge. */
const MARK =
  /^(?:\w+ ?= ?)?(?:\w+\.)?LCF[\w :=]{0,12}[[(]|^\[[-+\d ,;]+\] ?(?:\^|\*\*?|[x×])? ?\{?\d+\}?\.?$/i;
const LONE_LIST = /^\[[-+\d ,;]+\]$/;

/** Text copied from a paper has true minus signs and raised digits. */
const typed = (text: string) => normalised(text, 'NFKC').replace(/[−–]/g, '-').replace(/\s+/g, ' ').trim();

export function parseLcf(text: string): Lcf {
  const code = typed(text);
  const called = CALLED.exec(code);
  const [list, repeats = '1'] = called?.slice(2) ?? WRITTEN.exec(code)?.slice(1) ?? [];
  if (list === undefined) {
    throw new InputError('LCF notation is a list of jumps and how often it repeats, such as [5,-5]^7.');
  }
  // "; -" stands for the same jumps again, backwards and negated.
  const half = list.replace(/; ?- ?$/, '');
  const items = half.trim().split(/ ?[,;] ?| /);
  const odd = items.find((item) => !/^[-+]?\d{1,9}$/.test(item));
  if (odd !== undefined) {
    throw new InputError(odd ? `The jump "${excerpt(odd)}" is not a whole number.` : 'A jump is missing.');
  }
  const given = items.map(Number);
  const jumps = half === list ? given : given.concat(given.map((jump) => -jump).reverse());
  const order = jumps.length * Number(repeats);
  requireWithinLimits(order);
  if (called && Number(called[1]) !== order) {
    throw new InputError(
      `The jumps and their repeats give ${formatNumber(order)} vertices, not ${excerpt(called[1])}.`,
    );
  }
  return { jumps, order };
}

/** The graph, drawn on its ring. */
export function lcfGraph({ jumps, order }: Lcf): Required<PlacedGraph> {
  if (order < 4 || order % 2 === 1) {
    throw new InputError(
      `This makes a ring of ${counted(order, 'vertex', 'vertices')}, but a 3-regular graph has an even number, and at least 4.`,
    );
  }
  const labels = defaultLabels(order);
  const jumpAt = (v: number) => jumps[v % jumps.length];
  const across = (v: number) => (((v + jumpAt(v)) % order) + order) % order;
  const edges = range(order).flatMap((v): Edge[] => {
    const [u, next] = [across(v), (v + 1) % order];
    const jump = () => `The jump ${jumpAt(v)} from ${labels[v]}`;
    if (u === v) throw new InputError(`${jump()} leads back to ${labels[v]}.`);
    if (u === next || (u + 1) % order === v) {
      throw new InputError(`${jump()} leads to ${labels[u]}, which is already its neighbour on the ring.`);
    }
    if (across(u) !== v) {
      throw new InputError(
        `${jump()} leads to ${labels[u]}, but the jump ${jumpAt(u)} from there leads to ${labels[across(u)]} and not back.`,
      );
    }
    return [
      [v, next],
      [v, u],
    ];
  });
  const angles = range(order).map((v) => (2 * Math.PI * v) / order);
  // Neighbours are about as far apart as in a drawing of the editor.
  const radius = Math.max(200, 10 * order);
  const at = (share: number) => Math.round(radius * share) + 0;
  return {
    graph: graphFromEdges(labels, edges),
    positions: angles.map((angle) => ({ x: at(Math.sin(angle)), y: at(-Math.cos(angle)) })),
  };
}

const titleOf = (lines: readonly Line[]) =>
  titleAbove(lines, (text) => isWordy(text) && !/[[(] ?[-−+\d]/.test(text));

/** One code a line, but a long one may be wrapped. */
const codesIn = (lines: readonly Line[]): Line[] =>
  blocksOf(lines, ({ text }) => text.includes('[')).map((block) => ({
    number: block[0].number,
    text: block.map(({ text }) => text).join(' '),
  }));

export function isLcf(lines: readonly Line[]): boolean {
  const body = lines.slice(titleOf(lines).length);
  if (!/^\[|LCF/i.test(body[0].text)) return false;
  const codes = codesIn(body);
  const first = typed(codes[0].text);
  return (
    MARK.test(first) ||
    MARK.test(typed(body[0].text)) ||
    (codes.length === 1 && LONE_LIST.test(first) && /[[, ]-\d|,[^,]*,/.test(first))
  );
}

export function parseLcfLines(lines: readonly Line[]): ParsedGraph[] {
  const title = titleOf(lines);
  const codes = codesIn(lines.slice(title.length)).map(({ number, text }) => ({
    place: `Line ${number}`,
    ...located(`Line ${number}`, () => parseLcf(text)),
  }));
  requireFileWithinLimits(sum(codes, ({ order }) => order));
  return codes.map((code, i) => ({
    ...located(code.place, () => lcfGraph(code)),
    notes: i === 0 ? title.map(skippedTitle) : [],
  }));
}
