import { greedyTrace } from '$lib/core/hangman/greedy';
import { dictionaryOf, withWholeAlphabet } from '$lib/core/words/dictionary';

export const FEW_WORDS = dictionaryOf(['bell', 'boat', 'fell', 'sell', 'tell']);

const dictionary = withWholeAlphabet(FEW_WORDS);
const [start, , ...later] = greedyTrace(
  dictionary,
  [...'ebf'].map((letter) => dictionary.symbols.indexOf(letter)),
);

/** A game that shows the rules. The first click makes a hit and a miss, and the second another miss. */
export const SHORT_GAME = [start, ...later];
