import type { Dictionary } from '../words/dictionary.ts';
import type { Family } from './families.ts';

/** A setter of the user's own. Its answer must depend only on the words left and the guess. */
export interface OwnSetter {
  /** The one of `families` that it keeps. They are all the families of `guess`, in any order. */
  answer<F extends Family>(dictionary: Dictionary, guess: number, families: readonly F[]): F;
}
