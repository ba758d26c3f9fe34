/** Find a minimum dominating set. Its size is always ⌈n / 4⌉, so a student can prove it minimum by counting. */
import { greatest, max } from 'd3-array';
import * as v from 'valibot';
import { dominationScene } from '../reductions/dominating-set/mirror-scene.ts';
import { sceneFigure } from '../figure/scene-figure.ts';
import type { Scene } from '../figure/scene.ts';
import { areDistinctBelow, Index } from '../saved/parts.ts';
import type { Drawing } from '../graph/drawing.ts';
import { closedNeighbourhood, undominated, type Graph } from '../graph/graph.ts';
import { counted } from '../prose.ts';
import type { Random } from '../random.ts';
import { dominatingSets } from './enumerate.ts';
import { pointedAt } from './pointing.ts';
import { firstGood, namesOf, right, wrong, type ExerciseProblem, type Remark } from './problem.ts';
import { ringGraph } from './ring-graph.ts';

const ORDER = 14;
const GAMMA = Math.ceil(ORDER / 4);

type VertexSet = readonly number[];

export interface DominatingSetProblem extends ExerciseProblem<VertexSet> {
  readonly drawing: Drawing;
  scene(set: VertexSet, remark?: Remark): Scene;
}

/**
 * The sizes that the greedy algorithm can end with, over all ways to break its ties. It always takes a vertex that
 * dominates the most new vertices.
 */
function greedySizes(graph: Graph, set: VertexSet = []): number[] {
  const open = undominated(graph, set);
  if (open.length === 0) return [set.length];
  if (set.length === GAMMA) return [Infinity];
  const gains = graph.labels.map(
    (_, u) => closedNeighbourhood(graph, u).filter((w) => open.includes(w)).length,
  );
  const most = max(gains);
  return gains.flatMap((gain, u) => (gain === most ? greedySizes(graph, [...set, u]) : []));
}

function check(graph: Graph, set: VertexSet) {
  const open = undominated(graph, set);
  if (set.length === 0) return wrong({ text: 'The set is empty. Choose some vertices first.' });
  if (open.length > 0) {
    const [first] = open;
    return wrong({
      text: `Nothing in your set dominates ${namesOf(graph, open)}. To dominate ${graph.labels[first]}, the set needs one of ${namesOf(graph, closedNeighbourhood(graph, first))}.`,
      vertices: open,
    });
  }
  if (set.length === GAMMA) {
    return right({
      text: `${namesOf(graph, set)} dominate every vertex, and ${GAMMA - 1} vertices reach at most ${4 * (GAMMA - 1)} of the ${ORDER}. So no set is smaller.`,
    });
  }
  const lead = `These ${set.length} vertices dominate the graph, but fewer can.`;
  const without = (u: number) => set.filter((other) => other !== u);
  const spare = set.find((u) => undominated(graph, without(u)).length === 0);
  if (spare !== undefined)
    return wrong({ text: `${lead} You can drop ${graph.labels[spare]}.`, vertices: [spare] });
  const weakest = greatest(set, (u) => -undominated(graph, without(u)).length) ?? set[0];
  return wrong({
    text: `${lead} None can simply be dropped, so some must move: ${graph.labels[weakest]} is there only for ${namesOf(graph, undominated(graph, without(weakest)))}.`,
    vertices: [weakest],
  });
}

export function dominatingSetProblem(random: Random): DominatingSetProblem {
  const drawing = firstGood(() => {
    const drawing = ringGraph(ORDER, random);
    const sizes = greedySizes(drawing.graph);
    const luck = sizes.filter((size) => size === GAMMA).length / sizes.length;
    const isFair = sizes[0] > GAMMA && luck <= 1 / 2 && dominatingSets(drawing.graph, GAMMA).length > 0;
    return isFair ? drawing : undefined;
  });
  const { graph } = drawing;
  const sets = dominatingSets(graph, GAMMA);
  const [answer] = sets;
  const scene = (set: VertexSet, remark?: Remark) => pointedAt(dominationScene(drawing, set), remark);
  const reveal = (count: number): Remark => ({
    text: `One of the smallest sets contains ${namesOf(graph, answer.slice(0, count))}.`,
    vertices: answer.slice(0, count),
  });
  return {
    drawing,
    scene,
    question: 'Every vertex must be in your dominating set or next to it. Use as few vertices as possible.',
    blank: [],
    schema: v.pipe(
      v.array(Index),
      v.check((set) => areDistinctBelow(set, ORDER)),
    ),
    check: (set) => check(graph, set),
    hints: [
      {
        text: `A vertex dominates itself and its 3 neighbours. There are ${ORDER} vertices, so at least ${GAMMA} are needed. That many are enough, if they overlap little.`,
      },
      reveal(1),
      reveal(2),
    ],
    solution: { answer, text: check(graph, answer).text },
    printed: () => ({
      sheet: {
        lines: ['Circle its vertices, and say why fewer cannot do.'],
        figures: [sceneFigure(scene([]))],
      },
      key: {
        lines: [
          `The graph has ${counted(sets.length, 'smallest set')}: ${sets.map((set) => set.map((u) => graph.labels[u]).join('')).join(', ')}.`,
        ],
        figures: [sceneFigure(scene(answer))],
      },
    }),
  };
}
