import { bounds, type Bounds } from '../../bounds.ts';
import { dominate } from '../../graph/domination.ts';
import type { Graph } from '../../graph/graph.ts';
import type { WordleGame } from '../../wordle/game.ts';
import type { Reduction } from '../reduction.ts';
import { dominationDictionary, dominationMirror, SLACK, type DominationMirror } from './encoding.ts';

/** Wordle's Theorem 2: Dominating Set on 4-regular graphs, to Wordle with five letters. */
export const wordleDomination: Reduction<Graph, WordleGame, DominationMirror> = {
  quantity: { name: 'γ', tex: '\\gamma' },
  solve: dominate,
  encode: (graph) => dominationDictionary(graph),
  valueFor: (gamma) => bounds(gamma, gamma + SLACK),
  mirror: dominationMirror,
};

/**
 * Narrows an unfinished search's bounds on W with the theorem. An exact result is left alone, so that it remains a
 * check on the theorem.
 */
export function narrowedByTheorem(search?: Bounds, gamma?: Bounds): Bounds | undefined {
  if (!search || !gamma || search.exact) return search;
  return bounds(Math.max(search.lower, gamma.lower), Math.min(search.upper, gamma.upper + SLACK));
}
