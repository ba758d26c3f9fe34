/** What a set of guesses does to a dictionary, whatever problem it came from. */
import { least } from 'd3-array';
import { familiesOf, isMiss } from '../hangman/families.ts';
import { newGame, play, type Game } from '../hangman/game.ts';
import { greedyReply } from '../hangman/greedy.ts';
import { allWords, type Dictionary } from '../words/dictionary.ts';

/** The words that survive if every guess is a miss. */
export const wordsWithout = (dictionary: Dictionary, guesses: readonly number[]): number[] =>
  allWords(dictionary).filter((w) => !dictionary.words[w].some((symbol) => guesses.includes(symbol)));

/** Picks `count` guesses greedily, each ruling out as many of the remaining words as it can. */
export function greedyGuesses(dictionary: Dictionary, count: number): number[] {
  const guesses: number[] = [];
  let left = dictionary.words;
  while (guesses.length < count) {
    const survivors = (guess: number) => left.filter((word) => !word.includes(guess));
    const untried = [...dictionary.symbols.keys()].filter((symbol) => !guesses.includes(symbol));
    const best = least(untried, (guess) => survivors(guess).length);
    if (best === undefined) break;
    guesses.push(best);
    left = survivors(best);
  }
  return guesses;
}

/** The setter says "miss" for as long as a word allows it, and then keeps as many words as it can. */
export function playUntilHit(dictionary: Dictionary, guesses: readonly number[]): Game {
  let game = newGame(dictionary);
  for (const guess of guesses) {
    const families = familiesOf(dictionary, game.words, guess);
    const reply = families.find(isMiss) ?? greedyReply(families);
    game = play(game, { guess, positions: reply.positions });
    if (!isMiss(reply)) break;
  }
  return game;
}
