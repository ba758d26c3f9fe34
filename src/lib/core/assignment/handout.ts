/** What a course's handout fixes, and so what a test may hold against a program. */
import { TIE_RULES, TIES, type TieRule } from '../hangman/greedy.ts';

/** A tie rule that prefers the fewest positions revealed, and leaves any further tie open. */
export const FEWEST_THEN_ANY = 'fewest-then-any';

/** The tie rules for which cases can be made. A handout with no tie rule uses only the fair cases. */
export const TEST_TIES = [...TIE_RULES, FEWEST_THEN_ANY] as const;
export type TestTies = (typeof TEST_TIES)[number];

export const HANDOUT_TIES = [...TIES, FEWEST_THEN_ANY] as const;
export type HandoutTies = (typeof HANDOUT_TIES)[number];

/** Whether the rule always leaves exactly one family. */
export const isWholeRule = (ties: HandoutTies): ties is TieRule => ties !== 'any' && ties !== FEWEST_THEN_ANY;

/** What a test can ask of a program beside its pattern: the misses so far, or the words left. */
export type Tally = 'misses' | 'words';
