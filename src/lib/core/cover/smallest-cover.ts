import { sum } from 'd3-array';
import { bounds, type Bounds } from '../bounds.ts';
import type { Clock } from '../clock.ts';
import { CoverSearch } from './cover-search.ts';
import { componentsOf, greedyCover, type SetSystem } from './set-system.ts';

export interface Cover extends Bounds {
  /** The best cover found, ascending. Its size is `upper`. */
  readonly sets: readonly number[];
}

/** Minimum set cover, a component at a time: each starts from a greedy cover, which the search improves. */
export function smallestCover(system: SetSystem, clock: Clock, onProgress?: (size: Bounds) => void): Cover {
  const parts = componentsOf(system)
    .sort((a, b) => a.holders.length - b.holders.length)
    .map((component) => {
      const search = new CoverSearch(component);
      return { search, setIds: component.setIds, least: search.lowerBound(), best: greedyCover(component) };
    });
  let lower = sum(parts, (part) => part.least);
  let upper = sum(parts, (part) => part.best.length);
  const report = () => onProgress?.(bounds(lower, upper));

  report();
  clock.run(() => {
    for (const part of parts) {
      if (part.least === part.best.length) continue;
      for (const cover of part.search.covers(() => part.best.length - 1, clock)) {
        upper -= part.best.length - cover.length;
        part.best = cover;
        report();
        if (cover.length === part.least) break;
      }
      lower += part.best.length - part.least;
      if (part.best.length > part.least) report();
    }
  });
  const sets = parts.flatMap(({ best, setIds }) => best.map((set) => setIds[set]));
  return { ...bounds(lower, upper), sets: sets.sort((a, b) => a - b) };
}
