import { listed } from '$lib/core/prose';
import { literalName } from '$lib/core/reductions/sat/formula';
import { WITH_MODEL, WITHOUT_MODEL, type WorkedFormula } from '$lib/core/reductions/sat/worked-example';
import { liveFigure, type FigureKind, type ValueKind } from '$lib/features/slides';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { savedGame } from '../stages.svelte';
import FormulaAsWords from './FormulaAsWords.svelte';
import NoModel from './NoModel.svelte';

const [{ values: model }] = WITH_MODEL.models;

const valuesOf = ({ formula, tries }: WorkedFormula): ValueKind[] => [
  { name: 'variables', description: 'The number of variables.', compute: () => formula.variables.length },
  { name: 'choices', description: 'The number of ways to give them values.', compute: () => tries.length },
];

export const SAT_FIGURES: readonly FigureKind[] = [
  {
    name: 'formula',
    description: 'A formula beside its words. From the second click, the guesser plays its model.',
    place: () =>
      liveFigure({
        timeline: new Steps(model.length + 1),
        view: FormulaAsWords,
        props: { model },
        values: [
          ...valuesOf(WITH_MODEL),
          {
            name: 'model',
            description: 'The formula’s only model.',
            compute: () => listed(model.map((literal) => literalName(WITH_MODEL.formula, literal))),
          },
        ],
        printedSteps: [0, Infinity],
        explore: (step) => ['/sat/mirror', savedGame(WITH_MODEL, model.slice(0, Math.max(0, step - 1)))],
      }),
  },
  {
    name: 'no-model',
    description: 'A formula with no model. A click shows the word that each choice of values leaves.',
    place: () =>
      liveFigure({
        timeline: new Steps(1),
        view: NoModel,
        props: {},
        values: valuesOf(WITHOUT_MODEL),
        explore: () => ['/sat/mirror', savedGame(WITHOUT_MODEL, [])],
      }),
  },
];
