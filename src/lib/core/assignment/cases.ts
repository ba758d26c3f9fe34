/** A test case is a few words and guesses. What it expects and catches is found by running setters on it. */
import type { Dictionary } from '../hangman/dictionary.ts';
import { familiesOf } from '../hangman/families.ts';
import type { Game } from '../hangman/game.ts';
import { greedyOrder, type TieRule } from '../hangman/greedy.ts';
import {
  faultsUnder,
  faultySetter,
  greedySetter,
  run,
  turnsReproduced,
  type Fault,
  type Observation,
} from './setters.ts';

export interface Script {
  readonly dictionary: Dictionary;
  /** All different. */
  readonly guesses: readonly number[];
}

export interface TestCase extends Script {
  readonly name: string;
  readonly purpose: string;
  /** No turn has two largest families, so every tie rule expects the same. */
  readonly fair: boolean;
  readonly catches: readonly Fault[];
}

export interface Suite {
  readonly ties: TieRule;
  readonly seed: number;
  readonly cases: readonly TestCase[];
  /** The cases that the search did not find in these words. */
  readonly missing: readonly string[];
}

export const expectedTrace = ({ dictionary, guesses }: Script, ties: TieRule): Game[] =>
  run(greedySetter(ties), dictionary, guesses);

export function isTied(game: Game, guess: number): boolean {
  const [first, second] = greedyOrder(familiesOf(game.dictionary, game.words, guess));
  return first.words.length === second?.words.length;
}

export function isFair(script: Script): boolean {
  const trace = expectedTrace(script, 'alphabetical');
  return !script.guesses.some((guess, turn) => isTied(trace[turn], guess));
}

/** The first turn, from 0, in which a program with the fault fails. Its word count is not used: few print it. */
export function failingTurn(script: Script, fault: Fault, ties: TieRule): number | undefined {
  const trace = expectedTrace(script, ties);
  const expected = script.guesses.map((guess, turn): Observation => ({
    guess,
    mask: trace[turn + 1].mask,
    cost: trace[turn + 1].misses - trace[turn].misses,
  }));
  const passed = turnsReproduced(faultySetter(fault, ties), script.dictionary, expected);
  return passed < expected.length ? passed : undefined;
}

export const catches = (script: Script, fault: Fault, ties: TieRule): boolean =>
  failingTurn(script, fault, ties) !== undefined;

export const testCase = (name: string, purpose: string, script: Script, ties: TieRule): TestCase => ({
  name,
  purpose,
  ...script,
  fair: isFair(script),
  catches: faultsUnder(ties).filter((fault) => catches(script, fault, ties)),
});
