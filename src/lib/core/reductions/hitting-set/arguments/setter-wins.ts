import { counted } from '../../../prose.ts';
import {
  defineArgument,
  statusOf,
  type ArgumentLine,
  type Example,
  type Illustration,
} from '../../argument.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { firstFiller, isFiller, ownerOf } from '../encoding.ts';
import { aSolution, type SetProblem } from '../problem.ts';
import { untouched } from '../set-family.ts';
import { choicePicture, describeSize, missesPicture, sizeOf, type Construction } from './example.ts';

/** The largest d to which the lemma is known to apply. */
const mostMisses = (example: Example<unknown>) => sizeOf(example).lower - 1;

interface Attempt<Instance> extends Example<Instance> {
  readonly picks: readonly number[];
  /** The first set that the picks leave untouched. */
  readonly survivor: number;
  /** The words that hold no pick. */
  readonly left: readonly number[];
}

/** Lemma 11, in the words of any problem about sets. */
export function setterWins<Instance>(problem: SetProblem<Instance>, { hasFillers, headings }: Construction) {
  const { set, element, elements, touch, touches, solution, all, members } = problem.wording;
  const [size, v] = [problem.quantity.name, `$${problem.wording.variable}$`];

  /** Makes a line whose picture shows the picks and a set that they leave untouched. */
  const onAttempt =
    (describe: (attempt: Attempt<Instance>) => Pick<Illustration, 'sentence' | 'status' | 'marks'>) =>
    (example: Example<Instance>, picks: readonly number[]): Illustration => {
      const { dictionary, instance } = example;
      if (picks.length === 0) {
        const sentence = sizeOf(example).exact
          ? say`Here one ${element} ${touches} ${all}, so $${size} > d$ only for $d = 0$, and there is no miss to force. A larger example shows the lemma at work.`
          : say`The search has not yet shown that $${size} > 1$.`;
        return { ...missesPicture(problem, example, []), sentence, status: 'holds' };
      }
      const family = problem.setFamilyOf(instance);
      const standIn = (pick: number) =>
        isFiller(family, pick) ? family.sets[ownerOf(dictionary, pick)][0] : pick;
      const [survivor] = untouched(family, picks.map(standIn));
      return {
        ...missesPicture(problem, example, picks, { survivor }),
        usesPicks: true,
        ...describe({ ...example, picks, survivor, left: wordsWithout(dictionary, picks) }),
      };
    };

  const fillers: ArgumentLine<Example<Instance>> = {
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
      const [byFiller, byMember] = [first.filler, member].map((guess) => wordsWithout(dictionary, [guess]));
      const others = byFiller.length - byMember.length;
      return {
        ...choicePicture(problem, example, [member]),
        sentence: say`A miss on ${letters(first.filler)} strikes out only ${words(first.word)}. A miss on ${letters(member)} strikes it out too${others > 0 ? `, and ${counted(others, 'other word')}` : ''}.`,
        status: statusOf(byMember.every((w) => byFiller.includes(w))),
        marks: { guessed: [member], followed: first.filler, spoken: [first.word] },
      };
    },
  };

  return defineArgument<Example<Instance>>({
    ...headings.setterWins,
    title: `With no small ${solution}, the setter wins`,
    shortTitle: 'Setter wins',
    statement: `If no $d$ ${elements} ${touch} ${all}, then on any encoding the setter can force $d$ misses. In symbols: if $${size} > d$, then $W ≥ d$.`,
    needsNoSearch: true,
    choice: {
      prompt: 'Pick any other guesses. A word always survives.',
      suggested: (example) => greedyGuesses(example.dictionary, mostMisses(example)),
      most: mostMisses,
    },
    lines: [
      ...(hasFillers ? [fillers] : []),
      {
        name: 'left-out',
        claim: `Whichever $d$ letters the guesser tries first, their ${elements} leave some ${set} ${v} ${problem.wording.untouched}.`,
        reason: `Otherwise they would be ${aSolution(problem)} of $d$ ${elements}, and there is none.`,
        on: onAttempt(({ picks, survivor, ...example }) => ({
          sentence: say`Here ${describeSize(problem, example)}. Take $d = ${picks.length}$: the ${agreeing(picks, 'guess', 'guesses')} ${letters(...picks)} ${agreeing(picks, 'leaves', 'leave')} ${problem.nameSet(example.instance, survivor)} ${problem.wording.untouched}.`,
          status: statusOf(survivor !== undefined),
          marks: { guessed: picks, spoken: [survivor] },
        })),
      },
      {
        name: 'word-survives',
        claim: `The word of ${v} holds none of those letters.`,
        reason: `It is made of ${members}${hasFillers ? ', and a filler that line #fillers counts as one of them' : ''}. If one of them had been guessed, it would ${touch} ${v}.`,
        on: onAttempt(({ picks, survivor, left, instance }) => ({
          sentence: say`The word of ${problem.nameSet(instance, survivor)} is ${words(survivor)}. It avoids ${letters(...picks)}.`,
          status: statusOf(left.includes(survivor)),
          marks: { guessed: picks, spoken: [survivor], left },
        })),
      },
      {
        name: 'never-lie',
        claim: 'So the setter can say “miss” to the first $d$ letters, whatever they are, and never lie.',
        reason: `The word of ${v} fits all $d$ answers. The setter need not know ${v} in advance: it says “miss” each time, and picks the word afterwards.`,
        on: onAttempt(({ picks, survivor, left, dictionary }) => ({
          sentence: say`The setter says “miss” to ${letters(...picks)}, and can still claim that the word was ${words(survivor)} all along.`,
          status: statusOf(left.includes(survivor)),
          marks: { left, found: dictionary.words[survivor] },
        })),
      },
      {
        name: 'setter-wins',
        claim: 'That makes $d$ misses against every guesser. So $W ≥ d$.',
        reason:
          'No letter has been shown, so the guesser cannot have won sooner. The order of letters played no part, so this holds for every encoding.',
        on: onAttempt(({ picks, survivor, left, dictionary }) => ({
          sentence: say`After ${counted(picks.length, 'miss', 'misses')} the setter still has ${counted(left.length, 'word')}. Whichever ${counted(picks.length, 'letter')} the guesser tries, at least one word is left, so $W ≥ ${picks.length}$.`,
          status: statusOf(left.length > 0),
          marks: { left, found: dictionary.words[survivor] },
        })),
      },
    ],
  });
}
