import { range } from 'd3';

/** More would seldom fit above a line, its reason and its example. */
const EARLIER_LINES = 2;

/** The earlier lines to keep on a slide beside line `at`: all that it cites, and then the latest. */
export function earlierLines(cites: readonly number[], at: number): number[] {
  const wanted = new Set([...cites, ...range(at).reverse()]);
  return [...wanted].slice(0, Math.max(EARLIER_LINES, new Set(cites).size)).sort((a, b) => a - b);
}
