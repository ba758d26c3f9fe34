import { undominated } from '../../../graph/graph.ts';
import { counted } from '../../../prose.ts';
import { defineArgument, statusOf, type Illustration, type ArgumentLine } from '../../argument.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { survivorScene } from '../mirror-scene.ts';
import { drawingOf, GAME_LEGEND, type SolvedGraph } from './example.ts';

/** The largest d to which the lemma applies. */
const mostMisses = ({ smallest }: SolvedGraph) => smallest.length - 1;

interface Attempt extends SolvedGraph {
  readonly picks: readonly number[];
  /** The first vertex that the picks leave undominated. */
  readonly v: number;
  /** The words that hold no pick. */
  readonly left: readonly number[];
}

/** Makes a line whose picture shows the picks and a vertex that they leave undominated. */
const onAttempt =
  (
    describe: (attempt: Attempt) => Pick<Illustration, 'sentence' | 'status' | 'marks'>,
  ): ArgumentLine<SolvedGraph>['on'] =>
  (example, picks) => {
    const { dictionary, instance } = example;
    const [v] = undominated(instance, picks);
    if (picks.length === 0) {
      const sentence = say`One vertex dominates this graph, so $γ > d$ only for $d = 0$, and there is no miss to force. A larger graph shows the lemma at work.`;
      return { sentence, status: 'holds', dictionary, scene: survivorScene(drawingOf(example), []) };
    }
    return {
      dictionary,
      scene: survivorScene(drawingOf(example), picks, v),
      legend: GAME_LEGEND,
      usesPicks: true,
      ...describe({ ...example, picks, v, left: wordsWithout(dictionary, picks) }),
    };
  };

export const lemma11 = defineArgument<SolvedGraph>({
  id: 'lemma11',
  tag: 'Lemma 11',
  title: 'With no small dominating set, the setter wins',
  shortTitle: 'Setter wins',
  statement:
    'If no $d$ vertices dominate the graph, then on any encoding the setter can force $d$ misses. In symbols: if $γ > d$, then $W ≥ d$.',
  choice: {
    prompt: 'Pick any other guesses. A word always survives.',
    suggested: (example) => greedyGuesses(example.dictionary, mostMisses(example)),
    most: mostMisses,
  },
  lines: [
    {
      name: 'left-out',
      claim:
        'Whichever $d$ letters the guesser tries first, their vertices leave some vertex $v$ undominated.',
      reason: 'Otherwise they would be a dominating set of $d$ vertices, and there is none.',
      on: onAttempt(({ picks, v, smallest }) => ({
        sentence: say`Here $γ = ${smallest.length}$. Take $d = ${picks.length}$: the ${agreeing(picks, 'guess', 'guesses')} ${letters(...picks)} ${agreeing(picks, 'leaves', 'leave')} ${letters(v)} undominated.`,
        status: statusOf(v !== undefined),
        marks: { guessed: picks, spoken: [v] },
      })),
    },
    {
      name: 'word-survives',
      claim: 'The word of $v$ holds none of those letters.',
      reason: 'It is made of $v$ and its neighbours. If one of them had been guessed, it would dominate $v$.',
      on: onAttempt(({ picks, v, left }) => ({
        sentence: say`The word of ${letters(v)} is ${words(v)}. It avoids ${letters(...picks)}.`,
        status: statusOf(left.includes(v)),
        marks: { guessed: picks, spoken: [v], left },
      })),
    },
    {
      name: 'never-lie',
      claim: 'So the setter can say “miss” to the first $d$ letters, whatever they are, and never lie.',
      reason:
        'The word of $v$ fits all $d$ answers. The setter need not know $v$ in advance: it says “miss” each time, and picks the word afterwards.',
      on: onAttempt(({ picks, v, left, dictionary }) => ({
        sentence: say`The setter says “miss” to ${letters(...picks)}, and can still claim that the word was ${words(v)} all along.`,
        status: statusOf(left.includes(v)),
        marks: { left, found: dictionary.words[v] },
      })),
    },
    {
      name: 'setter-wins',
      claim: 'That makes $d$ misses against every guesser. So $W ≥ d$.',
      reason:
        'No letter has been shown, so the guesser cannot have won sooner. The order of letters played no part, so this holds for every encoding.',
      on: onAttempt(({ picks, v, left, dictionary }) => ({
        sentence: say`After ${counted(picks.length, 'miss', 'misses')} the setter still has ${counted(left.length, 'word')}. Whichever ${counted(picks.length, 'letter')} the guesser tries, at least one word is left, so $W ≥ ${picks.length}$.`,
        status: statusOf(left.length > 0),
        marks: { left, found: dictionary.words[v] },
      })),
    },
  ],
});
