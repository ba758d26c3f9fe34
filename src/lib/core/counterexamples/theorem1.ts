/** The proof of Theorem 1, line by line. Its example is a dictionary from `adversarialFamily`. */
import { range } from 'd3-array';
import { greedyTrace } from '../hangman/greedy.ts';
import { counted } from '../prose.ts';
import { defineArgument, statusOf } from '../reductions/argument.ts';
import { greedyGuesses, wordsWithout } from '../reductions/guesses.ts';
import { agreeing, letters, say, words } from '../reductions/sentence.ts';
import { wordLength, type Dictionary } from '../words/dictionary.ts';

const [A, B, C] = [0, 1, 2];
const mOf = (dictionary: Dictionary) => (dictionary.words.length - 1) / 2;
const baitOf = (dictionary: Dictionary) => range(mOf(dictionary) + 1);
const plain = { isUncoloured: true };

export const theorem1 = defineArgument<Dictionary>({
  id: 'theorem1',
  tag: 'Theorem 1',
  title: 'Greedy can fall behind by any number of misses',
  shortTitle: 'Greedy fails',
  statement:
    'For every $m$ there is a dictionary on which greedy forces no miss at all, while the best setter forces at least $m$.',
  choice: {
    prompt: 'Pick any other guesses. A word always survives.',
    suggested: (dictionary) => greedyGuesses(dictionary, mOf(dictionary)),
    most: mOf,
  },
  lines: [
    {
      name: 'bait',
      claim:
        'Take $m + 1$ bait words: each is an “a” and then a mix of “b” and “c”. Add $m$ spare words, each repeating a letter of its own.',
      reason:
        'With words of length $k$ there are $2^{k−1} − 2$ mixes that use both letters, so a large $k$ gives enough.',
      on(dictionary) {
        const spare = wordsWithout(dictionary, [A]);
        return {
          sentence: say`For $m = ${mOf(dictionary)}$, length ${wordLength(dictionary)} is enough. The bait is ${words(...baitOf(dictionary))}. The spare ${agreeing(spare, 'word is', 'words are')} ${words(...spare)}.`,
          status: statusOf(spare.length === mOf(dictionary)),
          dictionary,
          marks: { ...plain, spoken: baitOf(dictionary) },
        };
      },
    },
    {
      name: 'takes-the-bait',
      claim: 'When the guesser tries “a”, greedy takes the bait: it says “hit”.',
      reason: 'Greedy keeps as many words as it can. A hit keeps $m + 1$, and a miss keeps only $m$.',
      on(dictionary) {
        const [, game] = greedyTrace(dictionary, [A]);
        return {
          sentence: say`A hit on ${letters(A)} keeps ${game.words.length} words, and a miss would keep ${wordsWithout(dictionary, [A]).length}.`,
          status: statusOf(game.misses === 0),
          dictionary,
          marks: { ...plain, left: game.words, found: game.mask },
        };
      },
    },
    {
      name: 'no-miss',
      claim: 'Then “b” and “c” are hits too, and they spell the word. Greedy has forced no miss.',
      reason: 'Every bait word holds “a”, “b” and “c”, and no other letter.',
      on(dictionary) {
        const [, , , game] = greedyTrace(dictionary, [A, B, C]);
        return {
          sentence: say`After ${letters(A, B, C)} the word is ${words(...game.words)}, with ${counted(game.misses, 'miss', 'misses')}.`,
          status: statusOf(game.misses === 0 && !game.mask.includes(null)),
          dictionary,
          marks: { ...plain, left: game.words, found: game.mask },
        };
      },
    },
    {
      name: 'word-survives',
      claim: 'Yet any $m$ guesses leave some word untouched.',
      reason:
        'Count the bait as one group, and each spare word as another. These $m + 1$ groups share no letter, so a guess touches only one.',
      on(dictionary, picks) {
        const left = wordsWithout(dictionary, picks);
        return {
          sentence: say`The ${agreeing(picks, 'guess', 'guesses')} ${letters(...picks)} ${agreeing(picks, 'leaves', 'leave')} ${words(...left)} untouched.`,
          status: statusOf(left.length > 0),
          dictionary,
          marks: { ...plain, guessed: picks, left },
          usesPicks: true,
        };
      },
    },
    {
      name: 'better-setter',
      claim:
        'So a better setter says “miss” to the first $m$ guesses, and forces $m$ misses where greedy forced none.',
      reason:
        'The untouched word fits every answer. Since $m$ can be as large as we like, no constant factor or margin makes up the gap.',
      on(dictionary, picks) {
        const left = wordsWithout(dictionary, picks);
        return {
          sentence: say`It says “miss” to ${letters(...picks)}, and claims that the word was ${words(left[0])} all along.`,
          status: statusOf(left.length > 0),
          dictionary,
          marks: { ...plain, left, found: dictionary.words[left[0]] },
          usesPicks: true,
        };
      },
    },
  ],
});
