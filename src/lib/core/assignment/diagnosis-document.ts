import type { Game } from '../hangman/game.ts';
import type { Ties } from '../hangman/greedy.ts';
import type { Diagnosis } from './diagnose.ts';
import type { Transcript } from './transcript/read.ts';

/** A diagnosis for grading scripts, with turns counted from 1. */
export function diagnosisDocument(
  { dictionary: { symbols }, turns, notes }: Transcript,
  { trace, departure }: Diagnosis,
  ties: Ties,
) {
  const labels = (mask: Game['mask']) => mask.map((symbol) => (symbol === null ? null : symbols[symbol]));
  return {
    format: 'evil-hangman-diagnosis',
    version: 1,
    follows: !departure,
    ties,
    turnCount: turns.length,
    missesChecked: turns.some(({ cost }) => cost !== undefined),
    notes,
    departure: departure
      ? {
          ...departure,
          turn: departure.turn + 1,
          guess: symbols[turns[departure.turn].guess],
          pattern: labels(turns[departure.turn].mask),
          expected: labels(trace[departure.turn + 1].mask),
        }
      : null,
  };
}
