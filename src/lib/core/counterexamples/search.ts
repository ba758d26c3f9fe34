/**
 * Finds words on which greedy, or a user's setter, forces fewer misses than the optimal one. Most results are built
 * from a hard core and some bait (see cores.ts and bait.ts). A random walk finds others, and on short lists every subset
 * is tried. Time decides only when the search stops, never what it tries, and every value comes from the exact solver.
 */
import { ascending } from 'd3-array';
import type { Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { spell, spellings, type Dictionary } from '../words/dictionary.ts';
import type { Ties } from '../hangman/greedy.ts';
import { isRule } from '../hangman/opponent.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { InputError } from '../input-error.ts';
import { MAX_CLASS_SIZE, MAX_COUNTEREXAMPLE_WORDS } from '../limits.ts';
import { counted } from '../prose.ts';
import { seededRandom } from '../random.ts';
import { RuleError } from '../rules/rule.ts';
import { RuleSetter, type Keep } from '../rules/setters/rule-setter.ts';
import { Candidates } from './candidates.ts';
import { ClassSet } from './class-set.ts';
import { forcedBy, GapMeter, selected, type Forced, type Selection } from './gap.ts';
import { shrink } from './shrink.ts';
import { describeSource, obstacle, poolOf, sizeObstacle, wordCount, type Source } from './sources.ts';

export interface SearchRequest {
  /**
   * The optimal value minus the setter's. It is met exactly if `words` or `count` is given, and is otherwise a
   * minimum.
   */
  readonly gap: number;
  readonly source: Source;
  /** How many words the result has. By default, words are removed until none can go without losing the gap. */
  readonly words?: number;
  /** Greedy's tie rule. The default is `any`, so that the gap holds under every rule. */
  readonly ties?: Ties;
  /** A setter to beat in place of greedy. */
  readonly setter?: Keep;
  readonly seed?: number;
}

export interface ClassSetRequest extends SearchRequest {
  /** How many different dictionaries, all with the same size and the same two values. */
  readonly count: number;
}

export interface SearchProgress {
  /** How many candidates have been looked at, and the largest gap proved among them. */
  readonly tried: number;
  readonly bestGap: number;
  /** How many dictionaries are ready, once a search for several has some. */
  readonly ready?: number;
}

export interface ValuedDictionary extends Forced {
  readonly dictionary: Dictionary;
  readonly optimal: number;
}

/** The JSON form of a result, which the command prints and the page exports. */
export const valuedJson = ({ dictionary, greedy, forced, optimal }: ValuedDictionary) => ({
  words: spellings(dictionary),
  ...(greedy === undefined ? { forced } : { greedy }),
  optimal,
});

interface Failure {
  readonly outcome: 'impossible' | 'gave up';
  readonly reason: string;
}

export type SearchOutcome = (({ readonly outcome: 'found' } & ValuedDictionary) | Failure) & SearchProgress;

/** A search that gave up still has the dictionaries that were ready. */
export type ClassSetOutcome = ({ readonly outcome: 'found' } | Failure) &
  SearchProgress & { readonly dictionaries: readonly ValuedDictionary[] };

export const DEFAULT_SEARCH_SECONDS = 60;
export const DEFAULT_SEED = 1;

const MILLISECONDS_BETWEEN_REPORTS = 100;
const MOST_WORDS_TO_EXHAUST = 20;
/** The time that each round spends on the value of the whole source, which is an upper bound on any gap. */
const SECONDS_PER_PROOF = 0.1;
/** How many misses the setter may force in each round, repeating in a cycle. With short words, zero is often impossible. */
const MISSES_BY_ROUND = [0, 1, 0, 2, 0, 3, 0, 4];
/** A setter that likes to miss always forces one, and each larger core costs many more calls of its rule. */
const MISSES_BY_ROUND_FOR_A_RULE = [0, 1, 0, 1, 2, 1, 0, 1, 2, 0, 1, 3];
/** Solved cores and the walk use up to 20 words, which is slow with a rule. They run once in this many rounds. */
const ROUNDS_PER_WALK_FOR_A_RULE = 25;

export function findCounterexample(request: SearchRequest, watch?: Watch<SearchProgress>): SearchOutcome {
  const { dictionaries, ...result } = find({ ...request, count: undefined }, watch);
  return result.outcome === 'found' ? { ...result, ...dictionaries[0] } : result;
}

export const findCounterexamples = (
  request: ClassSetRequest,
  watch?: Watch<SearchProgress>,
): ClassSetOutcome => find(request, watch);

export const describeProgress = ({ tried, bestGap, ready }: SearchProgress): string =>
  ready
    ? `Found ${counted(ready, 'dictionary', 'dictionaries')} so far.`
    : `Tried ${counted(tried, 'dictionary', 'dictionaries')}. The largest gap so far is ${bestGap}.`;

function demandWholeNumber(name: string, value: number | undefined, most = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= most)) return;
  const range = most === Infinity ? 'of at least 1' : `from 1 to ${most}`;
  throw new InputError(`The ${name} must be a whole number ${range}, not ${value}.`);
}

function find(
  {
    gap,
    source,
    words,
    count,
    ties = 'any',
    setter: keep,
    seed = DEFAULT_SEED,
  }: SearchRequest & { count?: number },
  { timeLimit = DEFAULT_SEARCH_SECONDS, onProgress }: Watch<SearchProgress> = {},
): ClassSetOutcome {
  demandWholeNumber('gap', gap);
  demandWholeNumber('number of words', words, MAX_COUNTEREXAMPLE_WORDS);
  demandWholeNumber('number of dictionaries', count, MAX_CLASS_SIZE);
  const clock = new Clock(timeLimit);
  const setter = keep ? new RuleSetter(keep) : ties;
  let search: Search | undefined;
  let nextReport = 0;
  function progress(found = search?.found.length): SearchProgress {
    const { tried = 0, bestGap = 0 } = search?.candidates ?? {};
    const ready = count && found;
    return { tried, bestGap, ...(ready ? { ready } : {}) };
  }
  function report(): void {
    if (Date.now() < nextReport) return;
    nextReport = Date.now() + MILLISECONDS_BETWEEN_REPORTS;
    onProgress?.(progress());
  }

  const verdict = clock.enforce(() => {
    const pool = poolOf(source);
    const reason =
      obstacle(source, pool, gap, setter) ?? (words && sizeObstacle(source, gap, setter, words, count));
    if (reason) return { reason };
    const candidates = new Candidates(new GapMeter(pool, setter, clock), gap, seededRandom(seed), report);
    search = new Search(candidates, pool.words.length === wordCount(source));
    return { reason: search.run(words, count) };
  });
  if (verdict?.reason)
    return { outcome: 'impossible', reason: verdict.reason, dictionaries: [], ...progress() };

  const dictionaries: ValuedDictionary[] = [];
  const isConfirmed = clock.enforce(() => {
    if (!search) return false;
    // The meter has no time limit: the search's clock may have run out, and it has solved these words once already.
    const meter = new GapMeter(search.candidates.meter.source, setter, new Clock());
    for (const each of search.found) dictionaries.push(confirmed(meter, each, gap));
    return true;
  });
  const soFar = progress(dictionaries.length);
  if (verdict && isConfirmed) return { outcome: 'found', dictionaries, ...soFar };
  const outlook = prospect({ gap, words, count }, soFar.bestGap, dictionaries.length);
  const reason = `The search gave up after ${counted(timeLimit, 'second')} among ${describeSource(source)}. ${outlook}`;
  return { outcome: 'gave up', reason, dictionaries, ...soFar };
}

function prospect(
  { gap, words, count = 1 }: Pick<Partial<ClassSetRequest>, 'words' | 'count'> & { gap: number },
  bestGap: number,
  ready: number,
): string {
  if (ready > 0) return `It had ${ready} of the ${count} dictionaries, and more may exist.`;
  if (bestGap < gap) return `A gap of ${gap} may still exist.`;
  return words
    ? `A gap of ${gap} exists, but none was found on exactly ${words} words. Try another number of words.`
    : `A gap of ${gap} exists, but shrinking its words takes longer.`;
}

/**
 * One search. Its methods run until they have an answer or time is up. If they return a string, it says why nothing
 * can be found.
 */
class Search {
  #smallest: Selection | undefined;
  #set: ClassSet | undefined;
  #wholeSolver: HangmanSolver | undefined;
  #mayBeTooEasy = true;

  /**
   * `isWhole` says whether the candidates draw on every word of the source. Only then can the search prove that no
   * result exists.
   */
  constructor(
    readonly candidates: Candidates,
    readonly isWhole: boolean,
  ) {}

  get found(): Selection[] {
    return this.#set?.members ?? (this.#smallest ? [this.#smallest] : []);
  }

  run(size?: number, count?: number): string | undefined {
    if (size) return this.#fill(size, count ?? 1);
    const words = this.#anyWords();
    if (typeof words === 'string') return words;
    const { meter, gap, fewestWords } = this.candidates;
    this.#smallest = shrink(words, (rest) => rest.length >= fewestWords && meter.gap(rest) >= gap);
    return count ? this.#fill(this.#smallest.length, count) : undefined;
  }

  #anyWords(): Selection | string {
    const { candidates } = this;
    const size = candidates.meter.source.words.length;
    const [cycle, roundsPerWalk] = isRule(candidates.meter.setter)
      ? [MISSES_BY_ROUND_FOR_A_RULE, ROUNDS_PER_WALK_FOR_A_RULE]
      : [MISSES_BY_ROUND, 1];
    for (let round = 0; ; round++) {
      const misses = cycle[round % cycle.length];
      const answer = candidates.fromSunflowers(misses) ?? this.#whyTooEasy();
      if (answer) return answer;
      if (this.isWhole && size <= MOST_WORDS_TO_EXHAUST) {
        return (
          candidates.fromAllSubsets() ??
          `No selection from these ${size} words has a gap of ${candidates.gap}: all were checked.`
        );
      }
      if ((round + 1) % roundsPerWalk > 0) continue;
      const words = candidates.fromSolvedCores(misses) ?? candidates.fromWalk();
      if (words) return words;
    }
  }

  #fill(size: number, count: number): string | undefined {
    const set = (this.#set = new ClassSet(this.candidates, size, count));
    if (this.#smallest) set.offer(this.#smallest);
    while (!set.isFull) {
      if (this.isWhole && set.isWorthExhausting) return set.exhaust();
      set.extend();
      const reason = this.candidates.bestGap < this.candidates.gap && this.#whyTooEasy();
      if (reason) return reason;
    }
    return undefined;
  }

  #whyTooEasy(): string | undefined {
    if (!this.isWhole || !this.#mayBeTooEasy) return undefined;
    const { meter, gap } = this.candidates;
    this.#wholeSolver ??= new HangmanSolver(meter.source);
    const timeLimit = Math.min(SECONDS_PER_PROOF, meter.clock.secondsLeft);
    const { lower, upper } = this.#wholeSolver.value(undefined, { timeLimit });
    this.#mayBeTooEasy = lower < gap;
    if (upper >= gap) return undefined;
    return `Even on all ${counted(meter.source.words.length, 'word')} no setter forces ${counted(gap, 'miss', 'misses')}, and fewer words never force more.`;
  }
}

function confirmed(meter: GapMeter, selection: Selection, gap: number): ValuedDictionary {
  const { source, setter } = meter;
  const words = selection.toSorted((a, b) =>
    ascending(spell(source, source.words[a]), spell(source, source.words[b])),
  );
  const [forced, optimal] = [meter.forced(words), meter.optimal(words)];
  if (optimal - forced < gap) {
    throw isRule(setter)
      ? new RuleError('keep changed its answers during the search. It must decide from its arguments alone.')
      : new Error(`The solver does not confirm a gap of ${gap}.`);
  }
  return { dictionary: selected(source, words), ...forcedBy(setter, forced), optimal };
}
