import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** A source of numbers in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // Nearby seeds of a linear congruential generator start alike, so spread them first.
  const spread = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return randomLcg(((spread ^ (spread >>> 13)) >>> 0) / 2 ** 32);
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

export const shuffled = <T>(items: readonly T[], random: Random): T[] => shuffler(random)([...items]);
