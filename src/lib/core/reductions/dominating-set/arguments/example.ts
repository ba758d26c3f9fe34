/** What the arguments about one graph share. */
import type { Drawing } from '../../../graph/drawing.ts';
import type { Graph } from '../../../graph/graph.ts';
import type { Example, Solved } from '../../argument.ts';
import { gameLegend, solutionLegend } from '../../hitting-set/looks.ts';
import type { Encoding } from '../encoding.ts';
import { DOMINATING_SET } from '../problem.ts';

export type SolvedGraph = Solved<Graph>;

export const drawingOf = ({ instance, positions }: Example<Graph>): Drawing => ({
  graph: instance,
  positions,
});

export const encodingOf = ({ dictionary }: Example<Graph>): Encoding =>
  dictionary.words.map((word) => word.slice(1));

export const SET_LEGEND = solutionLegend(DOMINATING_SET.wording);
export const GAME_LEGEND = gameLegend(DOMINATING_SET.wording, { faulty: [] });
