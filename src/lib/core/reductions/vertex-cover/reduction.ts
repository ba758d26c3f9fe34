/** Vertex Cover as a family of sets: the two ends of each edge. It is not in the papers. */
import type { Scene, SceneLink } from '../../figure/scene.ts';
import { edgesOf, type Edge, type Graph } from '../../graph/graph.ts';
import { sceneOf } from '../../graph/scene.ts';
import { InputError } from '../../input-error.ts';
import { remembered } from '../../remembered.ts';
import { elementLook } from '../hitting-set/looks.ts';
import type { SetMarks } from '../hitting-set/mirror.ts';
import type { SetProblem } from '../hitting-set/problem.ts';
import { setReduction } from '../hitting-set/reduction.ts';
import { letters, say } from '../sentence.ts';

export const NO_EDGES = 'The graph has no edges, so there is nothing to make a word of.';

// The edge lists are cached because a picture calls `edgeAt` once for every edge.
const edgeList = remembered(edgesOf);

/** Returns edge j, whose word is word j of the dictionary. */
const edgeAt = (graph: Graph, j: number): Edge => edgeList(graph)[j];

function edgeLook(edge: number, marks?: SetMarks): Partial<SceneLink> {
  if (edge === marks?.survivor) return { role: 'selected' };
  if (!marks || marks.open.includes(edge)) return {};
  return { role: marks.struck.includes(edge) ? 'faded' : 'dominating' };
}

const scene: SetProblem<Graph>['scene'] = ({ instance: graph, positions }, marks): Scene => {
  const secret: readonly number[] = marks?.survivor === undefined ? [] : edgeAt(graph, marks.survivor);
  const { vertices, links } = sceneOf({ graph, positions }, (v) => ({
    word: undefined,
    ...elementLook(v, marks),
    ...(secret.includes(v) && { role: 'survivor', description: 'in the word that is left' }),
  }));
  return { vertices, links: links.map((link, word) => ({ ...link, word, ...edgeLook(word, marks) })) };
};

export const VERTEX_COVER: SetProblem<Graph> = {
  id: 'vertex-cover',
  name: 'Vertex Cover',
  input: 'graph',
  quantity: { name: 'τ', tex: '\\tau' },
  wording: {
    element: 'vertex',
    elements: 'vertices',
    set: 'edge',
    sets: 'edges',
    touch: 'cover',
    touches: 'covers',
    touched: 'covered',
    untouched: 'uncovered',
    all: 'every edge',
    solution: 'vertex cover',
    rule: 'An edge is covered by either of its two ends.',
    variable: 'E',
    members: 'the two ends of $E$',
    source: 'the graph',
    setsAreLinks: true,
  },
  hardness:
    'Karp proved this in 1972. Garey, Johnson and Stockmeyer showed in 1976 that it stays so when no vertex has more than 3 edges, and then the words have only 3 letters.',
  setFamilyOf(graph) {
    const sets = edgesOf(graph);
    if (sets.length === 0) throw new InputError(NO_EDGES);
    return { elements: graph.labels, sets };
  },
  nameSet(graph, edge) {
    const [u, v] = edgeAt(graph, edge);
    return say`the edge ${letters(u)}–${letters(v)}`;
  },
  labelSet: (graph, edge) =>
    edgeAt(graph, edge)
      .map((v) => graph.labels[v])
      .join(' – '),
  scene,
};

export const vertexCover = setReduction(VERTEX_COVER);
