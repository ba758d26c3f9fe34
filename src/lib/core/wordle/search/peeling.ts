/**
 * A lower bound for dictionaries whose words have little in common. Let the setter answer each guess with a marking
 * chosen in advance, the commonest. Then each guess peels off a fixed set of words, whenever it is made, and the
 * guesses before the last must peel off every word but one. That fails if even the largest sets are too small.
 */
import type { MarkingTable, Words } from './marking-table.ts';

/** Some of `words` that `budget` guesses cannot win, if the bound finds any. Other guesses must not split `words`. */
export function unpeelable(
  table: MarkingTable,
  words: Words,
  guesses: Uint16Array,
  budget: number,
): Words | undefined {
  const { markings, size } = table;
  const answers = commonestMarkings(table, words, guesses);

  // The bound is sharpest on the words that fewest guesses peel off, so it is tried on ever more of those.
  const keys = new Int32Array(words.length);
  for (let j = 0; j < words.length; j++) {
    const row = words[j] * size;
    let peelers = 0;
    for (let i = 0; i < guesses.length; i++) peelers += +(markings[row + guesses[i]] !== answers[i]);
    keys[j] = peelers * size + words[j];
  }
  keys.sort();

  const peeledBy = new Uint16Array(guesses.length);
  // So many guesses peel off more than c words. The best budget − 1 guesses count once for each c they pass.
  const passing = new Uint16Array(words.length);
  const core = [];
  let mostPeeled = 0;
  for (let j = 0; j < keys.length && mostPeeled < words.length - 1; j++) {
    const w = keys[j] % size;
    core.push(w);
    for (let i = 0; i < guesses.length; i++) {
      if (markings[w * size + guesses[i]] !== answers[i] && ++passing[peeledBy[i]++] < budget) mostPeeled++;
    }
    if (mostPeeled < core.length - 1) return core.sort((a, b) => a - b);
  }
  return undefined;
}

function commonestMarkings(
  { markings, size }: MarkingTable,
  words: Words,
  guesses: Uint16Array,
): Uint16Array {
  const tally = new Uint16Array(size);
  const commonest = new Uint16Array(guesses.length);
  for (let i = 0; i < guesses.length; i++) {
    const guess = guesses[i];
    let most = 0;
    for (let j = 0; j < words.length; j++) {
      const marking = markings[words[j] * size + guess];
      if (++tally[marking] > most) {
        most++;
        commonest[i] = marking;
      }
    }
    for (let j = 0; j < words.length; j++) tally[markings[words[j] * size + guess]] = 0;
  }
  return commonest;
}
