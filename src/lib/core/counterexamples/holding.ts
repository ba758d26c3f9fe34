/** A best strategy for the guesser against greedy. If greedy may break ties freely, the strategy covers each choice. */
import { least, sum } from 'd3-array';
import { familiesOf, isMiss, type Family } from '../hangman/families.ts';
import { newGame, play, revealed, type Game } from '../hangman/game.ts';
import { greedyOrder, type Ties } from '../hangman/greedy.ts';
import type { HangmanSolver } from '../hangman/solver.ts';
import { lettersIn } from './untouched.ts';

export interface Answer extends Family {
  readonly mask: Game['mask'];
  /** Whether greedy gives this answer, or may give it under the tie rule `any`. */
  readonly isKept: boolean;
}

/** A guess and all its answers, as greedy ranks them. */
export interface Split {
  readonly guess: number;
  readonly answers: readonly Answer[];
}

export interface HoldingStep extends Split {
  /** The misses made before this guess. */
  readonly misses: number;
  /** If a kept family has several words, `next` is the index of the step that follows it. */
  readonly answers: readonly (Answer & { readonly next?: number })[];
}

export interface Holding {
  readonly steps: readonly HoldingStep[];
  /** Every first guess that splits the words and can still hold greedy to its value. */
  readonly openings: readonly number[];
}

export function splitBy({ dictionary, words, mask }: Game, guess: number, ties: Ties): Split {
  const ranked = greedyOrder(familiesOf(dictionary, words, guess), ties === 'any' ? undefined : ties);
  const answers = ranked.map((family, rank) => ({
    ...family,
    mask: revealed(mask, { guess, positions: family.positions }),
    isKept: ties === 'any' ? family.words.length === ranked[0].words.length : rank === 0,
  }));
  return { guess, answers };
}

/** The guesses that tell some of the words left apart. */
export const usefulSplits = (game: Game, ties: Ties): Split[] =>
  lettersIn(game.dictionary, game.words)
    .map((guess) => splitBy(game, guess, ties))
    .filter(({ answers }) => answers.length > 1);

const keptOf = ({ answers }: Split) => answers.filter(({ isKept }) => isKept);

export function holdGreedy(greedy: HangmanSolver): Holding {
  const value = greedy.value().lower;
  const goodSplits = (game: Game) =>
    usefulSplits(game, greedy.ties).filter((split) =>
      keptOf(split).every(
        (kept) => game.misses + Number(isMiss(kept)) + greedy.value(kept.words).lower <= value,
      ),
    );
  const start = newGame(greedy.dictionary);
  const steps: HoldingStep[] = [];
  const games = [start];
  for (const game of games) {
    const splits = goodSplits(game);
    // Prefer the guess that leaves the fewest words to tell apart, since it makes the answer key shorter.
    const split = least(splits, (each) => sum(keptOf(each), ({ words }) => words.length - 1)) ?? splits[0];
    const answers = split.answers.map((answer) => {
      if (!answer.isKept || answer.words.length === 1) return answer;
      games.push(play(game, { guess: split.guess, positions: answer.positions }));
      return { ...answer, next: games.length - 1 };
    });
    steps.push({ guess: split.guess, misses: game.misses, answers });
  }
  return { steps, openings: goodSplits(start).map(({ guess }) => guess) };
}
