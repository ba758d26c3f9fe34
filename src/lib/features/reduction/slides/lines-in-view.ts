import { range } from 'd3';

/** More would not fit above a line and its reason. */
const MOST_EARLIER_LINES = 3;

/** The earlier lines to keep on a slide beside line `at`: those that it cites, and then the latest. */
export function earlierLines(cites: readonly number[], at: number): number[] {
  const wanted = new Set([...cites, ...range(at).reverse()]);
  return [...wanted].slice(0, MOST_EARLIER_LINES).sort((a, b) => a - b);
}
