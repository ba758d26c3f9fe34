/**
 * The part of a suite that knows no bug: random games, played as far as the tie rule settles them. A program that goes
 * wrong in one such game in a hundred passes 1,400 of them with a chance of 0.99^1400, which is under one in a million.
 */
import { range, sort } from 'd3-array';
import { newGame } from '../hangman/game.ts';
import { spell } from '../words/dictionary.ts';
import type { GameGroup, LongGame, Script } from './cases.ts';
import type { HandoutTies, TestTies } from './handout.ts';
import { randomGames, scriptOf, wordsInPlay, type ListedGame } from './random-games.ts';
import { successors } from './runs.ts';
import { greedySetter } from './setters.ts';

export const RANDOM_GAMES = 1400;
/** Narrowing to one word always takes a tie, so only a game that starts on one word can be both fair and won. */
const ONE_WORD_SHARE = 1 / 14;
/** The test files promise a program no more misses than this. */
const MOST_MISSES = 25;
const MOST_WORDS_WHEN_SMALL = 20;

/** The right answer to each guess, as a line of the protocol: the pattern, then the misses so far. */
export function answersOf({ guesses, secret }: LongGame): string[] {
  let [pattern, misses] = [[...secret].fill('-'), 0];
  return guesses.map((guess) => {
    pattern = pattern.map((shown, p) => (secret[p] === guess ? guess : shown));
    if (!secret.includes(guess)) misses++;
    return `${pattern.join('')} ${misses}`;
  });
}

/** Plays the guesses in order, but puts off any that meets a tie which the rule leaves open. */
function played({ length, words }: ListedGame, { dictionary, guesses }: Script, ties: HandoutTies): LongGame {
  const setter = greedySetter(ties);
  const waiting = [...guesses];
  let game = newGame(dictionary);
  for (let at = 0; at < waiting.length && game.mask.includes(null) && game.misses < MOST_MISSES; at++) {
    const [next, rival] = successors(setter, game, waiting[at]);
    if (rival) continue;
    waiting.splice(at, 1);
    // With fewer words, a guess that was put off may no longer tie.
    at = next.words.length < game.words.length ? -1 : at - 1;
    game = next;
  }
  return {
    length,
    words,
    guesses: game.turns.map(({ guess }) => dictionary.symbols[guess]),
    secret: spell(dictionary, dictionary.words[game.words[0]]),
  };
}

function withOneWord(game: ListedGame): ListedGame {
  const [only] = wordsInPlay(game);
  return { ...game, words: game.words.filter((word) => word === only || word.length !== game.length) };
}

export interface LongGameOptions {
  readonly ties: TestTies;
  readonly seed: number;
  /** Leaves out the groups with ties. The others are the same as without this option. */
  readonly fairOnly?: boolean;
  /** The number of random word lists. Each is played once without ties, and once with them. */
  readonly lists?: number;
}

/** The word lists are bundled or made up, so they are as varied for every user. */
export function longGames({ ties, seed, fairOnly, lists = RANDOM_GAMES }: LongGameOptions): GameGroup[] {
  const series = randomGames(seed);
  const draw = (count: number) => range(Math.round(count)).map(() => series.next().value);
  const drawn = sort(
    [...draw(lists), ...draw(lists * ONE_WORD_SHARE).map(withOneWord)],
    ({ words }) => words.length,
  );
  const scripts = drawn.map(scriptOf);
  return (fairOnly ? [true] : [true, false]).flatMap((fair) => {
    const games = drawn.map((game, i) => played(game, scripts[i], fair ? 'any' : ties));
    return [true, false]
      .map((isSmall) => ({
        name: `${isSmall ? 'small' : 'large'}-games${fair ? '' : '-with-ties'}`,
        purpose: `Plays random games on ${isSmall ? 'at most' : 'more than'} ${MOST_WORDS_WHEN_SMALL} words, ${fair ? 'in which no guess meets a tie' : 'ties included'}.`,
        fair,
        games: games.filter(
          ({ words, guesses }) => guesses.length > 0 && isSmall === words.length <= MOST_WORDS_WHEN_SMALL,
        ),
      }))
      .filter((group) => group.games.length > 0);
  });
}

export const countGames = (groups: readonly GameGroup[]): number =>
  groups.reduce((sum, { games }) => sum + games.length, 0);
