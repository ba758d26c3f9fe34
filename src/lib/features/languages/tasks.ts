import { isMachine, projectLanguage, type ProjectionRequest } from '$lib/core/languages/language';
import { primed, runPrimed } from '$lib/core/languages/lemma13';
import type { Machine } from '$lib/core/languages/machine';
import type { Tried } from '$lib/core/languages/project-machine';
import { DEFAULT_STEP_BUDGET, Simulator } from '$lib/core/languages/run';
import { defineTasks, type Report } from '$lib/kit/query/task';

export const languageTasks = defineTasks(
  'languages',
  {
    projectLanguage: (request: ProjectionRequest, onProgress: Report<Tried>) =>
      projectLanguage(request, { onProgress }),

    /**
     * Runs C on w, and C′ on each of its two words. It returns each run's last step, so that the page need
     * not replay it.
     */
    runLemma13({ machine, word, budget }: { machine: Machine; word: readonly number[]; budget: number }) {
      const simulator = new Simulator(machine);
      const onWord = simulator.run(word, budget);
      const built = primed(machine, word);
      const [onAlpha, onBeta] = runPrimed(built, budget);
      const beta = [built.machine.input[1]];
      return {
        onWord: { ...onWord, ending: simulator.moment(word, onWord.choices, onWord.steps) },
        onAlpha,
        onBeta: {
          ...onBeta,
          ending: new Simulator(built.machine).moment(beta, onBeta.choices, onBeta.steps),
        },
      };
    },
  },
  {
    projectLanguage: ({ notation, text, length }) =>
      !isMachine(notation) && text.length <= 2000 && length <= 5,
    runLemma13: ({ machine, word, budget }) =>
      machine.transitions.length <= 100 && word.length <= 100 && budget <= DEFAULT_STEP_BUDGET,
  },
);
