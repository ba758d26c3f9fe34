/**
 * The standard reduction rules of set cover, applied until none applies. They keep the size of a smallest cover.
 *
 * 1. The only set of an element is taken.
 * 2. A set that lies within another is dropped, since the other does at least as well.
 * 3. An element is dropped if it is in every set of another, since covering the other covers it too.
 */
import { bisectLeft, range } from 'd3-array';
import type { Clock } from '../clock.ts';
import { incidenceOf } from './incidence.ts';
import { setSystem, type Component, type SetSystem } from './set-system.ts';

/**
 * What remains after the rules. A smallest cover of it, together with the sets in `taken`, is a smallest cover of the
 * whole.
 */
export interface Kernel extends Component {
  readonly taken: readonly number[];
}

export function reduceToKernel(system: SetSystem, clock: Clock): Kernel {
  const { setCount, neighbours } = incidenceOf(system);
  const degree = Int32Array.from(neighbours, (list) => list.length);
  const isGone = new Uint8Array(neighbours.length);
  const remains = (node: number) => !isGone[node];
  const taken: number[] = [];
  // A rule can newly apply only to a node that has lost a neighbour, so only those are queued again.
  const isWaiting = new Uint8Array(neighbours.length).fill(1);
  let waiting = range(neighbours.length);

  function drop(node: number): void {
    isGone[node] = 1;
    for (const other of neighbours[node]) {
      degree[other]--;
      if (!isWaiting[other]) waiting.push(other);
      isWaiting[other] = 1;
    }
  }

  const areAdjacent = (a: number, b: number) => neighbours[a][bisectLeft(neighbours[a], b)] === b;

  function applyRules(node: number): void {
    const own = neighbours[node].filter(remains);
    const isSet = node < setCount;
    clock.visit(neighbours[node].length);
    if (own.length === 0) return drop(node);
    if (!isSet && own.length === 1) {
      taken.push(own[0]);
      return neighbours[own[0]].filter(remains).forEach(drop);
    }
    const rarest = own.reduce((a, b) => (degree[b] < degree[a] ? b : a));
    clock.visit(neighbours[rarest].length);
    for (const other of neighbours[rarest]) {
      if (other === node || isGone[other] || degree[other] < own.length) continue;
      if (!own.every((neighbour) => areAdjacent(other, neighbour))) continue;
      if (isSet) return drop(node);
      drop(other);
    }
  }

  while (waiting.length > 0) {
    const round = waiting;
    waiting = [];
    for (const node of round) {
      isWaiting[node] = 0;
      if (remains(node)) applyRules(node);
    }
  }

  const setIds = range(setCount).filter(remains);
  const holders = range(setCount, neighbours.length)
    .filter(remains)
    .map((element) => neighbours[element].filter(remains).map((set) => bisectLeft(setIds, set)));
  return { ...setSystem(holders, setIds.length), setIds, taken };
}
