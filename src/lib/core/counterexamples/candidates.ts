/**
 * Several ways to look for a dictionary with a given gap. Each does a fixed amount of work, so the seed alone decides
 * its result.
 */
import { allWords } from '../words/dictionary.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { pick, shuffled, type Random } from '../random.ts';
import { Baiter } from './bait.ts';
import { solvedCore, sunflower, type Core } from './cores.ts';
import { checkTime, exactValue, fewestWords, type GapMeter, type Selection } from './gap.ts';
import { shrink } from './shrink.ts';
import { subsets } from './subsets.ts';

const SUNFLOWERS = 200;
const SOLVED_CORES = 5;
const LINES_PER_CORE = 24;
/** After its first find, a batch tries this many more cores in the hope of a smaller dictionary. */
const CORES_AFTER_A_FIND = 40;
const WALK_STEPS = 500;
/** The random walk solves its dictionary at every step, which takes too long with more words than this. */
const MOST_WORDS_IN_A_WALK = 20;

export class Candidates {
  tried = 0;
  bestGap = 0;
  /** The random walk's current words and their gap. */
  #walker: { words: Selection; gap: number } = { words: [], gap: 0 };
  readonly #baiter: Baiter;

  constructor(
    readonly meter: GapMeter,
    readonly gap: number,
    readonly random: Random,
    readonly onTried: () => void,
  ) {
    this.#baiter = new Baiter(meter.source, random);
  }

  /**
   * Adds bait to a batch of sunflowers (see cores.ts), and returns the smallest result. Greedy may force up to
   * `misses` misses.
   */
  fromSunflowers(misses: number): Selection | undefined {
    // Some tries aim only one above the best gap so far, so that a search that gives up can say how far it got.
    const aim = () => (this.random() < 0.2 ? Math.min(this.gap, this.bestGap + 1) : this.gap);
    const draw = () => sunflower(this.meter.source, aim() + misses, this.random);
    return this.#smallestBaited(SUNFLOWERS, draw, misses);
  }

  fromSolvedCores(misses: number): Selection | undefined {
    const least = () => Math.min(this.gap, this.bestGap + 1) + misses;
    const draw = () => solvedCore(this.meter, least(), this.gap + misses, this.random);
    return this.#smallestBaited(SOLVED_CORES, draw, misses);
  }

  /**
   * Adds, drops and swaps words at random, rarely accepting a smaller gap. It finds counterexamples without a regular
   * shape, which short lists need.
   */
  fromWalk(): Selection | undefined {
    if (fewestWords(this.gap) > MOST_WORDS_IN_A_WALK) return undefined;
    const all = allWords(this.meter.source);
    for (let step = 0; step < WALK_STEPS; step++) {
      const move = this.random();
      const rest = shuffled(this.#walker.words, this.random).slice(move < 0.6 ? 1 : 0);
      const added = move < 0.25 && rest.length > 0 ? [] : [pick(all, this.random)];
      const words = [...new Set([...added, ...rest])].slice(0, MOST_WORDS_IN_A_WALK);
      const gap = this.meter.gap(words);
      this.record(gap);
      if (gap >= this.gap) return words;
      if (gap >= this.#walker.gap || this.random() < 0.002) this.#walker = { words, gap };
    }
    return undefined;
  }

  /** Tries every selection that is large enough, smallest first. If it finds none, none exists. */
  fromAllSubsets(): Selection | undefined {
    const { source, ties, clock } = this.meter;
    // The same two solvers serve every selection, since each is a position of the source.
    const optimal = new HangmanSolver(source);
    const greedy = new HangmanSolver(source, { setter: 'greedy', ties });
    const all = shuffled(allWords(source), this.random);
    for (let size = fewestWords(this.gap); size <= all.length; size++) {
      for (const words of subsets(all, size)) {
        const value = exactValue(optimal, clock, words);
        const gap = value < this.gap ? 0 : value - exactValue(greedy, clock, words);
        this.record(gap);
        if (gap >= this.gap) return words;
      }
    }
    return undefined;
  }

  #smallestBaited(cores: number, draw: () => Core | undefined, misses: number): Selection | undefined {
    let smallest: { words: Selection; core: Core } | undefined;
    for (let left = cores; left > 0 && smallest?.words.length !== fewestWords(this.gap); left--) {
      const core = draw();
      this.record(0);
      if (!core) continue;
      const promised = core.value - misses;
      for (let line = 0; line < LINES_PER_CORE && promised >= Math.min(this.gap, this.bestGap + 1); line++) {
        const words = this.#baiter.baited(core.words, misses);
        const isBetter = words && words.length < (smallest?.words.length ?? Infinity);
        const gap = isBetter ? this.#gapFromCore(core, words) : 0;
        if (words && gap >= this.gap)
          [smallest, left] = [{ words, core }, Math.min(left, CORES_AFTER_A_FIND)];
        this.record(gap);
      }
    }
    if (!smallest) return undefined;
    const { words, core } = smallest;
    const holdsCore = (rest: Selection) => core.words.every((w) => rest.includes(w));
    return shrink(words, (rest) => holdsCore(rest) && this.#gapFromCore(core, rest) >= this.gap);
  }

  /** A lower bound on the gap of words that contain the core. It avoids solving for the optimal setter. */
  #gapFromCore(core: Core, words: Selection): number {
    return core.value - this.meter.greedy(words);
  }

  /** Counts a candidate whose gap is at least `gap`, and stops the search if time is up. */
  record(gap: number): void {
    this.tried++;
    this.bestGap = Math.max(this.bestGap, gap);
    this.onTried();
    checkTime(this.meter.clock);
  }
}
