/** Why a dictionary has its gap: the guesses that exploit greedy, and the first reply that it gets wrong. */
import { bounds, type Bounds } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { bestGuess, rateReplies, type RatedFamily } from '../hangman/advice.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { familiesOf } from '../hangman/families.ts';
import { newGame, play, type Game } from '../hangman/game.ts';
import { greedyReply, TIE_RULES, type TieRule, type Ties } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { exactValue } from './gap.ts';

/** A turn at which greedy keeps a worse family than the best one. Both values assume optimal play from then on. */
export interface Mistake {
  /** The turn, counted from 0. */
  readonly turn: number;
  readonly kept: RatedFamily;
  readonly best: RatedFamily;
}

export interface GapExplanation {
  readonly greedy: number;
  readonly optimal: number;
  /**
   * The tie rule used in the game below. For `any`, it is the named rule that forces the most misses, which may be
   * fewer than `greedy`.
   */
  readonly rule: TieRule;
  /** Best guesses against greedy under `rule`, continued until the word is spelled. */
  readonly guesses: number[];
  /** Absent when `rule` forces as many misses as the optimal setter. */
  readonly mistake?: Mistake;
}

export const explainGap = (dictionary: Dictionary, ties: Ties = 'any'): GapExplanation =>
  explain(new HangmanSolver(dictionary), greedySolver(dictionary, ties), new Clock());

/**
 * Returns the bounds on both values that were proved within the time limit, and the explanation if there was time for
 * it.
 */
export function explainGapWithin(
  dictionary: Dictionary,
  ties: Ties,
  timeLimit = Infinity,
): { greedy: Bounds; optimal: Bounds; explanation?: GapExplanation } {
  const clock = new Clock(timeLimit);
  const [optimal, greedy] = [new HangmanSolver(dictionary), greedySolver(dictionary, ties)];
  const proved = (solver: HangmanSolver, timeLimit: number) => {
    const { lower, upper } = solver.value(undefined, { timeLimit });
    return bounds(lower, upper);
  };
  // Give the optimal value time first, so that it has bounds even if the greedy value uses up the rest.
  proved(optimal, timeLimit / 2);
  let explanation: GapExplanation | undefined;
  clock.run(() => (explanation = explain(optimal, greedy, clock)));
  return { greedy: proved(greedy, 0), optimal: proved(optimal, 0), explanation };
}

const greedySolver = (dictionary: Dictionary, ties: Ties) =>
  new HangmanSolver(dictionary, { setter: 'greedy', ties });

/** If time runs out, this aborts the enclosing `clock.run`. */
function explain(optimal: HangmanSolver, greedy: HangmanSolver, clock: Clock): GapExplanation {
  const { dictionary } = optimal;
  const values = { greedy: exactValue(greedy, clock), optimal: exactValue(optimal, clock) };
  const { rule, solver, value } = strongestRule(greedy, clock);

  let game = newGame(dictionary);
  let mistake: Mistake | undefined;
  while (game.mask.includes(null)) {
    // A turn that needs no search still reads every word, and a game can have a turn for each.
    clock.spend(dictionary.words.length);
    exactValue(solver, clock, game.words);
    const { guess } = bestGuess(solver, game);
    if (value < values.optimal) mistake ??= mistakeAt(game, guess, rule, optimal, clock);
    const { positions } = greedyReply(familiesOf(dictionary, game.words, guess), rule);
    game = play(game, { guess, positions });
  }
  return { ...values, rule, guesses: game.turns.map(({ guess }) => guess), ...(mistake && { mistake }) };
}

/** The solver's own rule or, for `any`, the first of the named rules that force the most misses. */
function strongestRule(greedy: HangmanSolver, clock: Clock) {
  const against = (rule: TieRule) => {
    const solver = rule === greedy.ties ? greedy : greedySolver(greedy.dictionary, rule);
    return { rule, solver, value: exactValue(solver, clock) };
  };
  if (greedy.ties !== 'any') return against(greedy.ties);
  let strongest = against(TIE_RULES[0]);
  for (const rule of TIE_RULES.slice(1)) {
    if (strongest.value === exactValue(greedy, clock)) break;
    const next = against(rule);
    if (next.value > strongest.value) strongest = next;
  }
  return strongest;
}

function mistakeAt(game: Game, guess: number, rule: TieRule, optimal: HangmanSolver, clock: Clock) {
  // Solve each family here, where the clock can interrupt, so that `rateReplies` only has to look the values up.
  for (const { words } of familiesOf(game.dictionary, game.words, guess)) {
    if (words.length > 1) clock.spend(game.dictionary.words.length);
    exactValue(optimal, clock, words);
  }
  const replies = rateReplies(optimal, game, guess);
  const [kept, best] = [greedyReply(replies, rule), replies[0]];
  return kept.value.lower < best.value.lower ? { turn: game.turns.length, kept, best } : undefined;
}
