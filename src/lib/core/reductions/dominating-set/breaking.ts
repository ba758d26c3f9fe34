/** The encoding of a cubic graph that has the fewest clashes among those whose W is not γ − 1. */
import { group, max } from 'd3-array';
import type { Watch } from '../../bounds.ts';
import { Clock } from '../../clock.ts';
import { dominate } from '../../graph/domination.ts';
import type { Graph } from '../../graph/graph.ts';
import { solve } from '../../hangman/solver.ts';
import { encodedDictionary, type Encoding } from './encoding.ts';
import { endingsOf, ordersOf, smallestDominatingSets, type Ending } from './endings.ts';

export type Breaking =
  | {
      readonly outcome: 'found';
      readonly gamma: number;
      readonly encoding: Encoding;
      readonly clashes: number;
      /** False if time ran out before fewer clashes were ruled out. */
      readonly isFewest: boolean;
      /** W, found by game search. If time ran out it is undefined, and W is only known to be γ or γ + 1. */
      readonly misses?: number;
    }
  /** Every encoding has W = γ − 1. */
  | { readonly outcome: 'none'; readonly gamma: number }
  /** Time ran out, so such an encoding may still exist. */
  | { readonly outcome: 'unknown'; readonly gamma?: number };

/** Orders the vertices breadth first, so that words which share a letter are written close together. */
function writingOrder({ neighbours }: Graph): number[] {
  const order: number[] = [];
  for (const start of neighbours.keys()) {
    if (order.includes(start)) continue;
    const reached = new Set([start]);
    for (const v of reached) for (const u of neighbours[v]) for (const w of neighbours[u]) reached.add(w);
    order.push(...reached);
  }
  return order;
}

/**
 * Calls `onFound` with encodings in which no ending is safe (see endings.ts), each with fewer clashes than the one
 * before. It writes one word at a time, and backtracks as soon as an ending is safe.
 */
function spoilAll(
  graph: Graph,
  endings: readonly Ending[],
  clock: Clock,
  onFound: (encoding: Encoding, clashes: number) => void,
): void {
  const order = writingOrder(graph);
  const dueAt = group(endings, ({ words }) => max(words, (v) => order.indexOf(v)) ?? 0);
  const orders = graph.neighbours.map(ordersOf);
  const choices = orders.map(() => 0);
  /** How often each letter stands in each column. It is in only three words, so it clashes at most once. */
  const times = orders.map(() => [0, 0, 0]);
  let fewest = Infinity;

  function write(i: number, clashes: number): void {
    if (i === order.length)
      return onFound(
        choices.map((choice, v) => orders[v][choice]),
        (fewest = clashes),
      );
    const v = order[i];
    const due = dueAt.get(i) ?? [];
    // Reordering the columns changes nothing, so the first word keeps its order.
    for (let choice = 0; choice < (i === 0 ? 1 : 6); choice++) {
      const letters = orders[v][choice];
      clock.visit(5 + due.length);
      choices[v] = choice;
      let total = clashes;
      for (let p = 0; p < 3; p++) if (++times[letters[p]][p] === 2) total++;
      if (total < fewest && !due.some((ending) => ending.isSafe(choices))) write(i + 1, total);
      for (let p = 0; p < 3; p++) times[letters[p]][p]--;
    }
  }
  write(0, 0);
}

/** What the best result so far means once the search is complete. */
const asProved = (best: Breaking, gamma: number): Breaking =>
  best.outcome === 'found' ? { ...best, isFewest: true } : { outcome: 'none', gamma };

/** Searches the encodings of a cubic graph. `onProgress` is called with each better one that is found. */
export function findBreakingEncoding(
  graph: Graph,
  { timeLimit, onProgress }: Watch<Breaking> = {},
): Breaking {
  const clock = new Clock(timeLimit);
  let best: Breaking = { outcome: 'unknown' };
  clock.enforce(() => {
    const { lower: gamma, exact } = dominate(graph, { timeLimit });
    if (!exact) return;
    best = { outcome: 'unknown', gamma };
    const endings = endingsOf(graph, smallestDominatingSets(graph, gamma, clock));
    spoilAll(graph, endings, clock, (encoding, clashes) => {
      const value = solve(encodedDictionary(graph, encoding), { timeLimit: clock.secondsLeft });
      const misses = value.exact ? value.lower : undefined;
      best = { outcome: 'found', gamma, encoding, clashes, misses, isFewest: false };
      onProgress?.(best);
    });
    best = asProved(best, gamma);
  });
  return best;
}
