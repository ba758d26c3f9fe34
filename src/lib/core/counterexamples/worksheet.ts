/** What a worksheet asks about a counterexample, and what its key answers. */
import { sort } from 'd3-array';
import { Clock } from '../clock.ts';
import { randomFor } from '../exercises/seed.ts';
import { isMiss } from '../hangman/families.ts';
import { newGame } from '../hangman/game.ts';
import type { Ties } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { InputError } from '../input-error.ts';
import { spell, type Dictionary } from '../words/dictionary.ts';
import { Candidates } from './candidates.ts';
import { anotherLike } from './class-set.ts';
import { explainForcing, type Forcing } from './forcing.ts';
import { GapMeter, selected, type Selection } from './gap.ts';
import { holdGreedy, usefulSplits, type Holding, type Split } from './holding.ts';
import { DEFAULT_SEARCH_SECONDS, DEFAULT_SEED, findCounterexamples, type SearchRequest } from './search.ts';
import { describeSource, poolOf } from './sources.ts';

export interface Worksheet {
  readonly dictionary: Dictionary;
  readonly greedy: number;
  readonly optimal: number;
  readonly ties: Ties;
  /** The families of a common letter: if possible, one that does not give away how to beat greedy. */
  readonly warmUp: Split;
  readonly holding: Holding;
  /**
   * The argument that the optimal setter forces more misses. If no short one is found, it proves fewer than `optimal`
   * or is absent.
   */
  readonly forcing?: Forcing;
}

export function worksheetOf(dictionary: Dictionary, ties: Ties): Worksheet {
  const optimalSolver = new HangmanSolver(dictionary);
  const greedySolver = new HangmanSolver(dictionary, { setter: 'greedy', ties });
  const [greedy, optimal] = [greedySolver.value().lower, optimalSolver.value().lower];
  if (greedy === optimal) {
    throw new InputError(
      'Greedy does as well as any setter on these words, so there is nothing to ask about.',
    );
  }
  const [holding, forcing] = [holdGreedy(greedySolver), explainForcing(optimalSolver)];
  const [warmUp] = sort(
    usefulSplits(newGame(dictionary), ties),
    ({ guess }) => holding.openings.includes(guess),
    ({ answers }) => answers.find(isMiss)?.words.length ?? 0,
  );
  return { dictionary, ties, greedy, optimal, warmUp, holding, forcing };
}

export interface WorksheetOrder {
  /** The students' names. An empty list gives one page with room to write a name. */
  readonly names: readonly string[];
  /** Either one dictionary for everyone, or a search that finds one for each name. */
  readonly words: { readonly dictionary: Dictionary; readonly ties: Ties } | Omit<SearchRequest, 'setter'>;
  readonly side: 'sheet' | 'key';
}

export interface WorksheetPage {
  readonly worksheet: Worksheet;
  readonly name?: string;
  /** The settings that, with the name, give this page again. */
  readonly settings?: string;
}

function describeSettings({ gap, words, ties, seed, source }: SearchRequest): string {
  return `Gap ${gap}, ${words ?? 'a few'} words, from ${describeSource(source)}, ties ${ties}, seed ${seed}`;
}

/**
 * Gives a name its dictionary. The settings alone fix a model, and so everyone's size and values; the name seeds the
 * search for words like it. Running out of time is an error, and never gives other words.
 */
function dictionaryByName(request: Required<Pick<SearchRequest, 'ties' | 'seed'>> & SearchRequest) {
  const result = findCounterexamples({ ...request, count: 1 });
  if (result.outcome !== 'found') throw new InputError(result.reason);
  const pool = poolOf(request.source);
  const places = new Map(pool.words.map((word, w) => [`${word}`, w]));
  const model = result.dictionaries[0].dictionary.words.flatMap((word) => places.get(`${word}`) ?? []);
  return (name: string): Dictionary => {
    const clock = new Clock(DEFAULT_SEARCH_SECONDS);
    const random = randomFor(name, `worksheet ${request.seed}`);
    const candidates = new Candidates(new GapMeter(pool, request.ties, clock), request.gap, random, () => {});
    let words: Selection | undefined;
    clock.run(() => (words = anotherLike(candidates, model)));
    if (!words) {
      throw new InputError(
        `No words were found for ${name} in ${DEFAULT_SEARCH_SECONDS} seconds. Try a smaller gap, or another number of words.`,
      );
    }
    return selected(
      pool,
      sort(words, (w) => spell(pool, pool.words[w])),
    );
  };
}

export function makeWorksheets({ names, words, side }: WorksheetOrder): WorksheetPage[] {
  if ('dictionary' in words) {
    const worksheet = worksheetOf(words.dictionary, words.ties);
    return side === 'key' || names.length === 0
      ? [{ worksheet }]
      : names.map((name) => ({ worksheet, name }));
  }
  const request = { ...words, ties: words.ties ?? 'any', seed: words.seed ?? DEFAULT_SEED };
  const [dictionaryFor, settings] = [dictionaryByName(request), describeSettings(request)];
  return names.map((name) => ({ worksheet: worksheetOf(dictionaryFor(name), request.ties), name, settings }));
}
