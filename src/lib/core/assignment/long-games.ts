/**
 * The part of a suite that knows no bug: random games, played as far as the tie rule settles them. A program that goes
 * wrong in one such game in a hundred passes 1,400 of them with a chance of 0.99^1400, which is under one in a million.
 */
import { range, sort } from 'd3-array';
import { isMiss, type Family } from '../hangman/families.ts';
import type { GameGroup, LongGame } from './cases.ts';
import type { HandoutTies, TestTies } from './handout.ts';
import { randomGames, wordsInPlay, type ListedGame } from './random-games.ts';
import { choices } from './setters.ts';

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

/** Gives what `familiesOf` gives, on text and several times faster. A word has too few letters to fill an integer. */
function split(words: readonly string[], left: readonly number[], guess: string): Family[] {
  const families = new Map<number, { positions: number[]; words: number[] }>();
  for (const w of left) {
    const word = words[w];
    let places = 0;
    for (let p = 0; p < word.length; p++) if (word[p] === guess) places |= 1 << p;
    const family = families.get(places);
    if (family) family.words.push(w);
    else families.set(places, { positions: range(word.length).filter((p) => word[p] === guess), words: [w] });
  }
  return [...families.values()];
}

/** Plays the guesses in order, but puts off any that meets a tie which the rule leaves open. */
export function played({ length, words, guesses }: ListedGame, ties: HandoutTies): LongGame {
  const [waiting, made] = [[...guesses], [] as string[]];
  let left: readonly number[] = range(words.length).filter((w) => words[w].length === length);
  let [blanks, misses] = [length, 0];
  for (let at = 0; at < waiting.length && blanks > 0 && misses < MOST_MISSES; at++) {
    const families = split(words, left, waiting[at]);
    const [kept, rival] = families.length > 1 ? choices(families, ties) : families;
    if (rival) continue;
    made.push(...waiting.splice(at, 1));
    // With fewer words, a guess that was put off may no longer tie.
    at = families.length > 1 ? -1 : at - 1;
    left = kept.words;
    blanks -= kept.positions.length;
    if (isMiss(kept)) misses++;
  }
  return { length, words, guesses: made, secret: words[left[0]] };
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
  /** The fewest letters that a game's words may have. */
  readonly shortest?: number;
}

/** The word lists are bundled or made up, so they are as varied for every user. */
export function longGames({
  ties,
  seed,
  fairOnly,
  lists = RANDOM_GAMES,
  shortest = 1,
}: LongGameOptions): GameGroup[] {
  const series = randomGames(seed);
  const next = (): ListedGame => {
    const game = series.next().value;
    return game.length < shortest ? next() : game;
  };
  const draw = (count: number) => range(Math.round(count)).map(next);
  const drawn = sort(
    [...draw(lists), ...draw(lists * ONE_WORD_SHARE).map(withOneWord)],
    ({ words }) => words.length,
  );
  return (fairOnly ? [true] : [true, false]).flatMap((fair) => {
    const games = drawn.map((game) => played(game, fair ? 'any' : ties));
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
