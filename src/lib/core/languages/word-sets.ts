/**
 * Sets of equally long words, as the states of one minimal acyclic automaton. Equal sets are one number, so a
 * word with a million derivations is stored once, and a set is counted without being listed.
 */
import { sum } from 'd3-array';

/** Sets of equally long words, none of them empty. */
export interface SetAlgebra<Words> {
  ofSymbols(labels: readonly string[]): Words;
  union(sets: readonly Words[]): Words;
  /** Each word of `left` followed by each of `right`. */
  product(left: Words, right: Words): Words;
  size(set: Words): number;
}

/**
 * Represents a set only by a lower bound on how many of its words begin with each symbol, so its sizes are lower
 * bounds too.
 */
export function lowerCounts(spend: (steps: number) => void): SetAlgebra<ReadonlyMap<string, number>> {
  const size = (set: ReadonlyMap<string, number>) => (spend(set.size), sum(set.values()));
  return {
    size,
    ofSymbols: (labels) => new Map(labels.map((label) => [label, 1])),
    union(sets) {
      const counts = new Map<string, number>();
      for (const set of sets) {
        spend(set.size);
        for (const [label, count] of set) counts.set(label, Math.max(count, counts.get(label) ?? 0));
      }
      return counts;
    },
    product(left, right) {
      const endings = size(right);
      return new Map(Array.from(left, ([label, count]) => [label, count * endings]));
    },
  };
}

/** A first symbol, and the set of what may follow it. */
type Branch = readonly [label: string, rest: number];

/** The set that holds only the empty word. */
const END = 0;

export class WordSets implements SetAlgebra<number> {
  readonly #branches: (readonly Branch[])[] = [[]];
  readonly #sizes = [1];
  readonly #byBranches = new Map<string, number>();
  readonly #unions = new Map<string, number>();
  readonly #products = new Map<string, number>();

  /** `spend` is called with the steps of all work done, and may throw to stop it. */
  constructor(private readonly spend: (steps: number) => void) {}

  size(set: number): number {
    return this.#sizes[set];
  }

  ofSymbols(labels: readonly string[]): number {
    return this.#set([...new Set(labels)].sort().map((label) => [label, END]));
  }

  union(sets: readonly number[]): number {
    const distinct = [...new Set(sets)].sort((a, b) => a - b);
    if (distinct.length === 1) return distinct[0];
    return remembered(this.#unions, distinct.join(), () => {
      const branches = distinct.flatMap((set) => this.#branches[set]);
      this.spend(branches.length);
      const rests = new Map<string, number[]>();
      for (const [label, rest] of branches) remembered(rests, label, () => []).push(rest);
      const sorted = [...rests].sort(([a], [b]) => (a < b ? -1 : 1));
      return this.#set(sorted.map(([label, parts]) => [label, this.union(parts)]));
    });
  }

  product(left: number, right: number): number {
    if (left === END) return right;
    return remembered(this.#products, `${left} ${right}`, () =>
      this.#set(this.#branches[left].map(([label, rest]) => [label, this.product(rest, right)])),
    );
  }

  words(set: number): string[][] {
    const words: string[][] = [];
    const prefix: string[] = [];
    const walk = (from: number) => {
      if (from === END) words.push([...prefix]);
      for (const [label, rest] of this.#branches[from]) {
        prefix.push(label);
        walk(rest);
        prefix.pop();
      }
    };
    walk(set);
    return words;
  }

  #set(branches: readonly Branch[]): number {
    this.spend(branches.length);
    return remembered(this.#byBranches, JSON.stringify(branches), () => {
      this.#sizes.push(sum(branches, ([, rest]) => this.#sizes[rest]));
      return this.#branches.push(branches) - 1;
    });
  }
}

export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = compute()));
  return value;
}
