/** A tree decomposition of a connected incidence graph, with a bag for each node in an order of elimination. */
import type { Clock } from '../../clock.ts';
import { seededRandom } from '../../random.ts';
import type { Incidence } from '../incidence.ts';
import { leastDegreeOrder, sweepOrder } from './orders.ts';

/** A bag's nodes must fit in two 32-bit integers. */
const MAX_WIDTH = 63;
/** Joining two branches looks at every pair of their rows, so it is worthwhile only up to this width. */
const MAX_BRANCHING_WIDTH = 24;
/** Each further node on a border multiplies the rows of its table by about this, as measured on grids. */
const ROWS_PER_NODE = 1.55;

export interface Bag {
  /** The node that is eliminated at this bag, and so appears in no later one. */
  readonly node: number;
  /** Its neighbours that are eliminated after it. */
  readonly later: readonly number[];
  /** The bag's other nodes, which it shares with its parent. */
  readonly border: readonly number[];
  readonly children: readonly Bag[];
}

export interface TreeDecomposition {
  /** Each bag comes after its children, so the root is last. */
  readonly bags: readonly Bag[];
  /**
   * Estimates that assume no pruning: `rows` is the size of the largest table, and `work` is the number of pairs of
   * rows to join.
   */
  readonly rows: number;
  readonly work: number;
}

export function decompose(
  { setCount, neighbours }: Incidence,
  order: readonly number[],
  clock: Clock,
): TreeDecomposition | undefined {
  const place = new Int32Array(order.length);
  order.forEach((node, i) => (place[node] = i));
  const childrenOf = order.map((): Bag[] => []);
  const lastBag = new Int32Array(order.length).fill(-1);
  const rowsOf = new Float64Array(order.length);
  const bags = [];
  let [mostRows, work] = [0, 0];
  for (const node of order) {
    const later = neighbours[node].filter((other) => place[other] > place[node]);
    // Put the largest table first, so that each of the others is joined to it.
    const children = childrenOf[node].sort((a, b) => rowsOf[b.node] - rowsOf[a.node]);
    const border: number[] = [];
    const widen = (nodes: readonly number[]) => {
      for (const other of nodes) {
        if (other !== node && lastBag[other] !== node) border.push(other);
        lastBag[other] = node;
      }
    };
    let rows = 1;
    const join = (otherRows: number) => {
      work += rows * otherRows;
      rows = Math.min(rows * otherRows, ROWS_PER_NODE ** border.length);
    };
    for (const child of children) {
      widen(child.border);
      join(rowsOf[child.node]);
    }
    widen(later);
    join(node < setCount ? 2 : 1 + later.length);
    clock.visit(border.length);
    if (border.length > MAX_WIDTH) return undefined;
    mostRows = Math.max(mostRows, rows);
    rowsOf[node] = rows;
    // Copying drops each array's spare capacity, which would be most of a narrow decomposition's memory.
    const bag = { node, later: later.slice(), border: border.slice(), children: children.slice() };
    children.length = 0;
    bags.push(bag);
    if (border.length > 0) childrenOf[border.reduce((a, b) => (place[b] < place[a] ? b : a))].push(bag);
  }
  return { bags, rows: mostRows, work };
}

/**
 * Yields decompositions for one elimination order after another, without end. It yields undefined for an order that
 * is too wide.
 */
export function* decompositions(
  graph: Incidence,
  clock: Clock,
): Generator<TreeDecomposition | undefined, never> {
  const random = seededRandom(1);
  const anySet = () => Math.floor(random() * graph.setCount);
  let isBranchingTried = false;
  let start = 0;
  for (let sweeps = 1; ; sweeps++) {
    const order = sweepOrder(graph, start, MAX_WIDTH, random, clock);
    yield order && decompose(graph, order, clock);
    // A sweep ends at a far corner of the graph, which is a good place to start the next one.
    start = (sweeps % 2 === 1 ? order?.findLast((node) => node < graph.setCount) : undefined) ?? anySet();
    if (isBranchingTried) continue;
    isBranchingTried = true;
    const branching = leastDegreeOrder(graph, MAX_BRANCHING_WIDTH, clock);
    yield branching && decompose(graph, branching, clock);
  }
}
