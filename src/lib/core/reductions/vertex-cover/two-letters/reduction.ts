import { bounds } from '../../../bounds.ts';
import type { Graph } from '../../../graph/graph.ts';
import type { Reduction } from '../../reduction.ts';
import { vertexCover } from '../reduction.ts';
import { fewClashes } from './arguments/few-clashes.ts';
import { oneMissMore } from './arguments/one-miss-more.ts';
import { twoLettersSuffice } from './arguments/two-letters-suffice.ts';
import { twoLetterWords } from './encoding.ts';
import { twoLetterMirror } from './scenes.ts';

/**
 * Vertex Cover with words of two letters, which is not in the papers. A solution covers one copy of the graph, while
 * the mirror shows both copies.
 */
export const twoLetterCover: Required<Reduction<Graph>> = {
  quantity: vertexCover.quantity,
  solve: vertexCover.solve,
  encode: twoLetterWords,
  valueFor: (tau) => bounds(2 * tau - 1, 2 * tau),
  mirror: twoLetterMirror,
  arguments: [fewClashes, oneMissMore, twoLettersSuffice],
};
