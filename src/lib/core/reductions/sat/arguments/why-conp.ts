import { counted } from '../../../prose.ts';
import { wordLength } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Illustration } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { letters, say } from '../../sentence.ts';
import { isModel } from '../formula.ts';
import { SAT } from '../problem.ts';
import { afterMisses, bestTry, hasModel, variableCount, type SolvedFormula } from './example.ts';

const crossing = (example: SolvedFormula): Pick<Illustration, 'dictionary' | 'crossing'> => ({
  dictionary: example.dictionary,
  crossing: {
    source: { name: SAT.name, yes: 'a model', no: 'no model' },
    arrows: ['Guess it', 'Say “miss”'],
    answer: hasModel(example),
  },
});

const withBestTry = (example: SolvedFormula): Pick<Illustration, 'dictionary' | 'marks' | 'status'> => ({
  dictionary: example.dictionary,
  marks: afterMisses(example, bestTry(example)),
  status: statusOf(isModel(example.instance, bestTry(example)) === hasModel(example)),
});

export const whyCoNP = defineArgument<SolvedFormula>({
  id: 'why-conp',
  tag: 'Theorem D',
  title: 'To cheat perfectly is to rule out every model',
  shortTitle: 'Why coNP',
  statement:
    'Given a dictionary and a number $d$, it is coNP-hard to decide whether the setter can force $d$ misses.',
  lines: [
    {
      name: 'np-hard',
      claim: '“Does this formula have a model?” is NP-hard. So “does it have none?” is coNP-hard.',
      reason: `${SAT.hardness} The problems of coNP are those of NP with yes and no swapped.`,
      isQuoted: true,
      on: (example) => ({
        ...withBestTry(example),
        sentence: hasModel(example)
          ? say`This formula has one: ${letters(...example.smallest)}.`
          : say`This formula has none. The try that is drawn fails, and so does every other.`,
      }),
    },
    {
      name: 'encode',
      claim:
        'Turn the formula into words, and let $d$ be its number of variables, $n$. This takes polynomial time.',
      reason: 'Lemma A does it, and never looks for a model.',
      on: ({ instance: { variables, clauses }, dictionary }) => ({
        sentence: say`Here ${counted(variables.length, 'variable')} and ${counted(clauses.length, 'clause')} become ${counted(dictionary.words.length, 'word')} of ${counted(wordLength(dictionary), 'letter')}, and $d = ${variables.length}$.`,
        status: statusOf(clashesAmong(dictionary.words).length === 0),
        dictionary,
      }),
    },
    {
      name: 'conp-hard',
      claim: 'The setter can force $d$ misses exactly when there is no model. So Evil Hangman is coNP-hard.',
      reason: 'This is Lemma C. Whoever can answer the setter’s question can answer “does it have none?”.',
      on(example) {
        const [n, { value }] = [variableCount(example), example];
        const misses = counted(n, 'miss', 'misses');
        return {
          ...crossing(example),
          sentence: hasModel(example)
            ? say`There is a model, so the setter cannot force ${misses}. The formula’s yes is the setter’s no.`
            : say`There is no model, so the setter can force ${misses}. The formula’s no is the setter’s yes.`,
          status: statusOf(!value || (hasModel(example) ? value.lower < n : value.upper >= n)),
        };
      },
    },
    {
      name: 'short-proof',
      claim: 'We meet coNP here, rather than NP, because the short proof is on the side of “no”.',
      reason:
        'One model shows that the setter cannot force $d$ misses, and anyone can check it. To say that the setter can is to say that all $2^n$ choices of values fail, and no short proof of that is known in general.',
      on: (example) => ({
        ...withBestTry(example),
        sentence: hasModel(example)
          ? say`To see that the setter loses, check that every word holds one of ${letters(...example.smallest)}.`
          : say`One failed try does not show that the setter wins. That takes an argument about all $2^{${variableCount(example)}}$ of them.`,
      }),
    },
  ],
});
