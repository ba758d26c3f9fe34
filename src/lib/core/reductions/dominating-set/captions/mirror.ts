import type { Graph } from '../../../graph/graph.ts';
import type { Game } from '../../../hangman/game.ts';
import { counted } from '../../../prose.ts';
import { someSets } from '../../hitting-set/problem.ts';
import { agreeing, letters, say, words, type Sentence } from '../../sentence.ts';
import { mirrorOf } from '../mirror.ts';
import { DOMINATING_SET } from '../problem.ts';

/** The whole of a game on a proper encoding, in which the setter said “miss” for as long as it could. */
export function openingCaption(graph: Graph, game: Game): Sentence {
  const { set, hit, open } = mirrorOf(graph, game);
  if (hit !== undefined)
    return say`The guess ${letters(hit)} completes a dominating set, so it has to hit. That names the word ${words(...game.words)}, after ${counted(set.length, 'miss', 'misses')}.`;
  if (set.length === 0) return say`All ${open.length} words fit, and no vertex is dominated.`;
  return say`The ${agreeing(set, 'miss', 'misses')} on ${letters(...set)} ${agreeing(set, 'leaves', 'leave')} ${someSets(DOMINATING_SET, graph, open)} undominated. Only ${agreeing(open, 'its word is', 'their words are')} not struck out.`;
}
