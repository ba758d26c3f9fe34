import type { Ties } from '$lib/core/hangman/greedy';
import { counted } from '$lib/core/prose';

export const misses = (count: number): string => counted(count, 'miss', 'misses');

export const atMost = (count: number): string =>
  count === 0 ? 'no miss at all' : `at most ${misses(count)}`;

const FIRST_PATTERN =
  'the one whose pattern comes first in alphabetical order, with a blank before any letter';
const FEWEST = 'it keeps the one that shows the letter the fewest times, and of those';

/** Each of these completes the sentence "If several families are largest, …". */
export const ON_A_TIE: Record<Ties, string> = {
  alphabetical: `it keeps ${FIRST_PATTERN}`,
  fewest: `${FEWEST} ${FIRST_PATTERN}`,
  rightmost: `${FEWEST} the one with the letter furthest to the right`,
  any: 'it may keep any of them',
};
