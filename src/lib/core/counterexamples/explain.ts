/** Why a dictionary has its gap: the guesses that exploit greedy or a user's setter, and the first reply that it gets wrong. */
import { bounds, type Bounds } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { bestGuess, rateReplies, type RatedFamily } from '../hangman/advice.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { familiesOf, type Family } from '../hangman/families.ts';
import { newGame, play, type Game, type Turn } from '../hangman/game.ts';
import { TIE_RULES, type Ties } from '../hangman/greedy.ts';
import { answerOf, answersOpenTo, isRule, solverAgainst, type Heuristic } from '../hangman/opponent.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { exactValue, forcedBy, type Forced } from './gap.ts';

/** A turn at which the setter keeps a worse family than the best one. Both values assume optimal play from then on. */
export interface Mistake {
  /** The turn, counted from 0. */
  readonly turn: number;
  readonly kept: RatedFamily;
  readonly best: RatedFamily;
}

export interface GapExplanation extends Forced {
  readonly optimal: number;
  /**
   * A tie rule under which greedy forces exactly `greedy` misses. For `any` it is the first named rule that does, and
   * stays `any` if none does. A user's setter has none.
   */
  readonly rule?: Ties;
  /** Best guesses against the setter, under `rule` if it has one, continued until the word is spelled. */
  readonly guesses: number[];
  /** Those guesses with the setter's answers. */
  readonly turns: readonly Turn[];
  /** Absent exactly when the gap is 0. */
  readonly mistake?: Mistake;
}

export const explainGap = (dictionary: Dictionary, setter: Heuristic = 'any'): GapExplanation =>
  explain(new HangmanSolver(dictionary), solverAgainst(dictionary, setter), new Clock());

/**
 * Returns the bounds on both values that were proved within the time limit, and the explanation if there was time for
 * it.
 */
export function explainGapWithin(
  dictionary: Dictionary,
  setter: Heuristic,
  timeLimit = Infinity,
): { forced: Bounds; optimal: Bounds; explanation?: GapExplanation } {
  const clock = new Clock(timeLimit);
  const [optimal, heuristic] = [new HangmanSolver(dictionary), solverAgainst(dictionary, setter)];
  const explanation = clock.enforce(() => {
    // Each value gets first bounds, and the optimal one gets time before the other can use up the rest.
    heuristic.value(undefined, { timeLimit: 0 });
    optimal.value(undefined, { timeLimit: clock.secondsLeft / 2 });
    return explain(optimal, heuristic, clock);
  });
  const boundsOf = ({ proved: { lower, upper } }: HangmanSolver) => bounds(lower, upper);
  return { forced: boundsOf(heuristic), optimal: boundsOf(optimal), explanation };
}

/** If time runs out, this aborts the enclosing `clock.run`. */
function explain(optimal: HangmanSolver, heuristic: HangmanSolver, clock: Clock): GapExplanation {
  const { dictionary } = optimal;
  const [forced, best] = [exactValue(heuristic, clock), exactValue(optimal, clock)];
  const solver = withNamedRule(heuristic, clock);
  const setter = isRule(solver.opponent) ? solver.opponent : solver.ties;

  let game = newGame(dictionary);
  let mistake: Mistake | undefined;
  while (game.mask.includes(null)) {
    // A turn that needs no search still reads every word, and a game can have a turn for each. A rule can
    // take any time, so the clock is read before each call.
    clock.spend(isRule(setter) ? Infinity : dictionary.words.length);
    exactValue(solver, clock, game.words);
    const { guess } = bestGuess(solver, game);
    const families = familiesOf(dictionary, game.words, guess);
    // Solve ties here, where the clock can interrupt, so that `answerOf` only has to look the values up.
    for (const { words } of answersOpenTo(solver, guess, families)) exactValue(solver, clock, words);
    const kept = answerOf(solver, guess, families);
    if (forced < best) mistake ??= mistakeAt(game, guess, kept, optimal, clock);
    game = play(game, { guess, positions: kept.positions });
  }
  const { turns } = game;
  const guesses = turns.map(({ guess }) => guess);
  const rule = isRule(setter) ? {} : { rule: setter };
  return { ...forcedBy(setter, forced), optimal: best, ...rule, guesses, turns, ...(mistake && { mistake }) };
}

/** A named rule can be followed by hand, so it stands in for `any` if it forces as many misses. */
function withNamedRule(greedy: HangmanSolver, clock: Clock): HangmanSolver {
  if (greedy.opponent !== 'any') return greedy;
  for (const rule of TIE_RULES) {
    const solver = solverAgainst(greedy.dictionary, rule);
    if (exactValue(solver, clock) === exactValue(greedy, clock)) return solver;
  }
  return greedy;
}

function mistakeAt(game: Game, guess: number, answer: Family, optimal: HangmanSolver, clock: Clock) {
  // Solve each family here, where the clock can interrupt, so that `rateReplies` only has to look the values up.
  for (const { words } of familiesOf(game.dictionary, game.words, guess)) {
    if (words.length > 1) clock.spend(game.dictionary.words.length);
    exactValue(optimal, clock, words);
  }
  const replies = rateReplies(optimal, game, guess);
  const [best] = replies;
  const kept = replies.find(({ words }) => words[0] === answer.words[0]) ?? best;
  return kept.value.lower < best.value.lower ? { turn: game.turns.length, kept, best } : undefined;
}
