import { cross, greatest } from 'd3-array';
import type { Graph } from '../../../graph/graph.ts';
import type { Example } from '../../argument.ts';
import { playUntilHit } from '../../guesses.ts';
import { bestSolution } from '../../hitting-set/arguments/example.ts';
import { encodedDictionary, swapNeighbours, type Encoding } from '../encoding.ts';
import { encodingOf } from './example.ts';

const SWAPS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

/**
 * Swaps two letters in one word of a proper encoding. If it can, it picks a swap whose clash comes up in the game of
 * Lemma 10.
 */
export function brokenEncoding(example: Example<Graph>): Encoding {
  const [{ instance }, solution] = [example, bestSolution(example)];
  const proper = encodingOf(example);
  const holdersOfTheHit = instance.neighbours[solution[solution.length - 1]];
  const swapped = cross(holdersOfTheHit, SWAPS, (v, [i, j]) => swapNeighbours(proper, v, i, j));
  const wordsLeft = (encoding: Encoding) =>
    playUntilHit(encodedDictionary(instance, encoding), solution).words.length;
  return greatest(swapped, wordsLeft) ?? proper;
}
