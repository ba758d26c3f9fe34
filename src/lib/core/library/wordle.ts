/** The entry point `evil-hangman-lab/wordle`. */
import * as v from 'valibot';
import type { Watch } from '../bounds.ts';
import * as figures from '../wordle/figures.ts';
import * as games from '../wordle/game.ts';
import * as marking from '../wordle/marking.ts';
import * as solver from '../wordle/solver.ts';
import type { Strategy } from '../wordle/solver.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { check, withArgumentChecks, demand } from './argument-checks.ts';
import * as is from './schemas.ts';

export * from './common.ts';
export * from './words.ts';
export type { Bucket, WordleGame } from '../wordle/game.ts';
export type { Strategy };

const { count, counts, dictionary, flag, text, watch, wordleGame, wordleTurn } = is;
const word = v.array(v.union([count, text]));

export const markingOf = withArgumentChecks(
  marking.markingOf,
  { guess: word, secret: word },
  (guess, secret) => demand(guess.length === secret.length, 'The guess and the secret differ in length.'),
);
export const bucketsOf = withArgumentChecks(
  games.bucketsOf,
  { dictionary, words: counts, guess: count },
  (dictionary, words, guess) => {
    is.demandWords(dictionary, words);
    is.demandIn(dictionary.words, 'guess', [guess]);
  },
);
export const newWordleGame = withArgumentChecks(games.newWordleGame, { dictionary });
export const playWordle = withArgumentChecks(games.playWordle, { game: wordleGame, turn: wordleTurn });
export const wordleBoardFigure = withArgumentChecks(figures.wordleBoardFigure, { game: wordleGame });

type Words = readonly number[];

/** The solver with its arguments checked. `value` needs no check of its own, since it calls `plan`. */
export class WordleSolver extends solver.WordleSolver {
  constructor(words: Dictionary, settings?: solver.WordleOptions) {
    check('dictionary', dictionary, words);
    check('options', is.options({ feasibleOnly: flag }), settings);
    super(words, settings);
  }

  #check(words?: Words, limits?: Watch): void {
    check('words', v.optional(v.pipe(counts, v.nonEmpty())), words);
    check('watch', watch, limits);
    is.demandWords(this.dictionary, words ?? []);
  }

  override plan(words?: Words, watch?: Watch) {
    this.#check(words, watch);
    return super.plan(words, watch);
  }

  override winsWithin(guesses: number, words?: Words, watch?: Watch) {
    check('guesses', v.number(), guesses);
    this.#check(words, watch);
    return super.winsWithin(guesses, words, watch);
  }

  override reply(guess: number, words?: Words, watch?: Watch) {
    is.demandIn(this.dictionary.words, 'guess', [guess]);
    this.#check(words, watch);
    return super.reply(guess, words, watch);
  }

  override strategy(words?: Words): Strategy;
  override strategy(words: Words | undefined, watch: Watch | undefined): Strategy | undefined;
  override strategy(words?: Words, watch?: Watch) {
    this.#check(words, watch);
    return super.strategy(words, watch);
  }
}
