import { counted } from '../../../prose.ts';
import {
  defineArgument,
  statusOf,
  type Argument,
  type Illustration,
  type ArgumentLine,
  type Solved,
} from '../../argument.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { firstFiller, isFiller, ownerOf } from '../encoding.ts';
import { untouched } from '../set-family.ts';
import type { SetProblem } from '../problem.ts';
import { choicePicture, missesPicture } from './example.ts';

/** The largest d to which the lemma applies. */
const mostMisses = ({ smallest }: Solved<unknown>) => smallest.length - 1;

interface Attempt<Instance> extends Solved<Instance> {
  readonly picks: readonly number[];
  /** The first set that the picks leave untouched. */
  readonly survivor: number;
  /** The words that hold no pick. */
  readonly left: readonly number[];
}

/** Lemma 11, generalised to any family of sets. The only new part is what a guess of a filler does. */
export function setterWins<Instance>(problem: SetProblem<Instance>): Argument<Solved<Instance>> {
  const { set, element, elements, touch, touches, solution } = problem.wording;
  const size = problem.quantity.name;

  const onAttempt =
    (
      describe: (attempt: Attempt<Instance>) => Pick<Illustration, 'sentence' | 'status' | 'marks'>,
    ): ArgumentLine<Solved<Instance>>['on'] =>
    (example, picks) => {
      const { dictionary, instance } = example;
      if (picks.length === 0) {
        const sentence = say`Here one ${element} ${touches} every ${set}, so $${size} > d$ only for $d = 0$, and there is no miss to force. A larger example shows the lemma at work.`;
        return { ...missesPicture(problem, example, []), sentence, status: 'holds' };
      }
      const family = problem.setFamilyOf(instance);
      const standIn = (pick: number) =>
        isFiller(family, pick) ? family.sets[ownerOf(dictionary, pick)][0] : pick;
      const [survivor] = untouched(family, picks.map(standIn));
      return {
        ...missesPicture(problem, example, picks, survivor),
        usesPicks: true,
        ...describe({ ...example, picks, survivor, left: wordsWithout(dictionary, picks) }),
      };
    };

  return defineArgument<Solved<Instance>>({
    id: 'setter-wins',
    tag: 'Lemma C',
    title: `With no small ${solution}, the setter wins`,
    shortTitle: 'Setter wins',
    statement: `If no $d$ ${elements} ${touch} every ${set}, then the setter can force $d$ misses. In symbols: if $${size} > d$, then $W ≥ d$.`,
    choice: {
      prompt: 'Pick any other guesses. A word always survives.',
      suggested: (example) => greedyGuesses(example.dictionary, mostMisses(example)),
      most: mostMisses,
    },
    lines: [
      {
        name: 'fillers',
        claim: `A filler strikes out no more than any ${element} of its word. So count a guess of a filler as a guess of that ${element}.`,
        reason: `A filler is in only one word, and that ${element} is in the same word.`,
        on(example) {
          const { dictionary, instance } = example;
          const family = problem.setFamilyOf(instance);
          const first = firstFiller(family, dictionary);
          if (!first) {
            const sentence = say`These words have no fillers.`;
            return { ...choicePicture(problem, example, []), sentence, status: 'holds' };
          }
          const [member] = family.sets[first.word];
          const [byFiller, byMember] = [first.filler, member].map((guess) =>
            wordsWithout(dictionary, [guess]),
          );
          const others = byFiller.length - byMember.length;
          return {
            ...choicePicture(problem, example, [member]),
            sentence: say`A miss on ${letters(first.filler)} strikes out only ${words(first.word)}. A miss on ${letters(member)} strikes it out too${others > 0 ? `, and ${counted(others, 'other word')}` : ''}.`,
            status: statusOf(byMember.every((w) => byFiller.includes(w))),
            marks: { guessed: [member], followed: first.filler, spoken: [first.word] },
          };
        },
      },
      {
        name: 'left-out',
        claim: `Whichever $d$ letters the guesser tries first, they leave some ${set} ${problem.wording.untouched}.`,
        reason: `Otherwise $d$ ${elements} would ${touch} every ${set}, and no $d$ of them do.`,
        on: onAttempt(({ picks, survivor, smallest, instance }) => ({
          sentence: say`Here $${size} = ${smallest.length}$. Take $d = ${picks.length}$: the ${agreeing(picks, 'guess', 'guesses')} ${letters(...picks)} ${agreeing(picks, 'leaves', 'leave')} ${problem.nameSet(instance, survivor)} ${problem.wording.untouched}.`,
          status: statusOf(survivor !== undefined),
          marks: { guessed: picks, spoken: [survivor] },
        })),
      },
      {
        name: 'word-survives',
        claim: `The word of that ${set} holds none of those letters.`,
        reason: `It holds only the ${elements} that ${touch} it, and its filler, which line #fillers counts as one of them.`,
        on: onAttempt(({ picks, survivor, left, instance }) => ({
          sentence: say`The word of ${problem.nameSet(instance, survivor)} is ${words(survivor)}. It avoids ${letters(...picks)}.`,
          status: statusOf(left.includes(survivor)),
          marks: { guessed: picks, spoken: [survivor], left },
        })),
      },
      {
        name: 'never-lie',
        claim:
          'So the setter can say “miss” to the first $d$ letters, whatever they are, and never lie. So $W ≥ d$.',
        reason:
          'That word fits all $d$ answers. The setter need not know it in advance: it says “miss” each time, and picks the word afterwards.',
        on: onAttempt(({ picks, survivor, left, dictionary }) => ({
          sentence: say`The setter says “miss” to ${letters(...picks)}, and can still claim that the word was ${words(survivor)} all along. So $W ≥ ${picks.length}$.`,
          status: statusOf(left.includes(survivor)),
          marks: { left, found: dictionary.words[survivor] },
        })),
      },
    ],
  });
}
