import type { Component } from './set-system.ts';

/** One component of a cover problem, with the best cover and bounds found for it so far. */
export class Part {
  readonly component: Component;
  /** The smallest cover found so far. */
  best: readonly number[];
  lower: number;
  /** This equals the size of `best`, except while a smaller cover has been found but not yet passed to `offer`. */
  upper: number;
  /** Makes that smaller cover. */
  pending?: () => readonly number[];
  readonly #onNarrow: (raisedBy: number, loweredBy: number) => void;

  constructor(
    component: Component,
    best: readonly number[],
    lower: number,
    onNarrow: (raisedBy: number, loweredBy: number) => void,
  ) {
    this.component = component;
    this.best = best;
    this.lower = lower;
    this.upper = best.length;
    this.#onNarrow = onNarrow;
  }

  get isSolved(): boolean {
    return this.lower === this.upper;
  }

  /** A cover of size `upper`. */
  get bestSoFar(): readonly number[] {
    return this.pending && this.upper < this.best.length ? this.pending() : this.best;
  }

  /** Keeps each bound only if it is better. */
  narrow(lower: number, upper = this.upper): void {
    const raisedBy = Math.max(0, lower - this.lower);
    const loweredBy = Math.max(0, this.upper - upper);
    this.lower += raisedBy;
    this.upper -= loweredBy;
    if (raisedBy + loweredBy > 0) this.#onNarrow(raisedBy, loweredBy);
  }

  /** Keeps a cover only if it is smaller. */
  offer(cover: readonly number[] | undefined): void {
    if (!cover || cover.length >= this.best.length) return;
    this.best = cover;
    this.narrow(this.lower, cover.length);
  }
}
