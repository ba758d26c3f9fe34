/**
 * Several ways to look for a dictionary with a given gap. Each does a fixed amount of work, so the seed alone decides
 * its result.
 */
import { allWords } from '../words/dictionary.ts';
import { isRule, solverAgainst } from '../hangman/opponent.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { pick, shuffled, type Random } from '../random.ts';
import { Baiter } from './bait.ts';
import { lookalikes, solvedCore, sunflower, type Core } from './cores.ts';
import { checkTime, exactValue, fewestWords, type GapMeter, type Selection } from './gap.ts';
import { shrink } from './shrink.ts';
import { subsets } from './subsets.ts';

const SUNFLOWERS = 200;
/** Bait is made for greedy, so a user's setter gets only a taste of it. */
const SUNFLOWERS_FOR_A_RULE = 12;
/** How many sunflowers a batch climbs from, and how many changes it tries on each. */
const CLIMBS = 3;
const STEPS_PER_CLIMB = 40;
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

  get fewestWords(): number {
    return fewestWords(this.gap, this.meter.setter);
  }

  /**
   * Adds bait to a batch of sunflowers (see cores.ts), and returns the smallest result. The setter may force up to
   * `misses` misses.
   */
  fromSunflowers(misses: number): Selection | undefined {
    // Some tries aim only one above the best gap so far, so that a search that gives up can say how far it got.
    const aim = () => (this.random() < 0.2 ? Math.min(this.gap, this.bestGap + 1) : this.gap);
    const draw = () => sunflower(this.meter.source, aim() + misses, this.random);
    if (!isRule(this.meter.setter)) return this.#smallestBaited(SUNFLOWERS, draw, misses);
    return this.#smallestBaited(SUNFLOWERS_FOR_A_RULE, draw, misses) ?? this.#climbed(draw, misses);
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
    if (this.fewestWords > MOST_WORDS_IN_A_WALK) return undefined;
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
    const { source, setter, clock } = this.meter;
    // The same two solvers serve every selection, since each is a position of the source.
    const optimal = new HangmanSolver(source);
    const heuristic = solverAgainst(source, setter);
    const all = shuffled(allWords(source), this.random);
    for (let size = this.fewestWords; size <= all.length; size++) {
      for (const words of subsets(all, size)) {
        const value = exactValue(optimal, clock, words);
        const gap = value < this.gap ? 0 : value - exactValue(heuristic, clock, words);
        this.record(gap);
        if (gap >= this.gap) return words;
      }
    }
    return undefined;
  }

  /**
   * Finds bait for a setter of which nothing is known. It changes the words beside a core at random, and keeps each
   * change after which the setter forces no more than before.
   */
  #climbed(draw: () => Core, misses: number): Selection | undefined {
    const { meter, random } = this;
    for (let drawn = 0, climbs = 0; drawn < SUNFLOWERS && climbs < CLIMBS; drawn++) {
      const core = draw();
      this.record(0);
      if (core.value - misses < Math.min(this.gap, this.bestGap + 1)) continue;
      climbs++;
      let at: { bait: Selection; gap: number } = { bait: [], gap: 0 };
      let alike: Selection = [];
      for (let step = 0; step < STEPS_PER_CLIMB; step++) {
        // Words that look alike make up a family, which can outweigh the core.
        if (step % 6 === 0) {
          const model = random() < 0.5 ? undefined : pick([...core.words, ...at.bait], random);
          alike = lookalikes(meter.source, random, model).words;
        }
        const dropped = at.bait.length > core.words.length + 1 ? 2 : Math.floor(random() * 2);
        const words = [
          ...new Set([...core.words, ...shuffled(at.bait, random).slice(dropped), pick(alike, random)]),
        ];
        const gap = this.#gapFromCore(core, words);
        this.record(gap);
        if (gap >= this.gap) return this.#shrunkTo(core, words);
        if (gap >= at.gap) at = { bait: words.slice(core.words.length), gap };
        if (gap >= core.value - misses) break;
      }
    }
    return undefined;
  }

  #smallestBaited(cores: number, draw: () => Core | undefined, misses: number): Selection | undefined {
    let smallest: { words: Selection; core: Core } | undefined;
    for (let left = cores; left > 0 && smallest?.words.length !== this.fewestWords; left--) {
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
    return smallest && this.#shrunkTo(smallest.core, smallest.words);
  }

  #shrunkTo(core: Core, words: Selection): Selection {
    const holdsCore = (rest: Selection) => core.words.every((w) => rest.includes(w));
    return shrink(words, (rest) => holdsCore(rest) && this.#gapFromCore(core, rest) >= this.gap);
  }

  /** A lower bound on the gap of words that contain the core. It avoids solving for the optimal setter. */
  #gapFromCore(core: Core, words: Selection): number {
    return core.value - this.meter.forced(words);
  }

  /** Counts a candidate whose gap is at least `gap`, and stops the search if time is up. */
  record(gap: number): void {
    this.tried++;
    this.bestGap = Math.max(this.bestGap, gap);
    this.onTried();
    checkTime(this.meter.clock);
  }
}
