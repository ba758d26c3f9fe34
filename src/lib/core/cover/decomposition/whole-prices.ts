import { max, sum } from 'd3-array';
import type { Clock } from '../../clock.ts';
import { Prices, SWEEPS } from '../prices.ts';
import type { SetSystem } from '../set-system.ts';

/** What one set costs. Prices are whole numbers, so that no rounding enters a proof. */
export const SET_COST = 4096;

const ROUNDS = 10;

/**
 * Gives each element a price, such that the prices in a set add up to at most `SET_COST`. Every cover then costs at
 * least the sum of all prices.
 */
export function wholePrices(system: SetSystem, clock: Clock): number[] {
  const { sets, holders } = system;
  const prices = new Prices(system);
  const state = {
    timesCovered: holders.map(() => 0),
    gain: sets.map((set) => set.length),
    open: sets.map(() => true),
  };
  for (let round = 0; round < ROUNDS; round++) {
    clock.visit(SWEEPS * holders.length);
    prices.bound(state, Infinity);
  }
  const tuned = fitted(
    system,
    holders.map((_, element) => prices.of(element)),
  );
  const even = fitted(
    system,
    holders.map(() => 1),
  );
  return sum(tuned) > sum(even) ? tuned : even;
}

/**
 * Turns rough prices into whole ones that no set exceeds. Each is scaled by its most expensive set, rounded down, and
 * then raised as far as its sets allow.
 */
function fitted({ sets, holders }: SetSystem, rough: readonly number[]): number[] {
  const worths = (prices: readonly number[]) => sets.map((set) => sum(set, (element) => prices[element]));
  const dearest = (element: number, worth: readonly number[]) =>
    max(holders[element], (set) => worth[set]) ?? 0;
  const roughWorth = worths(rough);
  const prices = rough.map((price, e) => price && Math.floor((SET_COST * price) / dearest(e, roughWorth)));
  const worth = worths(prices);
  for (const element of holders.keys()) {
    const spare = SET_COST - dearest(element, worth);
    prices[element] += spare;
    for (const set of holders[element]) worth[set] += spare;
  }
  return prices;
}
