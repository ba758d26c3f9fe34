/**
 * Finds groups of words that differ in one position only, such as batch, catch and hatch. They make natural
 * dictionaries hard.
 */
import type { Dictionary } from '../../words/dictionary.ts';
import type { Words } from './traits.ts';

const FEWEST_WORDS = 3;

/** Numbers the distinct keys in the order in which they first appear. */
function numbered(count: number, keyOf: (i: number) => number): Int32Array {
  const seen = new Map<number, number>();
  const ids = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const key = keyOf(i);
    ids[i] = seen.get(key) ?? seen.set(key, seen.size).size - 1;
  }
  return ids;
}

/** Numbers the distinct prefixes: word w's first p symbols get `ids[p][w]`. */
function prefixIds({ words, symbols }: Dictionary, positions: readonly number[]): Int32Array[] {
  const ids: Int32Array[] = [new Int32Array(words.length)];
  for (const p of positions.slice(0, -1)) {
    const shorter = ids[ids.length - 1];
    ids.push(numbered(words.length, (w) => shorter[w] * symbols.length + words[w][p]));
  }
  return ids;
}

export class OnePositionApart {
  /** The groups that each word is in. */
  readonly #groupsOf: number[][];
  readonly #tally: Int32Array;

  constructor(dictionary: Dictionary) {
    const { words } = dictionary;
    const positions = [...words[0].keys()];
    const before = prefixIds(dictionary, positions);
    const after = prefixIds(dictionary, positions.toReversed()).reverse();
    this.#groupsOf = words.map(() => []);
    for (const p of positions) {
      const ids = numbered(words.length, (w) => before[p][w] * words.length + after[p][w]);
      const sizes = new Int32Array(words.length);
      ids.forEach((id) => sizes[id]++);
      ids.forEach((id, w) => {
        if (sizes[id] >= FEWEST_WORDS) this.#groupsOf[w].push(p * words.length + id);
      });
    }
    this.#tally = new Int32Array(positions.length * words.length);
  }

  /** The groups that contain more than `most` of `words`, largest first. */
  over(most: number, words: Words): Words[] {
    const tally = this.#tally;
    for (const w of words) for (const r of this.#groupsOf[w]) tally[r]++;
    const groups: number[][] = [];
    const found: number[] = [];
    for (const w of words) {
      for (const r of this.#groupsOf[w]) {
        // Once a group is listed, its count is replaced by its index, stored as a negative number.
        if (tally[r] > most) {
          tally[r] = -groups.push([]);
          found.push(r);
        }
        if (tally[r] < 0) groups[-tally[r] - 1].push(w);
        else tally[r] = 0;
      }
    }
    for (const r of found) tally[r] = 0;
    return groups.sort((a, b) => b.length - a.length);
  }
}
