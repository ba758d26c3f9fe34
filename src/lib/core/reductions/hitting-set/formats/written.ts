/** A set as it is written, before its elements are numbered. */
import type { Entry } from '../../../text/doubts.ts';

export interface WrittenSet extends Entry {
  /** The set's own name, as in "S1 = {a, b}". */
  readonly name?: string;
  readonly isBracketed: boolean;
}

export const EMPTY_SET = 'this set is empty, so no element can touch it.';
