/** Sets over the elements 0 … n − 1, each element in at least one set. */
export interface SetSystem {
  /** The elements of each set. */
  readonly sets: readonly (readonly number[])[];
  /** The sets that hold each element. */
  readonly holders: readonly (readonly number[])[];
}

export function setSystem(holders: readonly (readonly number[])[], setCount: number): SetSystem {
  // Allocate each array at its final size, since a small array that grows takes several times the memory.
  const sizes = Array<number>(setCount).fill(0);
  for (const list of holders) for (const set of list) sizes[set]++;
  const sets = sizes.map((size) => Array<number>(size));
  for (let element = holders.length - 1; element >= 0; element--) {
    for (const set of holders[element]) sets[set][--sizes[set]] = element;
  }
  return { sets, holders };
}

/**
 * A part of a system that shares no set with the rest, with its own numbering. Its set s is set `setIds[s]` of the
 * whole.
 */
export interface Component extends SetSystem {
  readonly setIds: readonly number[];
}

export function* componentsOf({ sets, holders }: SetSystem): Generator<Component, void> {
  const reached = holders.map(() => false);
  const localId = sets.map(() => -1);
  for (const root of holders.keys()) {
    if (reached[root]) continue;
    reached[root] = true;
    const elements = [root];
    const setIds: number[] = [];
    for (const element of elements) {
      for (const set of holders[element]) {
        if (localId[set] >= 0) continue;
        localId[set] = setIds.push(set) - 1;
        for (const other of sets[set]) {
          if (!reached[other]) elements.push(other);
          reached[other] = true;
        }
      }
    }
    const localHolders = elements.map((element) => holders[element].map((set) => localId[set]));
    yield { sets: setSystem(localHolders, setIds.length).sets, holders: localHolders, setIds };
  }
}

/** Keeps taking a set that covers the most new elements, in linear time. */
export function greedyCover({ sets, holders }: SetSystem): number[] {
  const gain = sets.map((set) => set.length);
  const covered = holders.map(() => false);
  // Sets are grouped by the gain they last had, and moved when that turns out to be outdated.
  const byGain: number[][] = [];
  const file = (set: number) => (byGain[gain[set]] ??= []).push(set);
  for (const set of sets.keys()) file(set);
  const cover = [];
  for (let best = byGain.length - 1; best > 0; best--) {
    for (const set of byGain[best] ?? []) {
      if (gain[set] < best) {
        file(set);
        continue;
      }
      cover.push(set);
      for (const element of sets[set]) {
        if (!covered[element]) for (const holder of holders[element]) gain[holder]--;
        covered[element] = true;
      }
    }
  }
  return cover;
}
