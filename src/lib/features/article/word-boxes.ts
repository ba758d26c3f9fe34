/** The counting argument on words of two letters: each word takes the box of the turns in which its letters appear. */
import { greatest } from 'd3';
import { mostWords, spelledOut, turnsShown } from '$lib/core/hangman/counting';
import { newGame, type Game } from '$lib/core/hangman/game';
import { counted } from '$lib/core/prose';
import { agreeing, say, words, type Sentence } from '$lib/core/reductions/sentence';
import { dictionaryOf, type Dictionary } from '$lib/core/words/dictionary';
import { bestPlan, finalGames } from './plan';

/** The early words share many letters, so that the guesser wins for as long as it can. */
export const SHORT_WORDS = 'is pi oh do hi if at as ha ax ma pa we am to it'.split(' ');
/** The largest d at which these words are more than the boxes. */
export const MAX_BOXES_D = 3;

export interface BoxedWord {
  readonly word: number;
  /** The finished game, under a best plan, in which this word is the secret. */
  readonly game: Game;
  readonly shown: readonly number[];
}

export interface WordBoxes {
  readonly dictionary: Dictionary;
  /** In the order of the dictionary. */
  readonly boxed: readonly BoxedWord[];
}

export function wordBoxes(n: number): WordBoxes {
  const dictionary = dictionaryOf(SHORT_WORDS.slice(0, n));
  const boxed = finalGames(bestPlan(newGame(dictionary)))
    .map(spelledOut)
    .map((game) => ({ word: game.words[0], game, shown: turnsShown(game) }))
    .sort((a, b) => a.word - b.word);
  return { dictionary, boxed };
}

export function boxesCaption({ boxed }: WordBoxes, d: number): Sentence {
  const [n, room] = [boxed.length, mostWords(2, d - 1)];
  const outside = boxed.filter(({ game }) => game.misses >= d).map(({ word }) => word);
  const { word, shown } = greatest(boxed, ({ game }) => game.misses) ?? boxed[0];
  const example = say`Under a best plan, the letters of ${words(word)} appear in turns ${shown[0]} and ${shown[1]}.`;
  const misses = counted(d, 'miss', 'misses');
  if (outside.length === 0)
    return say`${example} All ${n} words lie in the ${room} outlined boxes, so the setter cannot force ${misses}.`;
  const fall = say`${words(...outside)} ${agreeing(outside, 'falls', 'fall')} outside`;
  return n > room
    ? say`${example} No plan can put ${n} words in the ${room} outlined boxes, so counting alone shows that the setter can force ${misses}. Here ${fall}.`
    : say`${example} The ${room} outlined boxes have room for ${n} words, so counting does not decide. A search does: even here ${fall}, so the setter can force ${misses}.`;
}
