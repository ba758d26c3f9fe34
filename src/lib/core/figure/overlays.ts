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
    const shared = longestShared(
      known.map(({ item }) => item),
      items,
    );
    merged = [];
    let [taken, passed] = [0, 0];
    // What has gone stands before what replaces it, so that the source reads in the order of the talk.
    for (const [i, place] of [...shared, [items.length, known.length]]) {
      const added = items.slice(taken, i).map((item) => ({ item, shownAt: [step] }));
      known.at(place)?.shownAt.push(step);
      merged.push(...known.slice(passed, place), ...added, ...known.slice(place, place + 1));
      [taken, passed] = [i + 1, place + 1];
    }
  }
  const runs: Run<Item>[] = [];
  for (const { item, shownAt } of merged) {
    const run = runs.at(-1);
    if (run?.shownAt.join() === shownAt.join()) run.items.push(item);
    else runs.push({ items: [item], shownAt });
  }
  return runs;
}

type Places = readonly [inNext: number, inKnown: number];

/** A longest common subsequence, by Hunt and Szymanski's method. Each pair is one item's two places. */
function longestShared<Item>(known: readonly Item[], next: readonly Item[]): Places[] {
  interface Link {
    readonly pair: Places;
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
  const shared: Places[] = [];
  for (let link = ends.at(-1); link; link = link.before) shared.push(link.pair);
  return shared.reverse();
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

/** Lines that `command` shows at some of `count` steps. Beamer's handout has one page for them all: the last. */
export const onSteps = (
  command: string,
  shownAt: readonly number[],
  count: number,
  lines: readonly string[],
): string[] => [
  `\\${command}<${overlaySpecification(shownAt, count)}${shownAt.includes(count - 1) ? '' : '|handout:0'}>{%`,
  ...indented(lines),
  '}%',
];

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
