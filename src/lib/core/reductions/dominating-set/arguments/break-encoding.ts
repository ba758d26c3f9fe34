import { cross, greatest } from 'd3-array';
import { playUntilHit } from '../../guesses.ts';
import { encodedDictionary, swapNeighbours, type Encoding } from '../encoding.ts';
import { encodingOf, type SolvedGraph } from './example.ts';

const SWAPS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

/**
 * Swaps two letters in one word of a proper encoding. If it can, it picks a swap whose clash comes up in the game of
 * Lemma 10.
 */
export function brokenEncoding(example: SolvedGraph): Encoding {
  const { instance, smallest } = example;
  const proper = encodingOf(example);
  const holdersOfTheHit = instance.neighbours[smallest[smallest.length - 1]];
  const swapped = cross(holdersOfTheHit, SWAPS, (v, [i, j]) => swapNeighbours(proper, v, i, j));
  const wordsLeft = (encoding: Encoding) =>
    playUntilHit(encodedDictionary(instance, encoding), smallest).words.length;
  return greatest(swapped, wordsLeft) ?? proper;
}
