import { labelsOf } from '../words/dictionary.ts';
import { worstGame, type DiagnosedGame } from './diagnosed-games.ts';
import type { HandoutTies } from './handout.ts';

function gameDocument({ dictionary, turns, notes, hasUncheckedTurn, trace, departure }: DiagnosedGame) {
  return {
    follows: !departure,
    turnCount: turns.length,
    uncheckedTurn: hasUncheckedTurn ? turns.length + 1 : null,
    missesChecked: turns.some(({ cost }) => cost !== undefined),
    notes,
    departure: departure
      ? {
          ...departure,
          turn: departure.turn + 1,
          guess: dictionary.symbols[turns[departure.turn].guess],
          pattern: labelsOf(dictionary, turns[departure.turn].mask),
          expected: labelsOf(dictionary, trace[departure.turn + 1].mask),
        }
      : null,
  };
}

/** A diagnosis for grading scripts, with turns counted from 1. Its own fields are those of the worst game. */
export const diagnosisDocument = (games: readonly DiagnosedGame[], ties: HandoutTies) => ({
  format: 'evil-hangman-diagnosis',
  version: 1,
  ties,
  ...gameDocument(worstGame(games)),
  games: games.map(gameDocument),
});
