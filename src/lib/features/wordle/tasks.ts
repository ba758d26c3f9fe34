import { bounds, type Bounds } from '$lib/core/bounds';
import type { Dictionary } from '$lib/core/words/dictionary';
import { adviseGuess } from '$lib/core/wordle/advice';
import { WordleSolver, type Strategy, type WordlePlan, type WordleReply } from '$lib/core/wordle/solver';
import { keepLast } from '$lib/kit/query/keep-last';
import { refine } from '$lib/kit/query/refine';
import { defineTasks, type Report } from '$lib/kit/query/task';

interface DictionaryQuestion {
  dictionary: Dictionary;
  feasibleOnly: boolean;
}

interface GameQuestion extends DictionaryQuestion {
  words: readonly number[];
}

const solverOf = keepLast(
  (dictionary: Dictionary, feasibleOnly: boolean) => new WordleSolver(dictionary, { feasibleOnly }),
);
const solverFor = ({ dictionary, feasibleOnly }: DictionaryQuestion) => solverOf(dictionary, feasibleOnly);

const isSmall = ({ dictionary: { words } }: DictionaryQuestion) =>
  words.length <= 100 && words.length * words[0].length <= 4000;

export const wordleTasks = defineTasks(
  'wordle',
  {
    wordleValue: (question: DictionaryQuestion, onProgress: Report<Bounds>) =>
      solverFor(question).value(undefined, { onProgress }),

    wordleStrategy: (question: DictionaryQuestion, report: Report<{ value: Bounds; strategy: Strategy }>) => {
      const solver = solverFor(question);
      return refine(
        (timeLimit) => {
          const { lower } = solver.value(undefined, { timeLimit });
          const strategy = solver.strategy();
          return { value: bounds(lower, strategy.guesses), strategy };
        },
        ({ value }) => value.exact,
        report,
      );
    },

    wordleGuess: (question: GameQuestion & { preferred: readonly number[] }, report: Report<WordlePlan>) =>
      refine(
        (timeLimit) => adviseGuess(solverFor(question), question.words, question.preferred, timeLimit),
        (plan) => plan.exact,
        report,
      ),

    wordleReply: (question: GameQuestion & { guess: number }, report: Report<WordleReply>) =>
      refine(
        (timeLimit) => solverFor(question).reply(question.guess, question.words, { timeLimit }),
        (reply) => reply.isHardest,
        report,
      ),
  },
  {
    wordleValue: isSmall,
    wordleStrategy: isSmall,
    wordleGuess: isSmall,
    wordleReply: isSmall,
  },
);
