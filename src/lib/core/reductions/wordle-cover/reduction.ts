import { bounds } from '../../bounds.ts';
import type { WordleGame } from '../../wordle/game.ts';
import type { SetFamily } from '../hitting-set/set-family.ts';
import type { Reduction } from '../reduction.ts';
import { coverEncoding, coverMirror, smallestAlmostCover, type CoverMirror } from './encoding.ts';

/** Wordle's Theorem 1: Almost Set Cover, to Wordle. */
export const wordleCover: Reduction<SetFamily, WordleGame, CoverMirror> = {
  quantity: { name: 'c', tex: 'c' },
  solve(family) {
    const set = smallestAlmostCover(family);
    return { ...bounds(set.length, set.length), set };
  },
  encode: (family) => coverEncoding(family).dictionary,
  valueFor: (c) => bounds(c + 1, c + 1),
  mirror: (family, game) => coverMirror(family, coverEncoding(family), game),
};
