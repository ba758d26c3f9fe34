import type { MarkingTable, Words } from './marking-table.ts';

/** A larger position is ranked on this many of its words, evenly spread. */
export const SAMPLE_SIZE = 128;

/** Sorts `guesses` by how many pairs of words they confuse, and feasible ones first among equals. */
export function rankGuesses({ markings, size }: MarkingTable, words: Words, guesses: Uint16Array): void {
  const count = Math.min(words.length, SAMPLE_SIZE);
  const rows = new Int32Array(count).map((_, j) => words[Math.floor((j * words.length) / count)] * size);
  const tally = new Uint16Array(size);
  const isFeasible = new Uint8Array(size);
  for (const w of words) isFeasible[w] = 1;
  const keys = new Int32Array(guesses.length);
  for (let i = 0; i < guesses.length; i++) {
    const guess = guesses[i];
    let pairs = 0;
    for (let j = 0; j < count; j++) pairs += tally[markings[rows[j] + guess]]++;
    for (let j = 0; j < count; j++) tally[markings[rows[j] + guess]] = 0;
    keys[i] = (2 * pairs + 1 - isFeasible[guess]) * size + guess;
  }
  keys.sort();
  for (let i = 0; i < guesses.length; i++) guesses[i] = keys[i] % size;
}
