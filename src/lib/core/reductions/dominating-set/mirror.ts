/** What a game on a graph's encoding means on the graph. It is derived from the game alone, so the two always agree. */
import { undominated, type Graph } from '../../graph/graph.ts';
import { isMiss } from '../../hangman/families.ts';
import type { Game } from '../../hangman/game.ts';
import type { Mirror } from '../reduction.ts';

/** The open vertices are the undominated ones. Until the first hit they are the words left, under any encoding. */
export interface GraphMirror extends Mirror {
  /** The first guess that was a hit. It dominates its neighbours just as a miss does. */
  readonly hit?: number;
}

export function mirrorOf(graph: Graph, game: Game): GraphMirror {
  const set = game.turns.filter(isMiss).map((turn) => turn.guess);
  const hit = game.turns.find((turn) => !isMiss(turn))?.guess;
  return { set, open: undominated(graph, hit === undefined ? set : [...set, hit]), hit };
}

/**
 * Says whether a hit has left several words. That can happen only with an improper encoding. Under some rules two
 * vertices get the same word, which counts once.
 */
export function mirrorFails({ dictionary, words, turns }: Game): boolean {
  return !turns.every(isMiss) && new Set(words.map((w) => dictionary.words[w].join())).size > 1;
}
