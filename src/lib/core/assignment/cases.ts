/** A test case is a few words and guesses. What it expects and catches is found by running setters on it. */
import type { Dictionary } from '../words/dictionary.ts';
import type { Game } from '../hangman/game.ts';
import type { HandoutTies, Tally, TestTies } from './handout.ts';
import { observe, reproduce, run, successors, turnsReproduced } from './runs.ts';
import { faultsUnder, faultySetter, greedySetter, type Fault } from './setters.ts';

export interface Script {
  readonly dictionary: Dictionary;
  /** The guesses, which are all different. */
  readonly guesses: readonly number[];
}

export interface TestCase extends Script {
  readonly name: string;
  readonly purpose: string;
  /** No turn has two largest families, so every tie rule expects the same. */
  readonly fair: boolean;
  readonly catches: readonly Fault[];
}

/** The small named cases of a suite, which explain a failure well. */
export interface NamedCases {
  readonly ties: TestTies;
  readonly seed: number;
  readonly cases: readonly TestCase[];
  /** The names of the cases that the search could not build from these words. */
  readonly missing: readonly string[];
}

/** A game whose guesses are all to be made. Its words and guesses are of the letters a to z. */
export interface LongGame {
  readonly length: number;
  /** The program must ignore those that do not have `length` letters. */
  readonly words: readonly string[];
  readonly guesses: readonly string[];
  /** A word that greedy keeps to the end. Its answers are those of an honest setter with this secret word. */
  readonly secret: string;
}

/** Games that pass or fail as one test. Those with the fewest words come first. */
export interface GameGroup {
  readonly name: string;
  readonly purpose: string;
  /** No turn has two largest families, so every tie rule expects the same. */
  readonly fair: boolean;
  readonly games: readonly LongGame[];
}

export interface Suite extends NamedCases {
  readonly groups: readonly GameGroup[];
}

export const expectedTrace = ({ dictionary, guesses }: Script, ties: HandoutTies): Game[] =>
  run(greedySetter(ties), dictionary, guesses);

export const isTied = (game: Game, guess: number, ties: HandoutTies = 'any'): boolean =>
  greedySetter(ties)(game, guess).length > 1;

/** Whether the rule allows only one answer in each turn, so that every program that follows it passes. */
export function isSettledBy(script: Script, ties: HandoutTies): boolean {
  const trace = expectedTrace(script, ties);
  return !script.guesses.some((guess, turn) => isTied(trace[turn], guess, ties));
}

export const isFair = (script: Script): boolean => isSettledBy(script, 'any');

/**
 * Says whether a program with the fault fails some turn. Comparing patterns and counts is enough: a faulty program
 * keeps at least the whole family of the pattern that it shows, so the right pattern and count imply the right words.
 */
export function catches(script: Script, fault: Fault, ties: HandoutTies, tally?: Tally): boolean {
  const expected = observe(expectedTrace(script, ties), tally);
  return turnsReproduced(faultySetter(fault, ties), script.dictionary, expected) < expected.length;
}

export const testCase = (
  name: string,
  purpose: string,
  script: Script,
  ties: TestTies,
  tally?: Tally,
): TestCase => ({
  name,
  purpose,
  ...script,
  fair: isFair(script),
  catches: faultsUnder(ties, tally).filter((fault) => catches(script, fault, ties, tally)),
});

/** The game of a program with the fault, as far as the turn that it fails. */
export function faultyTrace(script: Script, fault: Fault, ties: TestTies, tally?: Tally): Game[] {
  const setter = faultySetter(fault, ties);
  const trace = reproduce(setter, script.dictionary, observe(expectedTrace(script, ties), tally));
  const turn = trace.length - 1;
  return turn < script.guesses.length
    ? [...trace, successors(setter, trace[turn], script.guesses[turn])[0]]
    : trace;
}
