/** What a set of guesses does to a dictionary, whatever problem it came from. */
import { maxIndex } from 'd3-array';
import { familiesOf, isMiss } from '../hangman/families.ts';
import { newGame, play, type Game } from '../hangman/game.ts';
import { greedyReply } from '../hangman/greedy.ts';
import { allWords, type Dictionary } from '../words/dictionary.ts';

/** The words that survive if every guess is a miss. */
export const wordsWithout = (dictionary: Dictionary, guesses: readonly number[]): number[] =>
  allWords(dictionary).filter((w) => !dictionary.words[w].some((symbol) => guesses.includes(symbol)));

/**
 * Picks `count` guesses greedily, each ruling out as many of the remaining words as it can. With no `count`, it goes on
 * until no word is left.
 */
export function greedyGuesses({ symbols, words }: Dictionary, count?: number): number[] {
  const guesses: number[] = [];
  let left = words.map((word) => [...new Set(word)]);
  while (count === undefined ? left.length > 0 : guesses.length < Math.min(count, symbols.length)) {
    const holders = symbols.map(() => 0);
    for (const word of left) for (const symbol of word) holders[symbol]++;
    for (const guess of guesses) holders[guess] = -1;
    const best = maxIndex(holders);
    guesses.push(best);
    left = left.filter((word) => !word.includes(best));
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
