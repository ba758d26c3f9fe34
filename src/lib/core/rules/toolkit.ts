/** What a rule may import from `evil-hangman-lab/rules`. A rule can pass anything, so each argument is checked. */
import { graphFromEdges, type Edge, type Graph } from '../graph/graph.ts';
import { encodeSetFamily } from '../reductions/hitting-set/encoding.ts';
import type { SetFamily } from '../reductions/hitting-set/set-family.ts';
import { fewestTouchingAll, QUANTITIES } from './quantities.ts';
import { RuleError, type RuleGraph } from './rule.ts';

export const TOOLKIT_MODULE = 'evil-hangman-lab/rules';

/** A list of sets. Each is an array or a Set of strings or numbers. */
export type RuleSets = readonly (readonly (string | number)[] | ReadonlySet<string | number>)[];

const isName = (value: unknown) => typeof value === 'string' || Number.isFinite(value);
const listOf = (value: unknown): unknown[] | undefined =>
  Array.isArray(value) ? value : value instanceof Set ? [...value] : undefined;

function readSets(tool: string, given: unknown): SetFamily {
  const list = listOf(given);
  const need = `${tool} needs an array of sets, such as [['a', 'b'], ['b', 'c']]`;
  if (!list) throw new RuleError(`${need}.`);
  const numbers = new Map<string, number>();
  const sets = Array.from(list, (set, i) => {
    const members = listOf(set);
    if (!members) throw new RuleError(`${need}, but set ${i + 1} is not an array.`);
    if (members.length === 0)
      throw new RuleError(`Set ${i + 1} is empty, so ${tool} can do nothing with it.`);
    const elements: number[] = [];
    for (const member of members) {
      if (!isName(member)) {
        const advice = Array.isArray(member) ? " To name an edge by a string, write edge.join('-')." : '';
        throw new RuleError(
          `${tool} needs sets of strings or numbers, but set ${i + 1} holds something else.${advice}`,
        );
      }
      const name = `${member}`;
      elements.push(numbers.get(name) ?? numbers.set(name, numbers.size).size - 1);
    }
    return elements.sort((a, b) => a - b).filter((element, j) => element !== elements[j - 1]);
  });
  return { elements: [...numbers.keys()], sets };
}

function readGraph(tool: string, given: unknown): Graph {
  const { vertices, edges } = (given ?? {}) as Record<string, unknown>;
  if (!Array.isArray(vertices) || !Array.isArray(edges) || !vertices.every(isName)) {
    throw new RuleError(`${tool} needs a graph, as in ${tool}(graph).`);
  }
  const labels = [...new Set(vertices.map(String))];
  const numbers = new Map(labels.map((label, v) => [label, v]));
  const pairs = edges.map((edge: unknown, i): Edge => {
    const [u, v] =
      Array.isArray(edge) && edge.length === 2
        ? edge.map((end) => (isName(end) ? numbers.get(`${end}`) : undefined))
        : [];
    if (u !== undefined && v !== undefined && u !== v) return [u, v];
    throw new RuleError(`${tool} was given a graph whose edge ${i + 1} is not a pair of its vertices.`);
  });
  return graphFromEdges(labels, pairs);
}

/**
 * Spells each set as a word, so that no symbol stands twice in a column. A word's spare places hold a filler of its
 * own, such as #3.
 */
export function arrange(sets: RuleSets): string[][] {
  const family = readSets('arrange', sets);
  if (family.sets.length === 0) return [];
  const { symbols, words } = encodeSetFamily(family);
  return words.map((word) => word.map((symbol) => symbols[symbol]));
}

/** The tools that only `claim` may use, since an encoding that solves its own problem would prove nothing. */
export const SOLVERS = ['fewestTouching', ...QUANTITIES.map(({ id }) => id)];

/** Runs one of `SOLVERS`. After `deadline`, it throws `DeadlinePassed`. */
export function runSolver(tool: string, given: unknown, deadline?: number): number {
  const quantity = QUANTITIES.find(({ id }) => id === tool);
  if (!quantity) {
    const { sets, elements } = readSets(tool, given);
    return fewestTouchingAll(sets, elements.length, deadline);
  }
  const value = quantity.of(readGraph(tool, given), deadline);
  if (value !== undefined) return value;
  throw new RuleError(`A vertex has no neighbour, so ${quantity.name} does not exist.`);
}

/** The fewest symbols that touch every set. */
export const fewestTouching = (sets: RuleSets): number => runSolver('fewestTouching', sets);

const measuring =
  (id: string) =>
  (graph: Pick<RuleGraph, 'vertices' | 'edges'>): number =>
    runSolver(id, graph);

/** The fewest vertices such that every other vertex is next to one of them. */
export const dominationNumber = measuring('dominationNumber');
/** The fewest vertices such that every vertex, chosen or not, is next to one of them. */
export const totalDominationNumber = measuring('totalDominationNumber');
/** The fewest edges such that every other edge touches one of them. */
export const edgeDominationNumber = measuring('edgeDominationNumber');
/** The fewest vertices that touch every edge. */
export const vertexCoverNumber = measuring('vertexCoverNumber');
/** The most vertices of which no two are neighbours. */
export const independenceNumber = measuring('independenceNumber');
/** The most edges of which no two touch. */
export const matchingNumber = measuring('matchingNumber');
/** The number of vertices. */
export const order = measuring('order');
/** The number of edges. */
export const size = measuring('size');
