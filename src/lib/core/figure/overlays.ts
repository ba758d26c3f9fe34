/** Beamer's overlays. Whatever stays from one step of a slide to the next is written only once. */
import { bisector, group } from 'd3-array';

/** Neighbouring items that are shown at the same steps, which count from 0. */
export interface Run<Item> {
  readonly items: Item[];
  readonly shownAt: readonly number[];
}

/** One list from which each step's list can be read, in its own order. */
export function mergeSteps<Item>(steps: readonly (readonly Item[])[]): Run<Item>[] {
  let merged: { item: Item; shownAt: number[] }[] = [];
  for (const [step, items] of steps.entries()) {
    const known = merged;
    let passed = 0;
    merged = [];
    const kept = longestShared(
      known.map(({ item }) => item),
      items,
    );
    for (const [i, item] of items.entries()) {
      const place = kept.get(i);
      if (place === undefined) merged.push({ item, shownAt: [step] });
      else {
        known[place].shownAt.push(step);
        while (passed <= place) merged.push(known[passed++]);
      }
    }
    // What has gone stands before what replaces it, so that the source reads in the order of the talk.
    const lastKept = Math.max(-1, ...kept.keys());
    merged.splice(merged.length - (items.length - 1 - lastKept), 0, ...known.slice(passed));
  }
  const runs: Run<Item>[] = [];
  for (const { item, shownAt } of merged) {
    const run = runs.at(-1);
    if (run?.shownAt.join() === shownAt.join()) run.items.push(item);
    else runs.push({ items: [item], shownAt });
  }
  return runs;
}

/** A longest common subsequence, by Hunt and Szymanski's method. It maps places in `next` to places in `known`. */
function longestShared<Item>(known: readonly Item[], next: readonly Item[]): Map<number, number> {
  interface Link {
    readonly pair: [inNext: number, inKnown: number];
    readonly before?: Link;
  }
  const places = group(known.keys(), (place) => known[place]);
  const ends: Link[] = [];
  const placeOfEnd = bisector((link: Link) => link.pair[1]);
  for (const [i, item] of next.entries()) {
    for (const place of places.get(item)?.toReversed() ?? []) {
      const length = placeOfEnd.left(ends, place);
      ends[length] = { pair: [i, place], before: ends[length - 1] };
    }
  }
  const shared = new Map<number, number>();
  for (let link = ends.at(-1); link; link = link.before) shared.set(...link.pair);
  return shared;
}

/** Steps 0, 1, 2 and 4 of five are "1-3,5-". A range stays open at the end, so that a step can be added to the slide. */
export function overlaySpecification(shownAt: readonly number[], count: number): string {
  return shownAt
    .filter((step) => !shownAt.includes(step - 1))
    .map((first) => {
      let last = first;
      while (shownAt.includes(last + 1)) last++;
      return last === count - 1 ? `${first + 1}-` : last === first ? first + 1 : `${first + 1}-${last + 1}`;
    })
    .join(',');
}

/** Lines of LaTeX that are shown only at some of `count` steps. */
export const onSteps = (shownAt: readonly number[], count: number, lines: readonly string[]): string[] =>
  shownAt.length === count
    ? [...lines]
    : [`\\only<${overlaySpecification(shownAt, count)}>{%`, ...indented(lines), '}%'];

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
