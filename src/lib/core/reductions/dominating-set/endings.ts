/**
 * A quick test of whether an encoding of a cubic graph has W = γ − 1. W is never below γ − 1 (Lemma 11). To hold the
 * setter to that, the guesser must play a smallest dominating set for as long as the answers are misses. A hit leaves
 * at most three words, which cost at most two more misses, so only a hit on one of the last two guesses can cost too
 * much. Call those two guesses an ending, and call it safe if no hit on them does. W is γ − 1 exactly when some
 * ending is safe.
 */
import type { Clock } from '../../clock.ts';
import { closedNeighbourhood, undominated, type Graph } from '../../graph/graph.ts';
import { optimalValue } from '../../hangman/value.ts';

const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

/** The six ways to spell a vertex's neighbours. */
export const ordersOf = (neighbours: readonly number[]): number[][] =>
  ORDERS.map((order) => order.map((i) => neighbours[i]));

/** For each vertex, the index in `ordersOf` of the order in which its word spells the neighbours. */
export type NeighbourOrders = readonly number[];

export interface Ending {
  /** The words whose orders decide whether it is safe. */
  readonly words: readonly number[];
  isSafe(choices: NeighbourOrders): boolean;
}

export function* smallestDominatingSets(graph: Graph, gamma: number, clock: Clock) {
  function* extend(set: number[], barred: number[]): Generator<number[]> {
    clock.visit(graph.labels.length);
    const open = undominated(graph, set);
    if (open.length === 0) return yield set;
    if (open.length > 4 * (gamma - set.length)) return;
    const choices = closedNeighbourhood(graph, open[0]).filter((v) => !barred.includes(v));
    for (const [i, v] of choices.entries()) yield* extend([...set, v], [...barred, ...choices.slice(0, i)]);
  }
  yield* extend([], []);
}

/** Whether a hit on `guess`, when these of its neighbours' words are left, can cost more than `spare` misses. */
function riskOf({ labels, neighbours }: Graph, guess: number, words: readonly number[], spare: number) {
  function isTooCostly(choices: NeighbourOrders): boolean {
    const spelled = words.map((v) => [v, ...ordersOf(neighbours[v])[choices[v]]]);
    return [1, 2, 3].some((position) => {
      const family = spelled.filter((word) => word[position] === guess);
      return family.length > spare + 1 && optimalValue({ symbols: labels, words: family }) > spare;
    });
  }
  const known: boolean[] = new Array(6 ** words.length);
  return (choices: NeighbourOrders) =>
    (known[words.reduce((key, v) => 6 * key + choices[v], 0)] ??= isTooCostly(choices));
}

/**
 * Lists the distinct endings of these dominating sets. If one is safe under every encoding, it returns only that one.
 */
export function endingsOf(graph: Graph, sets: Iterable<readonly number[]>): Ending[] {
  const risks = new Map<string, ReturnType<typeof riskOf>>();
  function risksIn(guess: number, earlier: readonly number[], spare: number) {
    const isOpen = (v: number) => !closedNeighbourhood(graph, v).some((u) => earlier.includes(u));
    const words = graph.neighbours[guess].filter(isOpen);
    if (words.length <= spare + 1) return [];
    const key = `${guess} ${words} ${spare}`;
    const isTooCostly = risks.get(key) ?? riskOf(graph, guess, words, spare);
    risks.set(key, isTooCostly);
    return [{ key, words, isTooCostly }];
  }
  const without = (list: readonly number[], v: number) => list.filter((u) => u !== v);

  const endings = new Map<string, Ending>();
  for (const set of sets) {
    for (const last of set) {
      const rest = without(set, last);
      const atLast = risksIn(last, rest, 0);
      const lastTwo = rest.map((v) => [...atLast, ...risksIn(v, without(rest, v), 1)]);
      for (const risky of rest.length === 0 ? [atLast] : lastTwo) {
        const ending: Ending = {
          words: risky.flatMap(({ words }) => words),
          isSafe: (choices) => !risky.some(({ isTooCostly }) => isTooCostly(choices)),
        };
        if (risky.length === 0) return [ending];
        endings.set(risky.map(({ key }) => key).join(';'), ending);
      }
    }
  }
  return [...endings.values()];
}
