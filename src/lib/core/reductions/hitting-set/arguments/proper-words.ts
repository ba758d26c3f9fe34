import { max, sum } from 'd3-array';
import { counted } from '../../../prose.ts';
import { remembered } from '../../../remembered.ts';
import { allWords, wordLength } from '../../../words/dictionary.ts';
import {
  defineArgument,
  statusOf,
  type Argument,
  type Illustration,
  type ArgumentLine,
  type Example,
} from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { letters, say, words } from '../../sentence.ts';
import { EMPTY, type Swap } from '../colouring.ts';
import { firstFiller, isFiller } from '../encoding.ts';
import { setsHolding, type SetFamily } from '../set-family.ts';
import { coloured, colouringScene, membershipScene, selecting } from '../membership-scene.ts';
import type { SetProblem } from '../problem.ts';
import { colouringTrace, type ColouringStep } from '../trace.ts';
import type { Construction } from './example.ts';

interface Run {
  readonly family: SetFamily;
  readonly labels: readonly string[];
  readonly steps: readonly ColouringStep[];
  readonly last: ColouringStep;
}

/**
 * Proves that the words can be spelled without clashes: by König's theorem, shown through its algorithm, and then by
 * filling the gaps.
 */
export function properWords<Instance extends object>(
  problem: SetProblem<Instance>,
  { headings }: Construction,
): Argument<Example<Instance>> {
  const { set, element, elements, touch, rule } = problem.wording;

  // All the lines describe the same run of the algorithm, so it is computed once for each instance.
  const runOf = remembered((instance: Instance): Run => {
    const family = problem.setFamilyOf(instance);
    const steps = colouringTrace(family);
    const labels = family.sets.map((_, j) => problem.labelSet(instance, j));
    return { family, labels, steps, last: steps[steps.length - 1] };
  });

  function pictureAt(example: Example<Instance>, step: ColouringStep) {
    const { family, labels } = runOf(example.instance);
    const spoken = 'set' in step ? [step.set] : [];
    const scene = colouringScene(family, labels, step);
    return { dictionary: example.dictionary, marks: { draft: step.draft, spoken }, scene };
  }

  /** A line about the first swap, if the example has one. */
  const onSwap =
    (
      kind: 'blocked' | 'swapped',
      describe: (swap: ColouringStep & Swap, instance: Instance) => Pick<Illustration, 'sentence' | 'status'>,
    ): ArgumentLine<Example<Instance>>['on'] =>
    (example) => {
      const { steps, last } = runOf(example.instance);
      const step = steps.find((step) => step.kind === kind);
      if (step && 'path' in step) return { ...pictureAt(example, step), ...describe(step, example.instance) };
      const sentence = say`Here every link finds a position that is free at both ends, so nothing has to be swapped.`;
      return { ...pictureAt(example, last), sentence, status: 'holds' };
    };

  return defineArgument<Example<Instance>>({
    ...headings.properWords,
    title: 'The words can always be spelled properly',
    shortTitle: 'Proper words',
    statement: `Each ${set} can be given a word, made of the ${elements} that ${touch} it and a filler letter of its own, so that no two words have the same letter in the same position.`,
    needsNoSearch: true,
    lines: [
      {
        name: 'links',
        claim: `Draw a box for each ${set}, and link it to the ${elements} that ${touch} it. Let $K$ be the most links that meet anywhere.`,
        reason: `${rule} A link stands for one letter of one word, which still needs a position from 1 to $K$.`,
        on(example) {
          const { family, labels, steps } = runOf(example.instance);
          const most = max([...family.sets, ...setsHolding(family)], (links) => links.length) ?? 0;
          return {
            sentence: say`The box of ${problem.nameSet(example.instance, 0)} is linked to ${letters(...family.sets[0])}. The most links that meet anywhere is $K = ${most}$.`,
            status: statusOf(most === wordLength(example.dictionary)),
            dictionary: example.dictionary,
            marks: { draft: steps[0].draft, spoken: [0] },
            scene: membershipScene(family, labels, {
              set: selecting(0),
              edge: (edge) => (edge.set === 0 ? { role: 'selected' } : {}),
            }),
          };
        },
      },
      {
        name: 'free-position',
        claim:
          'Give the links positions, one by one. If some position is free at both ends, the link takes it.',
        reason:
          'Then links that meet have different positions. Each end always has some position free, since at most $K − 1$ other links meet there.',
        on(example) {
          const { family, steps, last } = runOf(example.instance);
          const step = steps.find(({ kind }) => kind === 'placed') ?? last;
          const own = family.startsWithOwn ? `Each ${element} first takes position 1 of its own word. ` : '';
          return {
            ...pictureAt(example, step),
            sentence: say`${own}The first word gets a position for ${letters(...family.sets[0])}.`,
            status: statusOf(family.sets[0].every((member) => step.draft[0].includes(member))),
          };
        },
      },
      {
        name: 'path',
        claim: `If not, say $p$ is free at the box and $q$ at the ${element}. From the ${element}, follow links with positions $p, q, p, …$ This path never reaches that box.`,
        reason: 'The path enters boxes only by links with position $p$, and that box has none.',
        on: onSwap('blocked', (swap, instance) => ({
          sentence: say`The link from ${problem.nameSet(instance, swap.set)} to ${letters(swap.element)} is stuck, with $p = ${swap.freeAtSet + 1}$ and $q = ${swap.freeAtElement + 1}$. The shaded path from ${letters(swap.element)} has ${counted(swap.path.length, 'link')}.`,
          status: statusOf(swap.path.every((edge) => edge.set !== swap.set)),
        })),
      },
      {
        name: 'swap',
        claim: 'Swap $p$ and $q$ along the whole path. Now $p$ is free at both ends, and the link takes it.',
        reason:
          'Inside the path, every stop keeps one $p$ and one $q$. Each of its two ends gets a position that was free there.',
        on: onSwap('swapped', (swap, instance) => ({
          sentence: say`In the word of ${problem.nameSet(instance, swap.path[0].set)}, ${letters(swap.element)} moves to position ${swap.freeAtElement + 1}. So it can take position ${swap.freeAtSet + 1} in the word of ${problem.nameSet(instance, swap.set)}.`,
          status: statusOf(clashesAmong(swap.draft).every(({ symbol }) => symbol === EMPTY)),
        })),
      },
      {
        name: 'polynomial',
        claim: 'So in polynomial time every link gets a position, and links that meet get different ones.',
        reason:
          'Each link needs at most one path. This is König’s theorem on colouring edges (1916), and lines #free-position to #swap prove it.',
        on(example) {
          const { family, steps, last } = runOf(example.instance);
          const links = sum(family.sets, (members) => members.length);
          const swaps = steps.filter(({ kind }) => kind === 'swapped').length;
          return {
            ...pictureAt(example, last),
            sentence: say`Placing ${counted(links, 'link')} takes ${counted(swaps, 'swap')}.`,
            status: statusOf(last.draft.flat().filter((held) => held !== EMPTY).length === links),
          };
        },
      },
      {
        name: 'spell',
        claim: `Write each ${element} at the position of its link. Fill a word’s gaps with a new letter, its filler.`,
        reason: 'The links of one box have different positions, so no two letters want the same place.',
        on(example) {
          const { dictionary, instance } = example;
          const { family, labels, last } = runOf(example.instance);
          const { word = 0, filler } = firstFiller(family, dictionary) ?? {};
          const spelled = (w: number) =>
            dictionary.words[w].filter((symbol) => !isFiller(family, symbol)).sort((a, b) => a - b);
          const gaps =
            filler === undefined ? 'Here no word has a gap.' : say`Its filler is ${letters(filler)}.`;
          return {
            sentence: say`The word of ${problem.nameSet(instance, word)} is ${words(word)}. ${gaps}`,
            status: statusOf(family.sets.every((members, w) => `${members}` === `${spelled(w)}`)),
            dictionary,
            marks: { spoken: [word] },
            scene: membershipScene(family, labels, {
              set: selecting(word),
              edge: coloured(last.draft, (edge) => edge.set === word),
            }),
          };
        },
      },
      {
        name: 'proper',
        claim: 'No letter stands twice in one position, so the encoding is proper.',
        reason: `The links of one ${element} have different positions, and a filler is in only one word.`,
        on(example) {
          const { dictionary } = example;
          const { family, labels, last } = runOf(example.instance);
          const [followed] = family.sets[0];
          const holders = allWords(dictionary).filter((w) => dictionary.words[w].includes(followed));
          return {
            sentence: say`The letter ${letters(followed)} is in ${words(...holders)}${holders.length > 1 ? ', each time in another position' : ' alone'}.`,
            status: statusOf(clashesAmong(dictionary.words).length === 0),
            dictionary,
            marks: { followed },
            scene: membershipScene(family, labels, {
              element: selecting(followed),
              edge: coloured(last.draft, (edge) => edge.element === followed),
            }),
          };
        },
      },
    ],
  });
}
