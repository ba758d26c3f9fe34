/**
 * Few misses and short words allow only few words. Under a fixed plan the answers decide the guesses, so no two words
 * get the same run of answers. This is the project's own working.
 */
import { range, sum } from 'd3-array';
import { positionsOf } from './families.ts';
import { play, type Game } from './game.ts';

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** The ways to share out `length` positions among `hits` turns, so that each turn shows at least one. */
const sharings = (length: number, hits: number): number =>
  sum(range(hits + 1), (idle) => (-1) ** idle * choose(hits, idle) * (hits - idle) ** length);

/** How many runs of answers spell a word of this length with at most this many misses. With more words, W > misses. */
export const mostWords = (length: number, misses: number): number =>
  sum(range(1, length + 1), (hits) => sharings(length, hits) * choose(misses + hits, hits));

/** Finishes a game in which one word is left, by guessing its hidden letters from the left. */
export function spelledOut(game: Game): Game {
  const hidden = game.mask.indexOf(null);
  if (hidden < 0) return game;
  const word = game.dictionary.words[game.words[0]];
  return spelledOut(play(game, { guess: word[hidden], positions: positionsOf(word, word[hidden]) }));
}

/** The turn, counted from 1, in which each position of a finished game was shown. It tells the whole run of answers. */
export const turnsShown = ({ mask, turns }: Game): number[] =>
  mask.map((_, p) => 1 + turns.findIndex(({ positions }) => positions.includes(p)));

/** The misses in a game whose positions were shown in these turns: every other turn before the last is one. */
export const missesOf = (shown: readonly number[]): number => Math.max(...shown) - new Set(shown).size;
