import type { Graph } from '../../../../graph/graph.ts';
import { defineArgument, statusOf, type Solved } from '../../../argument.ts';
import { wordsWithout } from '../../../guesses.ts';
import { choicePicture } from '../../../hitting-set/arguments/example.ts';
import { letters, say } from '../../../sentence.ts';
import { VERTEX_COVER } from '../../reduction.ts';
import { twoCopiesScene } from '../scenes.ts';

/** Says whether the bounds that the game's solver has found are consistent with Lemma B. */
const agreesWithSearch = ({ value, smallest: { length: tau } }: Solved<Graph>) =>
  !value || (value.lower <= 2 * tau && 2 * tau - 1 <= value.upper);

export const twoLettersSuffice = defineArgument<Solved<Graph>>({
  id: 'two-letters-suffice',
  tag: 'Theorem C',
  title: 'Two letters are enough to make it hard',
  shortTitle: 'So it is hard',
  statement:
    'Given a dictionary and a number $d$, it is coNP-hard to decide whether the setter can force $d$ misses, even when every word has 2 letters.',
  lines: [
    {
      name: 'np-hard',
      claim:
        'It is NP-hard to decide whether $k$ vertices can cover a graph in which no vertex has more than 3 edges: is $τ ≤ k$?',
      reason: 'Garey, Johnson and Stockmeyer proved this in 1976.',
      isQuoted: true,
      on(example) {
        const { dictionary, smallest } = example;
        return {
          ...choicePicture(VERTEX_COVER, example, smallest),
          sentence: say`Here a smallest cover is ${letters(...smallest)}, so the answer is yes from $k = ${smallest.length}$ on.`,
          status: statusOf(2 * wordsWithout(dictionary, smallest).length === dictionary.words.length),
          marks: { filled: 0 },
        };
      },
    },
    {
      name: 'halve',
      claim: 'On the words of two copies, $W$ gives $τ$ away: halve it, and round up.',
      reason:
        'By Lemma B, $W$ is $2τ − 1$ or $2τ$. One copy would not do: its $W$ is $τ − 1$ or $τ$, and we could not tell which.',
      on(example) {
        const { dictionary, smallest, value } = example;
        const tau = smallest.length;
        return {
          sentence: value?.exact
            ? say`A search of the game finds $W = ${value.lower}$. Half of that, rounded up, is ${Math.ceil(value.lower / 2)}.`
            : say`Here $W$ is ${2 * tau - 1} or ${2 * tau}, and both give $τ = ${tau}$.`,
          status: statusOf(agreesWithSearch(example)),
          dictionary,
          scene: twoCopiesScene(example),
        };
      },
    },
    {
      name: 'conp-hard',
      claim:
        'Take $d = 2k + 1$. The setter can force $d$ misses exactly when $τ > k$. So Evil Hangman with two letters is coNP-hard.',
      reason:
        'If $τ ≤ k$ then $W ≤ 2k$, and if $τ > k$ then $W ≥ 2k + 1$. The setter’s yes is the no of line #np-hard’s NP-hard question.',
      on(example) {
        const tau = example.smallest.length;
        return {
          sentence: say`For $k = ${tau}$ the graph says yes, and so the setter cannot force $d = ${2 * tau + 1}$ misses.`,
          status: statusOf(agreesWithSearch(example)),
          dictionary: example.dictionary,
          crossing: {
            source: { name: VERTEX_COVER.name, yes: 'τ ≤ k', no: 'τ > k' },
            arrows: ['W ≤ 2k', 'W > 2k'],
            answer: true,
          },
        };
      },
    },
  ],
});
