/**
 * Seeded games on which to try a student's program. They know no bug. They vary what a program could depend on: the
 * number, length and order of the words, the letters that repeat, and how close the largest families are.
 */
import { range } from 'd3-array';
import { pick, seededRandom, shuffled, type Random } from '../random.ts';
import { dictionaryOf, spell, type Dictionary, type Word } from '../words/dictionary.ts';
import { englishDictionary } from '../words/english.ts';
import { familiesOf } from '../hangman/families.ts';
import { greedyReply } from '../hangman/greedy.ts';
import type { Script } from './cases.ts';

/** A game as a program is given it. */
export interface ListedGame {
  readonly length: number;
  /** The words are all different. At least one has `length` letters, and the program must ignore the others. */
  readonly words: readonly string[];
  /** The guesses are all different. Those that come after the word is spelled are not made. */
  readonly guesses: readonly string[];
}

export interface RandomGameOptions {
  /** The most words of the game's length. */
  readonly mostWords?: number;
  /** Takes every word from here, in place of English and made-up words of many lengths. */
  readonly source?: Dictionary;
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Most lengths are usual ones. Past ten letters a position has two digits, and past sixteen a short integer is full. */
const ENGLISH_LENGTHS = [2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 14];
const MADE_UP_LENGTHS = [1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 11, 13, 14, 17, 20];

const between = (least: number, most: number, random: Random) =>
  least + Math.floor(random() * (most - least + 1));

/** Some words, which may repeat, and perhaps the guess that they were chosen for. */
interface Draw {
  readonly words: readonly Word[];
  readonly opening?: number;
}

type Drawer = (source: Dictionary, count: number, random: Random) => Draw;

const sample = <T>(items: readonly T[], count: number, random: Random): T[] =>
  count * 4 < items.length
    ? range(count).map(() => pick(items, random))
    : shuffled(items, random).slice(0, count);

const anyWords: Drawer = ({ words }, count, random) => ({ words: sample(words, count, random) });

/** Words that are neighbours in the list share letters, so that hits are often the largest families. */
const neighbours: Drawer = ({ words }, count, random) => {
  const first = between(0, Math.max(0, words.length - 2 * count), random);
  return { words: sample(words.slice(first, first + 2 * count), count, random) };
};

/** Families of one guess that tie or nearly tie. They are drawn evenly, so rare patterns come up often. */
const closeFamilies: Drawer = (source, count, random) => {
  const opening = pick(pick(source.words, random), random);
  const pool = sample([...source.words.keys()], 400 + 2 * count, random);
  const all = familiesOf(source, [...new Set(pool)], opening);
  const families = sample(all, between(2, Math.min(count, pick([3, 6, 40], random)), random), random);
  const sizes = families.map(({ words }) => words.length).sort((a, b) => b - a);
  const size = Math.min(Math.floor(count / families.length), sizes[1] ?? sizes[0]);
  const words = families.flatMap((family) =>
    family.words.slice(0, pick([size, size, size, size - 1, between(1, size, random)], random)),
  );
  return { words: shuffled(words, random).map((w) => source.words[w]), opening };
};

/** With few letters, a word repeats them and a guess makes many families. */
function madeUpWords(count: number, random: Random): Dictionary {
  const length = pick(MADE_UP_LENGTHS, random);
  const letters = sample([...LETTERS.keys()], pick([2, 3, 3, 4, 5, 6, 8, 26], random), random);
  const words = range(40 + count).map(() => range(length).map(() => pick(letters, random)));
  return { symbols: LETTERS, words: distinct(words) };
}

const distinct = (words: readonly Word[]) => [...new Map(words.map((word) => [word.join(), word])).values()];

/** Mostly guesses a letter of a word that is still possible, as a person would. Every symbol is guessed in the end. */
function guessesFor(dictionary: Dictionary, opening: number | undefined, random: Random): number[] {
  const unguessed = new Set(shuffled([...dictionary.symbols.keys()], random));
  const aim = pick([0.3, 0.8, 1], random);
  const guesses = [];
  let left: readonly number[] = [...dictionary.words.keys()];
  while (unguessed.size > 0) {
    const letters = dictionary.words[pick(left, random)].filter((symbol) => unguessed.has(symbol));
    const [any] = unguessed;
    const guess = opening ?? (letters.length > 0 && random() < aim ? pick(letters, random) : any);
    opening = undefined;
    guesses.push(guess);
    unguessed.delete(guess);
    if (left.length > 1) left = greedyReply(familiesOf(dictionary, left, guess)).words;
  }
  return guesses;
}

/** Words of other lengths, which a program that forgets to leave them out would take for a large family. */
function otherLengths(words: readonly string[], length: number, random: Random): string[] {
  const count = between(1, Math.min(words.length + 2, 60), random);
  const others = range(count).map(() => {
    const other = Math.max(2, length + pick([-2, -1, -1, 1, 1, 3], random));
    if (other > 14) return (pick(words, random) + pick(words, random)).slice(0, other);
    const english = englishDictionary('everyday', other);
    return spell(english, pick(english.words, random));
  });
  return others.filter((word) => word.length !== length);
}

function randomGame(random: Random, { mostWords = 4000, source }: RandomGameOptions): ListedGame {
  // Most games are small, since ties are common there and they cost little.
  const count = Math.round(2 * (mostWords / 2) ** (random() ** 2));
  const isMadeUp = !source && random() < 0.4;
  const from =
    source ??
    (isMadeUp
      ? madeUpWords(count, random)
      : englishDictionary(count < 200 ? 'everyday' : 'full', pick(ENGLISH_LENGTHS, random)));
  const drawn = pick([anyWords, neighbours, closeFamilies, closeFamilies], random)(from, count, random);
  const chosen = distinct(drawn.words);
  if (chosen.length < Math.min(2, from.words.length)) return randomGame(random, { mostWords, source });

  const { symbols } = from;
  const guesses = guessesFor({ symbols, words: chosen }, drawn.opening, random);
  const { length } = chosen[0];
  const spelled = chosen.map((word) => spell(from, word));
  const others = !source && random() < 0.4 ? otherLengths(spelled, length, random) : [];
  const words = [...new Set([...spelled, ...others])];
  return {
    length,
    words: random() < 0.5 ? words.sort() : shuffled(words, random),
    guesses: guesses.map((guess) => symbols[guess]),
  };
}

/** An endless series of games, the same for the same seed and options. */
export function* randomGames(seed: number, options: RandomGameOptions = {}): Generator<ListedGame, never> {
  const random = seededRandom(seed);
  for (;;) yield randomGame(random, options);
}

export const wordsInPlay = ({ words, length }: ListedGame): string[] =>
  words.filter((word) => [...word].length === length);

/** The game as the setters take it: only the words of its length, in their order, and all of its guesses. */
export function scriptOf(game: ListedGame): Script {
  const { symbols, words } = dictionaryOf(wordsInPlay(game));
  const all = [...new Set([...symbols, ...game.guesses])];
  return { dictionary: { symbols: all, words }, guesses: game.guesses.map((guess) => all.indexOf(guess)) };
}
