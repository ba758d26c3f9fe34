import type { Word } from '../words/dictionary.ts';

export const GREEN = 'G';
export const YELLOW = 'Y';
export const GREY = '-';

export type Mark = typeof GREEN | typeof YELLOW | typeof GREY;

/** A mark for each position, such as "--Y-G". */
export type Marking = string;

/** Greens first; then, left to right, a yellow for each guessed symbol while the secret has an unmatched copy. */
export function markingOf(guess: Word, secret: Word): Marking {
  const unmatched = secret.filter((symbol, p) => symbol !== guess[p]);
  let marking = '';
  for (let p = 0; p < guess.length; p++) {
    if (guess[p] === secret[p]) {
      marking += GREEN;
      continue;
    }
    const copy = unmatched.indexOf(guess[p]);
    marking += copy < 0 ? GREY : YELLOW;
    if (copy >= 0) unmatched[copy] = -1;
  }
  return marking;
}

export const isWin = (marking: Marking): boolean => !marking.includes(YELLOW) && !marking.includes(GREY);

/**
 * Why a tile has its colour. Green is `placed` and yellow is `elsewhere`. Grey is `absent`, or `surplus` when other
 * tiles have matched every copy of the symbol.
 */
export type Reason = 'placed' | 'elsewhere' | 'absent' | 'surplus';

export interface MarkedSymbol {
  readonly symbol: number;
  readonly mark: Mark;
  readonly reason: Reason;
  /** The green and yellow positions of this symbol in the guess. If the tile is grey, the secret has no more copies. */
  readonly matched: readonly number[];
}

/** Explains each tile's colour from the guess and its marking alone, so it reveals nothing more about the secret. */
export function tilesOf(guess: Word, marking: Marking): MarkedSymbol[] {
  return guess.map((symbol, position) => {
    const mark = marking[position] as Mark;
    const matched = [...guess.keys()].filter((p) => guess[p] === symbol && marking[p] !== GREY);
    const whyGrey = matched.length === 0 ? 'absent' : 'surplus';
    const reason = mark === GREEN ? 'placed' : mark === YELLOW ? 'elsewhere' : whyGrey;
    return { symbol, mark, reason, matched };
  });
}
