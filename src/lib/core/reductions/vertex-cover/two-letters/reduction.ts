import { bounds } from '../../../bounds.ts';
import type { Graph } from '../../../graph/graph.ts';
import type { ListedReduction } from '../../reduction.ts';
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
export const twoLetterCover: ListedReduction<Graph> = {
  id: 'two-letters',
  name: 'Vertex Cover, 2 letters',
  input: 'graph',
  quantity: vertexCover.quantity,
  solve: vertexCover.solve,
  encode: twoLetterWords,
  valueFor: (tau) => bounds(2 * tau - 1, 2 * tau),
  meaning: () =>
    'On these two copies W is 2τ − 1 or 2τ, where τ is the fewest vertices that cover every edge of the graph.',
  mirror: twoLetterMirror,
  arguments: [fewClashes, oneMissMore, twoLettersSuffice],
};
