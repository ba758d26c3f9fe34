import { counted } from '../../../prose.ts';
import { allWords } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Argument, type Solved } from '../../argument.ts';
import { wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { setsHolding } from '../set-family.ts';
import type { SetProblem } from '../problem.ts';
import { choicePicture, missesPicture, playedOut } from './example.ts';

/** Lemma 10, generalised to any family of sets. */
export function guesserWins<Instance>(problem: SetProblem<Instance>): Argument<Solved<Instance>> {
  const { set, sets, element, elements, touch, touches, solution } = problem.wording;
  return defineArgument<Solved<Instance>>({
    id: 'guesser-wins',
    tag: 'Lemma B',
    title: `A small ${solution} beats the setter`,
    shortTitle: 'Guesser wins',
    statement: `If $d$ ${elements} can ${touch} every ${set}, then the guesser can win with fewer than $d$ misses. In symbols: if $${problem.quantity.name} ≤ d$, then $W < d$.`,
    lines: [
      {
        name: 'letters-of-a-word',
        claim: `The word of each ${set} holds every ${element} that ${touches} it.`,
        reason: 'Lemma A spells the words so.',
        on(example) {
          const { dictionary, instance, smallest } = example;
          const [first] = smallest;
          const touched = setsHolding(problem.setFamilyOf(instance))[first];
          const holders = allWords(dictionary).filter((w) => dictionary.words[w].includes(first));
          return {
            ...choicePicture(problem, example, [first]),
            sentence: say`The ${element} ${letters(first)} ${touches} ${counted(touched.length, set, sets)}, and it stands in ${agreeing(touched, 'its word', 'their words')}: ${words(...holders)}.`,
            status: statusOf(`${holders}` === `${touched}`),
          };
        },
      },
      {
        name: 'every-word',
        claim: `Take at most $d$ ${elements} that ${touch} every ${set}, and call them $D$. Every word holds a letter of $D$.`,
        reason: `Each ${set} has some ${element} of $D$ that ${touches} it, and by line #letters-of-a-word that letter is in its word.`,
        on(example) {
          const { dictionary, smallest } = example;
          return {
            ...choicePicture(problem, example, smallest),
            sentence: say`Take $d = ${smallest.length}$, and for $D$ take ${letters(...smallest)}. Every word holds ${agreeing(smallest, 'that letter', 'one of these letters')}.`,
            status: statusOf(wordsWithout(dictionary, smallest).length === 0),
          };
        },
      },
      {
        name: 'must-hit',
        claim: 'Let the guesser try the letters of $D$ one by one. One of them must be a hit.',
        reason:
          'If they all missed, then by line #every-word no word would fit the answers, and the setter may not lie.',
        on(example) {
          const { dictionary } = example;
          const { missed, hit } = playedOut(problem, example);
          const left = wordsWithout(dictionary, missed);
          const opening =
            missed.length > 0
              ? say`The setter says “miss” to ${letters(...missed)}. That leaves ${words(...left)}, and ${agreeing(left, 'it holds', 'each holds')}`
              : say`Every word holds`;
          return {
            ...missesPicture(problem, example, missed),
            sentence: say`${opening} ${letters(hit.guess)}, so ${letters(hit.guess)} must hit.`,
            status: statusOf(left.every((w) => dictionary.words[w].includes(hit.guess))),
            marks: { left, followed: hit.guess },
          };
        },
      },
      {
        name: 'one-word',
        claim: 'The first hit leaves just one word.',
        reason: 'A hit shows a letter in its position. By Lemma A, only one word has that letter there.',
        on(example) {
          const { game, hit, picture } = playedOut(problem, example);
          return {
            ...picture,
            sentence: say`The setter shows ${letters(hit.guess)} in position ${hit.positions[0] + 1}. Only ${words(...game.words)} has it there.`,
            status: statusOf(game.words.length === 1),
          };
        },
      },
      {
        name: 'guesser-wins',
        claim: 'The guesser spells that word, and has made at most $d − 1$ misses. So $W < d$.',
        reason:
          'One of the letters of $D$ was the hit. After it the guesser tries only the word’s own letters, and hits are free.',
        on(example) {
          const { game, picture } = playedOut(problem, example);
          return {
            ...picture,
            sentence: say`The guesser spells ${words(...game.words)}, and has made ${counted(game.misses, 'miss', 'misses')} in all. So $W < ${example.smallest.length}$.`,
            status: statusOf(game.misses < example.smallest.length),
            marks: { left: game.words, found: example.dictionary.words[game.words[0]] },
          };
        },
      },
    ],
  });
}
