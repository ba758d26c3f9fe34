/** Minimum set cover, a component at a time. docs/solver.md gives an account of the methods and their order. */
import { ascending, max, sum } from 'd3-array';
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { MAX_REDUCED_NODES } from '../limits.ts';
import { CoverSearch } from './cover-search.ts';
import { passes } from './decomposition/passes.ts';
import { nodeCount } from './incidence.ts';
import { reduceToKernel, type Kernel } from './kernel.ts';
import { PartSearch, type Allowance } from './part-search.ts';
import { Part } from './part.ts';
import { componentsOf, greedyCover, type SetSystem } from './set-system.ts';

export interface Cover extends Bounds {
  /** The best cover found, ascending. Its size is `upper`. */
  readonly sets: readonly number[];
}

/**
 * Branch and bound runs alone for this many steps, over all components, before other methods join in. Exercises,
 * slides and figures show the covers that it finds in that time, so lowering the number could change what a seed
 * gives.
 */
const HEAD_START = 2_000_000;
/** After the head start is used up, each further component still gets this many steps, which solves a small one. */
const LATER_HEAD_START = 20_000;

/**
 * Each component starts from a greedy cover, which is then improved. Listing a cover of a huge system is slow, so
 * `onProgress` gets a function that does it.
 */
export function smallestCover(
  system: SetSystem,
  clock: Clock,
  onProgress?: (size: Bounds, cover: () => number[]) => void,
  headStart: Allowance = { steps: HEAD_START },
): Cover {
  const settled: number[] = [];
  const parts: Part[] = [];
  const cover = () =>
    parts
      .flatMap(({ bestSoFar, component }) => bestSoFar.map((set) => component.setIds[set]))
      .concat(settled)
      .sort(ascending);
  let [lower, upper] = [0, 0];
  const report = (raisedBy: number, loweredBy: number) => {
    lower += raisedBy;
    upper -= loweredBy;
    onProgress?.(bounds(lower, upper), cover);
  };
  let hasFirstBounds = false;
  clock.enforce(() => {
    // There may be a million components, so only those that need a search are kept.
    for (const component of componentsOf(system)) {
      const best = greedyCover(component);
      // If one set covers everything, greedy finds it. So a greedy cover of one or two sets is a smallest one.
      const least = best.length <= 2 ? best.length : new CoverSearch(component).lowerBound();
      if (least < best.length) parts.push(new Part(component, best, least, report));
      else for (const set of best) settled.push(component.setIds[set]);
    }
    parts.sort((a, b) => a.component.holders.length - b.component.holders.length);
    hasFirstBounds = true;
    lower = settled.length + sum(parts, (part) => part.lower);
    upper = settled.length + sum(parts, (part) => part.upper);
    report(0, 0);
    for (const part of parts) solve(part, clock, headStart);
  });
  if (!hasFirstBounds) return unsearchedCover(system);
  // A search that was cut off may have found a cover and not yet counted it.
  const sets = cover();
  return { ...bounds(lower, sets.length), sets };
}

/** A greedy cover, and the bound that no set covers more than the largest does. */
function unsearchedCover(system: SetSystem): Cover {
  const sets = greedyCover(system).sort(ascending);
  const largest = max(system.sets, (set) => set.length) || 1;
  return { ...bounds(Math.ceil(system.holders.length / largest), sets.length), sets };
}

/** The best cover found, under the name that problems about graphs and sets give it. */
export interface Found extends Bounds {
  readonly set: readonly number[];
}

export interface CoverWatch extends Watch {
  /** Called whenever the bounds narrow, with a solution of size `upper`. */
  readonly onSolution?: (found: Found) => void;
}

/** `smallestCover` for a caller who limits and follows the search. */
export function watchedCover(system: SetSystem, { timeLimit, onProgress, onSolution }: CoverWatch): Found {
  const { sets, ...size } = smallestCover(system, new Clock(timeLimit), (soFar, cover) => {
    onProgress?.(soFar);
    onSolution?.({ ...soFar, set: cover() });
  });
  return { ...size, set: sets };
}

/**
 * Runs the search alone first, then applies the reduction rules, and then lets the search and dynamic programming
 * take turns.
 */
function solve(part: Part, clock: Clock, headStart: Allowance): void {
  const search = new PartSearch(part, clock);
  headStart.steps = Math.max(headStart.steps, LATER_HEAD_START);
  if (search.solves(headStart)) return;

  const nodes = nodeCount(part.component);
  const kernel = nodes <= MAX_REDUCED_NODES ? reduceToKernel(part.component, clock) : undefined;
  if (kernel && nodeCount(kernel) < nodes) return solveByKernel(part, kernel, clock, headStart);

  const owed = { steps: 0 };
  for (const steps of passes(part, clock)) {
    owed.steps += steps;
    if (search.solves(owed)) return;
  }
  search.solves({ steps: Infinity });
}

/** No rule applies to a kernel's components, so this recurses only once. */
function solveByKernel(part: Part, kernel: Kernel, clock: Clock, headStart: Allowance): void {
  const { taken, setIds } = kernel;
  const whole = (sets: readonly number[]) => taken.concat(sets.map((set) => setIds[set]));
  const onProgress = ({ lower, upper }: Bounds, cover: () => number[]) => {
    part.pending = () => whole(cover());
    part.narrow(taken.length + lower, taken.length + upper);
    // The part may already have better bounds than the kernel, so it can be solved before the kernel is.
    if (part.isSolved) clock.stop();
  };
  const { sets } = smallestCover(kernel, clock, onProgress, headStart);
  part.offer(whole(sets));
  part.pending = undefined;
  // The part can be unsolved here only because time ran out.
  if (!part.isSolved) clock.stop();
}
