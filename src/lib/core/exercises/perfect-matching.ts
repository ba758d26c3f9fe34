/** Complete a matching in the double cover. Here u⁺ is vertex u, and v⁻ is vertex n + v. */
import { least, pairs, range } from 'd3-array';
import * as v from 'valibot';
import { lemma9Scene } from '../reductions/dominating-set/lemma9-scene.ts';
import { sceneFigure } from '../figure/scene-figure.ts';
import type { Scene, SceneLink, SceneVertex } from '../figure/scene.ts';
import { areDistinct, Index } from '../saved/parts.ts';
import type { Drawing } from '../graph/drawing.ts';
import { graphFromEdges, edgesOf, type Edge, type Graph } from '../graph/graph.ts';
import { listed } from '../prose.ts';
import { shuffled, type Random } from '../random.ts';
import { allMatchings } from './enumerate.ts';
import { pointedAt } from './pointing.ts';
import { firstGood, namesOf, right, wrong, type ExerciseProblem, type Remark } from './problem.ts';
import { ringGraph } from './ring-graph.ts';

const ORDER = 8;
const FEWEST_PAIRS_UNDONE = 2;

/** Each edge has its ⁺ end first. */
type Edges = readonly Edge[];

export interface MatchingProblem extends ExerciseProblem<Edges> {
  readonly cover: Graph;
  /** Draws the student's edges. `held` is the vertex already picked as the first end of a new edge. */
  scene(edges: Edges, remark?: Remark, held?: number): Scene;
}

export const hasEdge = (edges: Edges, edge: Edge): boolean => edges.some((other) => `${other}` === `${edge}`);

const partnersOf = (edges: Edges, vertex: number) =>
  edges.filter((edge) => edge.includes(vertex)).map(([u, w]) => u + w - vertex);

function doubleCover({ labels, neighbours }: Graph): Graph {
  return graphFromEdges(
    ['⁺', '⁻'].flatMap((sign) => labels.map((label) => label + sign)),
    neighbours.flatMap((list, u) => list.map((w): Edge => [u, ORDER + w])),
  );
}

function coverScene(drawing: Drawing, cover: Graph, edges: Edges, held?: number): Scene {
  const { vertices, links } = lemma9Scene(drawing, drawing.graph.neighbours, { kind: 'cover' });
  const numbered = vertices.map((copy): SceneVertex => {
    const vertex = copy.vertex + (copy.sign === '−' ? ORDER : 0);
    const partners = partnersOf(edges, vertex);
    const description = partners.length > 0 ? `paired with ${namesOf(cover, partners)}` : 'free';
    return { ...copy, vertex, description, role: vertex === held ? 'selected' : undefined };
  });
  return {
    vertices: numbered.sort((a, b) => a.vertex - b.vertex),
    links: links.map((link): SceneLink => {
      const ends: Edge = [link.ends[0], ORDER + link.ends[1]];
      const role = ends.some((end) => end === held) ? 'path' : undefined;
      return { ...link, ends, role, colour: hasEdge(edges, ends) ? 0 : undefined };
    }),
  };
}

function check(cover: Graph, edges: Edges) {
  const vertices = range(2 * ORDER);
  const shared = vertices.find((vertex) => partnersOf(edges, vertex).length > 1);
  if (shared !== undefined) {
    return wrong({
      text: `${cover.labels[shared]} is paired with ${namesOf(cover, partnersOf(edges, shared))}. In a matching it has one partner at most.`,
      vertices: [shared],
      edges: edges.filter((edge) => edge.includes(shared)),
    });
  }
  const free = vertices.filter((vertex) => partnersOf(edges, vertex).length === 0);
  return free.length > 0
    ? wrong({ text: `This is a matching, but ${namesOf(cover, free)} have no partner.`, vertices: free })
    : right({
        text: 'Every vertex has exactly one partner, so this matching can fill a position of the words.',
      });
}

function drawInstance(random: Random) {
  const drawing = ringGraph(ORDER, random);
  const cover = doubleCover(drawing.graph);
  const given: Edge[] = [];
  for (const edge of shuffled(edgesOf(cover), random)) {
    if (edge.every((end) => partnersOf(given, end).length === 0)) given.push(edge);
  }
  if (given.length !== ORDER - 1) return undefined;
  const undone = (edges: Edges) => given.filter((edge) => !hasEdge(edges, edge)).length;
  const perfect = allMatchings(drawing.graph.neighbours).map((partners) =>
    partners.map((w, u): Edge => [u, ORDER + w]),
  );
  const answer = least(perfect, undone) ?? [];
  return undone(answer) >= FEWEST_PAIRS_UNDONE ? { drawing, cover, given, answer } : undefined;
}

/**
 * Returns the augmenting path, which starts at the unmatched ⁺ vertex and alternates between the answer's edges and
 * the given ones.
 */
function augmentingPath(given: Edges, answer: Edges): number[] {
  const path = range(ORDER).filter((u) => partnersOf(given, u).length === 0);
  for (;;) {
    const [next] = partnersOf(path.length % 2 === 1 ? answer : given, path[path.length - 1]);
    if (next === undefined) return path;
    path.push(next);
  }
}

export function matchingProblem(random: Random): MatchingProblem {
  const { drawing, cover, given, answer } = firstGood(() => drawInstance(random));
  const path = augmentingPath(given, answer);
  const ends = [path[0], path[path.length - 1]];
  const along = (vertices: number[]) => pairs(vertices, (a, b): Edge => [Math.min(a, b), Math.max(a, b)]);
  const spelled = (vertices: readonly number[]) => vertices.map((u) => cover.labels[u]).join(' ');
  const scene = (edges: Edges, remark?: Remark, held?: number) =>
    pointedAt(coverScene(drawing, cover, edges, held), remark);
  const solution = {
    answer,
    text: `Swap red and plain edges along the path ${spelled(path)}. That gains one pair, and every vertex has a partner.`,
    edges: along(path),
  };
  return {
    cover,
    scene,
    question: `This double cover has two copies of each vertex, and the red edges pair all but two. Change them into a perfect matching, in which every copy has exactly one partner.`,
    blank: given,
    schema: v.pipe(
      v.array(v.strictTuple([Index, Index])),
      v.check(
        (edges) => areDistinct(edges.map(String)) && edges.every((edge) => hasEdge(edgesOf(cover), edge)),
      ),
    ),
    check: (edges) => check(cover, edges),
    hints: [
      {
        text: `At the start ${namesOf(cover, ends)} have no partner. No edge joins them, so some given pairs must go.`,
        vertices: ends,
      },
      {
        text: 'Look for a path between them that takes plain and red edges in turn. Then swap the two kinds along it.',
        vertices: ends,
      },
      { text: `One such path begins ${spelled(path.slice(0, 4))}.`, edges: along(path.slice(0, 4)) },
    ],
    solution,
    printed: () => ({
      sheet: {
        lines: [`The red pairs are ${listed(given.toSorted(([a], [b]) => a - b).map(spelled))}. List yours.`],
        figures: [sceneFigure(scene(given))],
      },
      key: {
        lines: [`${listed(answer.map(spelled))}.`, 'Any edges that meet each vertex once are right.'],
        figures: [sceneFigure(scene(answer, solution))],
      },
    }),
  };
}
