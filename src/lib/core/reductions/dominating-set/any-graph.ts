/** Dominating Set on any graph, as the sets N[v]. It is not in the papers. */
import { closedNeighbourhood, type Graph } from '../../graph/graph.ts';
import { sceneOf } from '../../graph/scene.ts';
import { elementLook, setLook } from '../hitting-set/looks.ts';
import type { Wording } from '../hitting-set/problem.ts';
import { setReduction } from '../hitting-set/reduction.ts';
import { letters, say } from '../sentence.ts';

const wording: Wording = {
  element: 'vertex',
  elements: 'vertices',
  set: 'vertex',
  sets: 'vertices',
  touch: 'dominate',
  touches: 'dominates',
  touched: 'dominated',
  untouched: 'undominated',
  solution: 'dominating set',
  rule: 'A vertex is dominated by itself and by its neighbours.',
};

export const anyDominatingSet = setReduction<Graph>({
  name: 'Dominating Set',
  quantity: { name: 'γ', tex: '\\gamma' },
  wording,
  hardness: 'Kikuno, Yoshida and Kakuda proved in 1980 that this is so even for 3-regular graphs.',
  setFamilyOf: (graph) => ({
    elements: graph.labels,
    sets: graph.labels.map((_, v) => closedNeighbourhood(graph, v).sort((a, b) => a - b)),
    startsWithOwn: true,
  }),
  nameSet: (_, v) => say`${letters(v)}`,
  labelSet: ({ labels }, v) => `N[${labels[v]}]`,
  scene({ instance: graph, positions }, marks) {
    const dominates = (v: number) => v === marks?.hit || marks?.set.includes(v);
    const isClosed = (v: number) => marks && !marks.open.includes(v);
    return sceneOf(
      { graph, positions },
      // A vertex is both an element and a set.
      (v) => {
        const [asSet, asElement] = [setLook(v, wording, marks), elementLook(v, marks)];
        if (v !== marks?.survivor) return { ...asSet, ...asElement };
        return v === marks.hit ? { ...asSet, badge: 'hit, word' } : asSet;
      },
      (edge) =>
        edge.some(dominates) ? { role: 'dominating' } : edge.every(isClosed) ? { role: 'faded' } : {},
    );
  },
});
