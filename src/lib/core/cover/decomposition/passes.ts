/** Passes of the dynamic programme with ever larger tables, each over the best decomposition found so far. */
import type { Clock } from '../../clock.ts';
import { MAX_DECOMPOSED_NODES } from '../../limits.ts';
import { incidenceOf, nodeCount } from '../incidence.ts';
import type { Part } from '../part.ts';
import { DynamicProgramme, MOST_ROOM } from './dynamic-programme.ts';
import { decompositions, type TreeDecomposition } from './tree-decomposition.ts';
import { wholePrices } from './whole-prices.ts';

const FIRST_ROWS = 128;
const GROWTH = 4;
const ORDERS_PER_PASS = 4;
/** The approximate cost of trying one elimination order, for each node. */
const STEPS_PER_NODE = 20;
/** The approximate cost of starting, which is mostly the time to compile this code. */
const STEPS_TO_BEGIN = 150_000;

/** With this much work in an average bag, the programme and the search get equally many steps. */
const EVEN_WORK = 100_000;
/**
 * Limits on how many steps the search gets for each step of the dynamic programme. Random graphs have wide
 * decompositions, so the search gets nearly all of their time.
 */
const [FEWEST_SEARCH_STEPS, MOST_SEARCH_STEPS] = [1 / 8, 128];

function searchStepsPerStep(best: TreeDecomposition | undefined): number {
  const work = best ? best.work / best.bags.length : Infinity;
  return Math.max(FEWEST_SEARCH_STEPS, Math.min(MOST_SEARCH_STEPS, work / EVEN_WORK));
}

/** Narrows the bounds of `part`. It often yields the number of steps that the search may take before it resumes. */
export function* passes(part: Part, clock: Clock): Generator<number, void> {
  const { component } = part;
  const nodes = nodeCount(component);
  if (nodes > MAX_DECOMPOSED_NODES) return;
  const candidates = decompositions(incidenceOf(component), clock);
  let best: TreeDecomposition | undefined;
  let prices: number[] | undefined;
  for (let rows = FIRST_ROWS; rows <= MOST_ROOM.rows; rows *= GROWTH) {
    for (let i = 0; i < ORDERS_PER_PASS; i++) {
      const { value: next } = candidates.next();
      if (next && next.work < (best?.work ?? Infinity)) best = next;
    }
    const rate = searchStepsPerStep(best);
    yield rate * (ORDERS_PER_PASS * STEPS_PER_NODE * nodes + (rows === FIRST_ROWS ? STEPS_TO_BEGIN : 0));
    if (!best) continue;
    // The first pass has found a good cover. If the full tables seem to fit in memory, skip the sizes in between.
    if (prices && best.rows <= MOST_ROOM.rows) rows = MOST_ROOM.rows;

    prices ??= wholePrices(component, clock);
    const pass = new DynamicProgramme(best.bags, prices).pass(part.upper, { ...MOST_ROOM, rows }, clock);
    let turn = pass.next();
    for (; !turn.done; turn = pass.next()) yield rate * turn.value;
    if (!turn.value) return;
    part.offer(turn.value.cover);
    part.narrow(turn.value.least);
    yield 0;
  }
}
