/** What a game on the sets' words means for the sets. It is derived from the game alone, so the two always agree. */
import { isMiss } from '../../hangman/families.ts';
import type { Game } from '../../hangman/game.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { Mirror } from '../reduction.ts';
import { isFiller, ownerOf } from './encoding.ts';
import { untouched, type SetFamily } from './set-family.ts';

/** `set` holds the chosen elements, and `open` the sets that are neither touched nor struck. */
export interface SetMarks extends Mirror {
  /** The element that was the first hit. It touches its sets just as a miss does. */
  readonly hit?: number;
  /** The sets whose words were struck out by a guess of their fillers. */
  readonly struck: readonly number[];
  /** The set whose word is the secret, or could still be. */
  readonly survivor?: number;
  /** The sets whose words all fit a hit. Only an improper encoding has them. */
  readonly faulty?: readonly number[];
  /** The element that is guessed next. */
  readonly next?: number;
}

/** What these missed symbols, and then a hit, mean for the sets. */
export function marksOf(
  family: SetFamily,
  dictionary: Dictionary,
  missed: readonly number[],
  hit?: number,
): SetMarks {
  const set = missed.filter((symbol) => !isFiller(family, symbol));
  const struck = missed
    .filter((symbol) => isFiller(family, symbol))
    .map((filler) => ownerOf(dictionary, filler));
  const element = hit === undefined || isFiller(family, hit) ? undefined : hit;
  const left = untouched(family, element === undefined ? set : [...set, element]);
  return { set, hit: element, struck, open: left.filter((j) => !struck.includes(j)) };
}

/** Until the first hit, the open sets are the words left. */
export function mirrorOf(family: SetFamily, { dictionary, turns, words }: Game): SetMarks {
  const missed = turns.filter(isMiss).map(({ guess }) => guess);
  const marks = marksOf(family, dictionary, missed, turns.find((turn) => !isMiss(turn))?.guess);
  if (words.length > 1 && missed.length < turns.length) return { ...marks, faulty: words };
  return words.length === 1 && turns.length > 0 ? { ...marks, survivor: words[0] } : marks;
}
