import { counted } from '../../../prose.ts';
import { wordLength } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Argument, type Illustration, type Solved } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import type { SetProblem } from '../problem.ts';
import { choicePicture, missesPicture, playedOut } from './example.ts';

const isEnough = ({ smallest, d }: Solved<unknown>) => smallest.length <= d;

/** Theorem 2, generalised to any family of sets. */
export function hardness<Instance>(problem: SetProblem<Instance>): Argument<Solved<Instance>> {
  const { set, sets, elements, touch, touches } = problem.wording;
  const size = problem.quantity.name;

  const crossing = (example: Solved<Instance>): Pick<Illustration, 'dictionary' | 'crossing'> => ({
    dictionary: example.dictionary,
    crossing: {
      source: { name: problem.name, yes: `${size} ≤ d`, no: `${size} > d` },
      arrows: ['Lemma B', 'Lemma C'],
      answer: isEnough(example),
    },
  });

  return defineArgument<Solved<Instance>>({
    id: 'hardness',
    tag: 'Theorem D',
    title: 'Cheating perfectly is coNP-hard',
    shortTitle: 'So it is hard',
    statement: `On the words made from ${problem.name}, $W = ${size} − 1$. So it is coNP-hard to decide whether the setter can force $d$ misses.`,
    lines: [
      {
        name: 'np-hard',
        claim: `It is NP-hard to decide whether $d$ ${elements} can ${touch} every ${set}: is $${size} ≤ d$?`,
        reason: problem.hardness,
        isQuoted: true,
        on(example) {
          const { dictionary, smallest, d } = example;
          const answer = isEnough(example)
            ? say`yes: ${letters(...smallest)} ${agreeing(smallest, touches, touch)} every ${set}`
            : say`no: it takes ${smallest.length} ${elements}, and the try that is drawn falls short`;
          return {
            ...choicePicture(problem, example, isEnough(example) ? smallest : greedyGuesses(dictionary, d)),
            marks: { filled: 0 },
            sentence: say`For $d = ${d}$ the answer is ${answer}.`,
            status: 'holds',
          };
        },
      },
      {
        name: 'encode',
        claim: `Give each ${set} its word, and keep the same $d$. This takes polynomial time.`,
        reason: 'Lemma A does it.',
        on(example) {
          const { dictionary } = example;
          const count = dictionary.words.length;
          return {
            sentence: say`Here ${counted(count, set, sets)} ${agreeing(dictionary.words, 'becomes', 'become')} ${counted(count, 'word')} of ${counted(wordLength(dictionary), 'letter')}.`,
            status: statusOf(clashesAmong(dictionary.words).length === 0),
            dictionary,
            scene: problem.scene(example),
          };
        },
      },
      {
        name: 'cannot-force',
        claim: `If $${size} ≤ d$, the setter cannot force $d$ misses.`,
        reason: `By Lemma B, the guesser wins by guessing a smallest ${problem.wording.solution}.`,
        on(example) {
          const { smallest } = example;
          const { game, picture } = playedOut(problem, example);
          return {
            ...picture,
            sentence: say`This is the case for every $d ≥ ${smallest.length}$. Guessing ${letters(...smallest)} names the word after ${counted(game.misses, 'miss', 'misses')}.`,
            status: statusOf(game.words.length === 1 && game.misses < smallest.length),
          };
        },
      },
      {
        name: 'can-force',
        claim: `If $${size} > d$, the setter can force $d$ misses.`,
        reason: 'By Lemma C, some word survives any $d$ misses.',
        on(example) {
          const { dictionary, smallest } = example;
          const guesses = greedyGuesses(dictionary, smallest.length - 1);
          const left = wordsWithout(dictionary, guesses);
          const spoken = guesses.length > 0 ? left.slice(0, 1) : [];
          return {
            ...missesPicture(problem, example, guesses, spoken.at(0)),
            sentence:
              guesses.length > 0
                ? say`This is the case for every $d ≤ ${guesses.length}$. If ${letters(...guesses)} ${agreeing(guesses, 'misses', 'miss')}, for example, ${words(...spoken)} survives.`
                : say`Here $${size} = 1$, so this case does not arise for any $d ≥ 1$.`,
            status: statusOf(left.length > 0),
            marks: { left, spoken },
          };
        },
      },
      {
        name: 'exactly-when',
        claim: `So the setter can force $d$ misses exactly when $${size} > d$. In other words, $W = ${size} − 1$.`,
        reason: `Lines #cannot-force and #can-force cover every $d$. The largest $d$ that the setter can force is $${size} − 1$.`,
        on(example) {
          const { smallest, d, value } = example;
          const misses = smallest.length - 1;
          return {
            ...crossing(example),
            sentence: say`Here $${size} = ${smallest.length}$, so $W = ${misses}$, and the setter ${isEnough(example) ? 'cannot' : 'can'} force ${counted(d, 'miss', 'misses')}.`,
            status: statusOf(!value || (value.lower <= misses && misses <= value.upper)),
          };
        },
      },
      {
        name: 'conp-hard',
        claim: 'So Evil Hangman is coNP-hard.',
        reason:
          'The setter’s yes is the no of line #np-hard’s NP-hard question, and the problems of coNP are those of NP with yes and no swapped.',
        on(example) {
          const [source, setters] = isEnough(example) ? ['yes', 'no'] : ['no', 'yes'];
          return {
            ...crossing(example),
            sentence: say`For $d = ${example.d}$, a ${source} for ${problem.name} has become the setter’s ${setters}.`,
            status: 'holds',
          };
        },
      },
    ],
  });
}
