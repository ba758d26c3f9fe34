import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** A source of numbers in [0, 1). */
export type Random = () => number;

/** The generator's first state. Nearby seeds of a linear congruential generator start alike, so they are spread. */
export function firstState(seed: number): number {
  const spread = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return (spread ^ (spread >>> 13)) >>> 0;
}

export const seededRandom = (seed: number): Random => randomLcg(firstState(seed) / 2 ** 32);

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

export const shuffled = <T>(items: readonly T[], random: Random): T[] => shuffler(random)([...items]);
