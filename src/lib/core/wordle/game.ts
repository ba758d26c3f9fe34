import { allWords, type Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { isWin, markingOf, type Marking } from './marking.ts';

/** A guess, as an index into the dictionary's words, and the setter's answer. */
export interface WordleTurn {
  readonly guess: number;
  readonly marking: Marking;
}

/** What both players know after some turns. Immutable. */
export interface WordleGame {
  readonly dictionary: Dictionary;
  readonly turns: readonly WordleTurn[];
  /** The feasible words, ascending: those that fit every marking so far. */
  readonly words: readonly number[];
}

/** The words that give a guess one and the same marking. */
export interface Bucket {
  readonly marking: Marking;
  readonly words: readonly number[];
}

/** Splits `words` by how they mark `guess`. Buckets come in the order of their first words. */
export function bucketsOf(dictionary: Dictionary, words: readonly number[], guess: number): Bucket[] {
  const buckets = new Map<Marking, { marking: Marking; words: number[] }>();
  for (const w of words) {
    const marking = markingOf(dictionary.words[guess], dictionary.words[w]);
    const bucket = buckets.get(marking);
    if (bucket) bucket.words.push(w);
    else buckets.set(marking, { marking, words: [w] });
  }
  return [...buckets.values()];
}

/** Those of `words` that could be the secret after `turn`. */
export function feasibleAfter(dictionary: Dictionary, words: readonly number[], turn: WordleTurn): number[] {
  const guess = dictionary.words[turn.guess];
  return words.filter((w) => markingOf(guess, dictionary.words[w]) === turn.marking);
}

export const newWordleGame = (dictionary: Dictionary): WordleGame => ({
  dictionary,
  turns: [],
  words: allWords(dictionary),
});

export const isWon = ({ turns }: WordleGame): boolean => turns.some((turn) => isWin(turn.marking));

/** The game after one more turn. */
export function playWordle(game: WordleGame, { guess, marking }: WordleTurn): WordleGame {
  const { dictionary, turns } = game;
  const turn = turns.length + 1;
  if (isWon(game)) throw new InputError(`The game was won before turn ${turn}.`);
  if (!dictionary.words[guess]) throw new InputError(`The guess in turn ${turn} is not in the dictionary.`);
  const words = feasibleAfter(dictionary, game.words, { guess, marking });
  if (words.length === 0) throw new InputError(`No word fits the marking in turn ${turn}.`);
  return { dictionary, turns: [...turns, { guess, marking }], words };
}

/** Returns the game before the first turn and after each turn. */
export function wordleTrace(dictionary: Dictionary, turns: readonly WordleTurn[]): WordleGame[] {
  const trace = [newWordleGame(dictionary)];
  for (const turn of turns) trace.push(playWordle(trace[trace.length - 1], turn));
  return trace;
}
