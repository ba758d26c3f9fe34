/** Describes moves and games in English, for hints and solutions. */
import { spell } from '../words/dictionary.ts';
import { isMiss } from '../hangman/families.ts';
import { gameTrace, play, revealed, type Game, type Turn } from '../hangman/game.ts';
import { counted, listed } from '../prose.ts';
import type { ReviewedGuess } from './problem.ts';
import type { Referee } from './referee.ts';

export const misses = (count: number): string => counted(count, 'miss', 'misses');

export const wordsIn = ({ dictionary, words }: Pick<Game, 'dictionary' | 'words'>): string =>
  listed(
    words.map((w) => spell(dictionary, dictionary.words[w])),
    12,
  );

/** "a miss", or the pattern that the answer leaves. */
export const answerText = (game: Game, turn: Turn): string =>
  isMiss(turn) ? 'a miss' : spell(game.dictionary, revealed(game.mask, turn));

/** "e (a miss), then a (-a--)". */
export function lineText({ dictionary, turns }: Game): string {
  const trace = gameTrace(dictionary, turns);
  return turns
    .map((turn, i) => `${dictionary.symbols[turn.guess]} (${answerText(trace[i], turn)})`)
    .join(', then ');
}

/** The first turn of `game` that passes a test of the positions before and after it. */
export function firstMove(referee: Referee, game: Game, test: (before: Game, after: Game) => boolean) {
  const trace = gameTrace(game.dictionary, game.turns);
  const at = game.turns.findIndex((_, i) => test(trace[i], trace[i + 1]));
  if (at < 0) return undefined;
  const turn = game.turns[at];
  const families = referee.replies(trace[at], turn.guess);
  const move: ReviewedGuess = {
    game: trace[at],
    guess: turn.guess,
    families,
    marks: { kept: turn.positions },
  };
  return { move, turn, number: at + 1, letter: game.dictionary.symbols[turn.guess] };
}

/** A best guess for every answer that an optimal setter can give, as an indented list. */
export function strategyLines(referee: Referee, game = referee.start, lead = '', indent = ''): string[] {
  if (game.words.length === 1) return [`${indent}${lead}${wordsIn(game)}`];
  const guess = referee.bestGuess(game);
  return [
    `${indent}${lead}guess ${game.dictionary.symbols[guess]}`,
    ...referee.replies(game, guess).flatMap(({ positions }) => {
      const turn = { guess, positions };
      return strategyLines(referee, play(game, turn), `after ${answerText(game, turn)}: `, `${indent}  `);
    }),
  ];
}
