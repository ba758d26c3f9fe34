/** Why a dictionary has its gap: the guesses that exploit greedy, and the first reply that it gets wrong. */
import { greatest } from 'd3-array';
import { Clock } from '../clock.ts';
import { bestGuess, rateReplies, type RatedFamily } from '../hangman/advice.ts';
import type { Dictionary } from '../hangman/dictionary.ts';
import { familiesOf } from '../hangman/families.ts';
import { newGame, play, type Game } from '../hangman/game.ts';
import { greedyReply, TIE_RULES, type TieRule, type Ties } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';
import { exactValue } from './gap.ts';

/** Both families are valued under optimal play from then on. */
export interface Mistake {
  /** From 0. */
  readonly turn: number;
  readonly kept: RatedFamily;
  readonly best: RatedFamily;
}

export interface GapExplanation {
  readonly greedy: number;
  readonly optimal: number;
  /** The rule played. For `any` it is the named rule that does best for greedy, which may be below `greedy`. */
  readonly rule: TieRule;
  /** They hold greedy under `rule` to its value, and go on until the word is spelled. */
  readonly guesses: number[];
  /** Absent when `rule` forces as many misses as the optimal setter. */
  readonly mistake?: Mistake;
}

export const explainGap = (dictionary: Dictionary, ties: Ties = 'any'): GapExplanation =>
  explainAgainstClock(dictionary, ties, new Clock());

/** Out of time, it leaves the enclosing `clock.run`. `optimal` may bring what it has already proved. */
export function explainAgainstClock(
  dictionary: Dictionary,
  ties: Ties,
  clock: Clock,
  optimal = new HangmanSolver(dictionary),
): GapExplanation {
  const against = <Rule extends Ties>(rule: Rule) => {
    const solver = new HangmanSolver(dictionary, { setter: 'greedy', ties: rule });
    return { rule, solver, value: exactValue(solver, clock) };
  };
  const rules: readonly TieRule[] = ties === 'any' ? TIE_RULES : [ties];
  const named = rules.map(against);
  const { rule, solver, value } = greatest(named, (each) => each.value) ?? named[0];
  const values = {
    greedy: ties === 'any' ? against(ties).value : value,
    optimal: exactValue(optimal, clock),
  };

  let game = newGame(dictionary);
  let mistake: Mistake | undefined;
  while (game.mask.includes(null)) {
    exactValue(solver, clock, game.words);
    const { guess } = bestGuess(solver, game);
    if (value < values.optimal) mistake ??= mistakeAt(game, guess, rule, optimal, clock);
    const { positions } = greedyReply(familiesOf(dictionary, game.words, guess), rule);
    game = play(game, { guess, positions });
  }
  return { ...values, rule, guesses: game.turns.map(({ guess }) => guess), ...(mistake && { mistake }) };
}

function mistakeAt(game: Game, guess: number, rule: TieRule, optimal: HangmanSolver, clock: Clock) {
  // Solved here, where the clock can stop it, so that rating them is a look-up.
  for (const { words } of familiesOf(game.dictionary, game.words, guess)) exactValue(optimal, clock, words);
  const replies = rateReplies(optimal, game, guess);
  const [kept, best] = [greedyReply(replies, rule), replies[0]];
  return kept.value.lower < best.value.lower ? { turn: game.turns.length, kept, best } : undefined;
}
