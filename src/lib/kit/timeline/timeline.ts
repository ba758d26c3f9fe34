/** Something that a stepper, arrow keys or a clicker can move through. */
export interface Timeline {
  /** From 0 to `last`. */
  step: number;
  readonly last: number;
  /** Adds a step after the last one, if that is possible. */
  readonly extend?: () => void;
  /** Drops the user's own moves, and goes back to the prepared ones. */
  forget?(): void;
}

export const canAdvance = (timeline: Timeline): boolean =>
  timeline.step < timeline.last || timeline.extend !== undefined;

export function advance(timeline: Timeline): void {
  if (timeline.step < timeline.last) timeline.step++;
  else timeline.extend?.();
}

export function retreat(timeline: Timeline): void {
  if (timeline.step > 0) timeline.step--;
}

/** A timeline that passes everything on to whichever timeline `current` returns at the time. */
export const following = (current: () => Timeline): Timeline => ({
  get step() {
    return current().step;
  },
  set step(step) {
    current().step = step;
  },
  get last() {
    return current().last;
  },
  get extend() {
    return current().extend;
  },
});
