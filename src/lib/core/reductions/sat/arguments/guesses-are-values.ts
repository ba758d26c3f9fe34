import { counted } from '../../../prose.ts';
import { allWords } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Illustration, type ArgumentLine } from '../../argument.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import {
  clausesWithout,
  isModel,
  isNegated,
  literalOf,
  variableOf,
  variablesSetTwice,
  variablesWithout,
  type Literal,
} from '../formula.ts';
import { literalsOfWord, SAT, wordOfClause } from '../problem.ts';
import { afterMisses, poorTry, variableCount, type SolvedFormula } from './example.ts';

interface Attempt extends SolvedFormula {
  readonly picks: readonly Literal[];
  /** The words that hold no pick. */
  readonly left: readonly number[];
}

const onAttempt =
  (
    describe: (attempt: Attempt) => Pick<Illustration, 'sentence' | 'status'>,
  ): ArgumentLine<SolvedFormula>['on'] =>
  (example, symbols) => {
    const picks = symbols.filter((symbol) => variableOf(symbol) < variableCount(example));
    const marks = afterMisses(example, picks);
    const { dictionary } = example;
    return { dictionary, marks, usesPicks: true, ...describe({ ...example, picks, left: marks.left }) };
  };

export const guessesAreValues = defineArgument<SolvedFormula>({
  id: 'guesses-are-values',
  tag: 'Lemma B',
  title: 'To strike out every word is to find a model',
  shortTitle: 'Guesses are values',
  statement:
    'Take a formula with $n$ variables. Misses on $n$ literals would leave no word exactly when those literals are a model.',
  choice: {
    prompt: 'Click other values. Can you strike out every word?',
    suggested: poorTry,
    most: variableCount,
  },
  lines: [
    {
      name: 'words',
      claim:
        'The word of a clause holds its literals. Each variable $x$ has a word too, which holds $x$ and $¬x$.',
      reason: 'Lemma A spells them so. Any other letter in a word is its filler, which is in no other word.',
      on({ instance, dictionary }) {
        const spoken = instance.clauses.length > 0 ? [0, wordOfClause(instance, 0)] : [0];
        const ofClause = spoken
          .slice(1)
          .flatMap((w) => say` The word of ${SAT.nameSet(instance, w)} is ${words(w)}.`);
        return {
          sentence: say`The word of the variable ${letters(literalOf(0))} is ${words(0)}.${ofClause}`,
          status: statusOf(
            dictionary.words.every((word, w) =>
              literalsOfWord(instance, w).every((literal) => word.includes(literal)),
            ),
          ),
          dictionary,
          marks: { spoken },
        };
      },
    },
    {
      name: 'read-a-guess',
      claim:
        'Read the guess $x$ as “$x$ is true”, and $¬x$ as “$x$ is false”. A miss strikes out that variable, and the clauses that it makes true.',
      reason:
        'A miss strikes out the words that hold the guess, and a clause is true as soon as one of its literals is.',
      on(example) {
        const { instance, dictionary } = example;
        const guess = instance.clauses[0]?.[0] ?? literalOf(0);
        const marks = afterMisses(example, [guess]);
        const struck = allWords(dictionary).length - marks.left.length;
        const madeTrue = instance.clauses.length - clausesWithout(instance, [guess]).length;
        return {
          sentence: say`The guess ${letters(guess)} makes ${letters(literalOf(variableOf(guess)))} ${isNegated(guess) ? 'false' : 'true'}. It strikes out that variable’s word, and ${counted(madeTrue, 'clause')}.`,
          status: statusOf(struck === 1 + madeTrue),
          dictionary,
          marks,
        };
      },
    },
    {
      name: 'one-value-each',
      claim: '$n$ guesses strike out all $n$ variables exactly when they give each variable one value.',
      reason:
        'The words of the variables share no letter, so each needs a guess of its own. None is left over to try both $x$ and $¬x$.',
      on: onAttempt(({ instance, picks, left }) => {
        const unset = variablesWithout(instance, picks);
        const named = (variables: number[]) => letters(...variables.map((v) => literalOf(v)));
        const twice = variablesSetTwice(picks);
        const cause = twice.length > 0 ? say`Both values of ${named(twice)} are guessed, so no` : 'No';
        return {
          sentence:
            unset.length > 0
              ? say`${cause} guess gives a value to ${named(unset)}, and ${words(...unset)} ${agreeing(unset, 'survives', 'survive')}.`
              : say`Here $n = ${picks.length}$. With ${letters(...picks)}, each variable has one value, and its word is gone.`,
          status: statusOf(`${left.filter((w) => w < instance.variables.length)}` === `${unset}`),
        };
      }),
    },
    {
      name: 'model',
      claim:
        'They strike out all the clauses too exactly when these values make every clause true: when they are a model.',
      reason: 'By line #read-a-guess, the clauses that are left are those that no guess makes true.',
      on: onAttempt(({ instance, picks, left }) => {
        const works = isModel(instance, picks);
        const [word] = left;
        return {
          sentence: works
            ? say`With ${letters(...picks)} every clause is true. That is a model, and no word is left.`
            : say`This is no model: no guess makes ${SAT.nameSet(instance, word)} true, and so its word ${words(word)} survives.`,
          status: statusOf(works === (left.length === 0)),
        };
      }),
    },
  ],
});
