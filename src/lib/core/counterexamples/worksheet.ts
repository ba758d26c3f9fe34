/** What a worksheet asks about a counterexample, and what its key answers. */
import { sort } from 'd3-array';
import { isMiss } from '../hangman/families.ts';
import { newGame } from '../hangman/game.ts';
import type { Ties } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { InputError } from '../input-error.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { explainForcing, type Forcing } from './forcing.ts';
import { holdGreedy, usefulSplits, type Holding, type Split } from './holding.ts';
import { findCounterexamples, type SearchRequest, type ValuedDictionary } from './search.ts';

export interface Worksheet extends ValuedDictionary {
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
  /** Either one dictionary for everyone, or a search that finds a different one for each student. */
  readonly words: { readonly dictionary: Dictionary; readonly ties: Ties } | SearchRequest;
  readonly side: 'sheet' | 'key';
}

export interface WorksheetPage {
  readonly worksheet: Worksheet;
  readonly name?: string;
  /** Which dictionary of the class set this page uses, counted from 1. It matches a sheet to its answer key. */
  readonly origin?: { readonly number: number; readonly seed?: number };
}

export function makeWorksheets({ names, words, side }: WorksheetOrder): WorksheetPage[] {
  if ('dictionary' in words) {
    const worksheet = worksheetOf(words.dictionary, words.ties);
    return side === 'key' || names.length === 0
      ? [{ worksheet }]
      : names.map((name) => ({ worksheet, name }));
  }
  const result = findCounterexamples({ ...words, count: names.length });
  if (result.outcome !== 'found') throw new InputError(result.reason);
  return result.dictionaries.map(({ dictionary }, i) => ({
    worksheet: worksheetOf(dictionary, words.ties ?? 'any'),
    name: names[i],
    origin: { number: i + 1, seed: words.seed },
  }));
}
