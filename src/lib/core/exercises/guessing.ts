/** What the two exercises that are played as games share. */
import { max } from 'd3-array';
import type { Figure } from '../figure/figure.ts';
import { tilesFigure } from '../figure/tiles.ts';
import { spell, type Dictionary } from '../words/dictionary.ts';
import { hasGuessed, type Game } from '../hangman/game.ts';
import { answerText, firstMove, misses } from './moves.ts';
import { namesOf, wrong, type ExerciseProblem, type Remark, type Grade } from './problem.ts';
import type { Referee } from './referee.ts';

export interface GameProblem<Answer> extends ExerciseProblem<Answer> {
  readonly referee: Referee;
  /** The setter wins on the d-th miss. */
  readonly d: number;
  gameOf(answer: Answer): Game;
}

/** The game ends when one word is left, since spelling it costs no more misses. */
export const isOver = (game: Game, d: number): boolean => game.misses >= d || game.words.length === 1;

/** Replays the student's guesses. Returns undefined if one of them is not legal. */
export function gameAfter(referee: Referee, guesses: readonly number[], d: number): Game | undefined {
  let game = referee.start;
  for (const guess of guesses) {
    if (isOver(game, d) || hasGuessed(game, guess) || guess >= game.dictionary.symbols.length)
      return undefined;
    game = referee.answered(game, guess);
  }
  return game;
}

/** Says whether always guessing a letter that is in the most words loses, however its ties are broken. */
export function commonestLetterLoses(referee: Referee, d: number, game = referee.start): boolean {
  if (isOver(game, d)) return game.misses >= d;
  const holders = (guess: number) =>
    game.words.filter((w) => game.dictionary.words[w].includes(guess)).length;
  const guesses = referee.guesses(game);
  const most = max(guesses, holders);
  return guesses.every(
    (guess) => holders(guess) !== most || commonestLetterLoses(referee, d, referee.answered(game, guess)),
  );
}

export const lettersText = ({ symbols }: Dictionary, guesses: readonly number[]): string =>
  namesOf({ labels: symbols }, guesses);

export const unfinished = (game: Game): Grade =>
  wrong({ text: `The game is not over: ${game.words.length} words are left. Play on.` });

/** If the student, as the guesser, lost a game that could have been won, points out the guess that lost it. */
export function losingGuess(referee: Referee, game: Game, d: number): Grade | undefined {
  const slip = firstMove(
    referee,
    game,
    (before, after) => referee.outcome(before) < d && referee.outcome(after) >= d,
  );
  if (!slip) return undefined;
  const { move, turn, number, letter } = slip;
  return wrong({
    text: `Turn ${number} lost the game. After ${letter} and ${answerText(move.game, turn)}, no guesses keep this setter below ${misses(d)}. Another letter there would have won.`,
    move,
  });
}

export function openingHint(referee: Referee, d: number): Remark {
  const symbols = referee.guessesWithin(referee.start, d - 1);
  const letters = lettersText(referee.dictionary, symbols);
  return {
    text: `The first ${symbols.length > 1 ? 'guesses that win are' : 'guess must be'} ${letters}.`,
    symbols,
  };
}

export const wordsFigure = (dictionary: Dictionary): Figure =>
  tilesFigure(
    dictionary.words.map((word) => ({ tiles: [{ text: spell(dictionary, word), border: 'rule' }] })),
    { columns: Math.min(3, dictionary.words.length) },
  );
