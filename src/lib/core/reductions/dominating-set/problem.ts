/** Dominating Set as a family of sets: each vertex with its neighbours. */
import { closedNeighbourhood, type Graph } from '../../graph/graph.ts';
import { sceneOf } from '../../graph/scene.ts';
import { inLabelOrder } from '../../label-order.ts';
import { remembered } from '../../remembered.ts';
import type { SetProblem } from '../hitting-set/problem.ts';
import { letters } from '../sentence.ts';
import { markedScene } from './mirror-scene.ts';

export const DOMINATING_SET: SetProblem<Graph> = {
  id: 'dominating-set',
  name: 'Dominating Set',
  input: 'graph',
  quantity: { name: 'γ', tex: '\\gamma' },
  wording: {
    element: 'vertex',
    elements: 'vertices',
    set: 'vertex',
    sets: 'vertices',
    touch: 'dominate',
    touches: 'dominates',
    touched: 'dominated',
    untouched: 'undominated',
    all: 'the graph',
    solution: 'dominating set',
    rule: 'A vertex is dominated by itself and by its neighbours.',
    variable: 'v',
    members: '$v$ and its neighbours',
    source: 'the graph',
    chosen: 'in the set',
    joins: 'joins the set',
  },
  hardness: 'Kikuno, Yoshida and Kakuda proved in 1980 that this is so even for 3-regular graphs.',
  setFamilyOf: remembered((graph) => ({
    elements: graph.labels,
    sets: graph.labels.map((_, v) => closedNeighbourhood(graph, v).sort((a, b) => a - b)),
    startsWithOwn: true,
  })),
  nameSet: (_, v) => [letters(v)],
  nameSets: ({ labels }, vertices) => [letters(...inLabelOrder(labels, vertices))],
  labelSet: ({ labels }, v) => `word ${labels[v]}`,
  scene: ({ instance: graph, positions }, marks) =>
    marks ? markedScene({ graph, positions }, marks) : sceneOf({ graph, positions }),
};
