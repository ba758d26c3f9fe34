/** Any text is a seed. Changing anything here would change every student's exercises. */
import { seededRandom, type Random } from '../random.ts';
import { normalised } from '../text/letters.ts';

/**
 * Ignores letter case, spacing and a spreadsheet's separators, so that a name gives the same exercises however it is
 * typed.
 */
export const plainSeed = (seed: string): string =>
  normalised(seed, 'NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[\s,;"]+/g, ' ')
    .trim();

/** Each exercise has its own stream, so that adding one leaves the others as they are. The hash is FNV-1a. */
export function randomFor(seed: string, exercise: string): Random {
  let hash = 0x811c9dc5;
  for (const character of `${exercise}:${plainSeed(seed)}`) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return seededRandom(hash);
}
