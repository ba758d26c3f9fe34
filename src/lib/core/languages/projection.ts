import { visible, type Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { MAX_PROJECTED_WORDS } from '../limits.ts';
import { formatNumber } from '../prose.ts';

/** L ∩ Σᵏ: a language's words of one length (Section 5). */
export interface Projection {
  /** The words known to belong. Absent if there are none. */
  readonly dictionary?: Dictionary;
  /** How many strings were neither accepted nor rejected. If there are any, the dictionary may be incomplete. */
  readonly unknownCount: number;
  /** The first few of those strings. */
  readonly unknown: readonly (readonly string[])[];
  /** Whether the time limit left some strings untried. */
  readonly isCutShort?: boolean;
  /** Why the language surely has no word of this length. */
  readonly whyEmpty?: string;
}

export function requireFewWords(count: number, length: number): void {
  if (count <= MAX_PROJECTED_WORDS) return;
  throw new InputError(
    `The language has more than ${formatNumber(MAX_PROJECTED_WORDS)} words of length ${length}, which is the limit. Choose a shorter length or fewer symbols.`,
  );
}

/** "abba", or "12 7 3" when some symbol is longer than a character. */
export const spellLabels = (labels: readonly string[]): string =>
  labels.map(visible).join(labels.every((label) => [...label].length === 1) ? '' : ' ') || 'ε';
