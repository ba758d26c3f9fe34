/**
 * Records which sets each row of the tables has chosen. A choice is a number: `NOTHING`, `only(set)`, or the index of
 * a pair of earlier choices. Rows share most of their earlier choices, so this takes far less memory than keeping the
 * old tables.
 */
export const NOTHING = 0;
export const only = (set: number): number => ~set;

export class SetChoices {
  /** Pair p is at 2p and 2p + 1. Pair 0 is not used. */
  #pairs = new Int32Array(2048);
  #count = 1;

  /** Returns the choice that combines `a` and `b`. Call `makeRoom` first. */
  union(a: number, b: number): number {
    if (a === NOTHING || b === NOTHING) return a + b;
    this.#pairs[2 * this.#count] = a;
    this.#pairs[2 * this.#count + 1] = b;
    return this.#count++;
  }

  setsOf(choice: number): number[] {
    const sets = [];
    const pending = [choice];
    for (const next of pending) {
      if (next < 0) sets.push(~next);
      else if (next > 0) pending.push(this.#pairs[2 * next], this.#pairs[2 * next + 1]);
    }
    return sets;
  }

  /**
   * Makes room for `unions` more calls of `union`, by dropping the pairs that no row uses. `renumber` must replace
   * each row's choice c by `image(c)`. Returns false if more than `most` pairs would be needed.
   */
  makeRoom(unions: number, most: number, renumber: (image: (choice: number) => number) => void): boolean {
    const pairs = this.#pairs;
    if (2 * (this.#count + unions) <= pairs.length) return true;
    // An entry is first set to 1 if its pair is in use, and later to the pair's new index.
    const places = new Int32Array(this.#count);
    const mark = (choice: number) => {
      if (choice > 0) places[choice] = 1;
      return choice;
    };
    const moved = (choice: number) => (choice > 0 ? places[choice] : choice);
    renumber(mark);
    for (let pair = places.length - 1; pair > 0; pair--) {
      if (!places[pair]) continue;
      mark(pairs[2 * pair]);
      mark(pairs[2 * pair + 1]);
    }
    this.#count = 1;
    for (let pair = 1; pair < places.length; pair++) {
      if (places[pair]) places[pair] = this.union(moved(pairs[2 * pair]), moved(pairs[2 * pair + 1]));
    }
    renumber(moved);

    // Leave at least half of the array free, so that this work is seldom repeated.
    const needed = 2 * (this.#count + unions);
    if (2 * needed <= pairs.length) return true;
    if (needed > most) return false;
    this.#pairs = new Int32Array(2 * Math.min(2 * needed, most));
    this.#pairs.set(pairs.subarray(0, 2 * this.#count));
    return true;
  }
}
