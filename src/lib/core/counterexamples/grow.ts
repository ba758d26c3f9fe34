/**
 * Ways to bring a counterexample to an exact size and exact values. Each does a fixed amount of work, as in
 * candidates.ts.
 */
import { allWords } from '../words/dictionary.ts';
import { pick, shuffled } from '../random.ts';
import type { Candidates } from './candidates.ts';
import type { Selection } from './gap.ts';

/** `grow` gives up after this many words in a row have been rejected. */
const MOST_REFUSALS = 400;
const SWAPS = 200;

/**
 * Adds words to `start` until there are `size`, aiming for exactly `forced` misses and exactly the
 * requested gap. A word is rejected if it raises either value too far. If it gets stuck, it returns the words so far.
 */
export function grow(candidates: Candidates, start: Selection, size: number, forced: number): Selection {
  const { meter, gap, random } = candidates;
  const fits = (words: Selection) => {
    const isWithin = (value: number, aim: number) => (words.length < size ? value <= aim : value === aim);
    return isWithin(meter.forced(words), forced) && isWithin(meter.optimal(words), forced + gap);
  };
  let words = start;
  let refusals = 0;
  for (const word of shuffled(allWords(meter.source), random)) {
    if (words.length >= size || refusals === MOST_REFUSALS) break;
    if (words.includes(word)) continue;
    candidates.record(0);
    if (fits([...words, word])) [words, refusals] = [[...words, word], 0];
    else refusals++;
  }
  return words;
}

/**
 * Swaps one word at a time, rarely accepting a larger `distance`. `found` is the last selection visited whose
 * distance is 0.
 */
export function swapWords(
  candidates: Candidates,
  start: Selection,
  distance: (words: Selection) => number,
): { reached: Selection; found?: Selection } {
  const { meter, random } = candidates;
  const all = allWords(meter.source);
  let at = { words: start, distance: distance(start) };
  let found: Selection | undefined;
  for (let swap = 0; swap < SWAPS; swap++) {
    candidates.record(0);
    const word = pick(all, random);
    if (at.words.includes(word)) continue;
    const words = at.words.with(Math.floor(random() * start.length), word);
    const next = { words, distance: distance(words) };
    if (next.distance <= at.distance || random() < 0.002) at = next;
    if (at.distance === 0) found = at.words;
  }
  return { reached: at.words, found };
}
