import { argumentFigure } from '$lib/features/reduction';
import {
  liveFigure,
  type FigureKind,
  type FigureOption,
  type FigureOptions,
  type LiveFigure,
} from '$lib/features/slides';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { DominatingSetStages } from '../stages.svelte';
import Answers from './Answers.svelte';
import Classes from './Classes.svelte';
import Dominate from './Dominate.svelte';
import FirstAnswer from './FirstAnswer.svelte';
import { GRAPH_NAMES, type GraphSlides } from './graph-slides.svelte';
import GraphAndWords from './GraphAndWords.svelte';
import { isInRows, redrawLemma9 } from './matchings';
import Mirror from './Mirror.svelte';
import Plan from './Plan.svelte';
import Reorder from './Reorder.svelte';
import type { SlideGraph } from './slide-graph.svelte';
import SmallestSet from './SmallestSet.svelte';
import Spelling from './Spelling.svelte';
import { graphValues } from './values';

const GRAPH: FigureOption = {
  name: 'graph',
  description: 'A graph of the catalogue, in place of the lecture’s graph.',
  choices: GRAPH_NAMES,
};
const ORDER: FigureOption = {
  name: 'order',
  description: 'The order of the neighbours in each word. Without it, the words are proper.',
  choices: ['proper', 'alphabetical'],
};
const SET: FigureOption = {
  name: 'set',
  description: 'Marks a smallest dominating set.',
  choices: ['smallest'],
};

/** Makes a figure that shows the lecture's graph, or the one that its options name. */
export const onGraph = (
  slides: GraphSlides,
  { options = [], ...kind }: Omit<FigureKind, 'place'>,
  place: (shown: SlideGraph, options: FigureOptions) => LiveFigure,
): FigureKind => ({
  ...kind,
  options: [GRAPH, ...options],
  place(given) {
    const shown = slides.shownBy(given);
    const figure = place(shown, given);
    const searches = [...shown.searches, ...(figure.searches ?? [])];
    return { ...figure, searches, values: graphValues(shown), ownGraph: given.graph };
  },
});

/** Opens a stage on a copy of the slide's graph and words, so that exploring cannot change the slides. */
const exploring =
  (
    { reduction }: SlideGraph,
    route: string,
    prepare?: (copy: DominatingSetStages) => unknown,
  ): LiveFigure['explore'] =>
  () => {
    const copy = new DominatingSetStages(reduction.drawing);
    if (!reduction.usesLemma9) copy.chooseEncoding(reduction.encoding);
    prepare?.(copy);
    return [route, copy.saved.save()];
  };

const showWords = ({ construction }: DominatingSetStages) => (construction.step = construction.last);

function proof(shown: SlideGraph, id: string, more?: Partial<Parameters<typeof argumentFigure>[0]>) {
  const cursor = shown.cursor(id);
  return argumentFigure({
    cursor,
    edition: () => shown.reduction.editor.edition,
    explore: exploring(shown, '/proof', ({ proof }) => {
      proof.open(id, cursor.line);
      proof.cursor.ownPicks = cursor.ownPicks;
    }),
    ...more,
  });
}

const plain =
  (showsWords: boolean) =>
  (shown: SlideGraph, { set }: FigureOptions) =>
    liveFigure({
      view: GraphAndWords,
      props: { reduction: shown.reduction, showsSet: set !== undefined, showsWords },
      explore: exploring(shown, showsWords ? '/mirror' : '/graph'),
    });

export function graphFigures(slides: GraphSlides): FigureKind[] {
  const figure = (
    name: string,
    description: string,
    options: FigureOption[],
    place: Parameters<typeof onGraph>[2],
  ) => onGraph(slides, { name, description, options }, place);

  return [
    figure('graph', 'A graph, standing still.', [SET], plain(false)),
    figure('words', 'A graph beside its words, standing still.', [ORDER, SET], plain(true)),
    figure('domination', 'Vertices are picked one by one, until they dominate the graph.', [], (shown) =>
      liveFigure({
        timeline: shown.dominate,
        view: Dominate,
        props: { reduction: shown.reduction, picks: shown.dominate },
        explore: exploring(shown, '/graph'),
      }),
    ),
    figure(
      'smallest-set',
      'The class looks for a smallest dominating set, and a click shows one.',
      [],
      (shown) =>
        liveFigure({
          timeline: new Steps(1),
          view: SmallestSet,
          props: { shown },
          hidesLaterSlides: true,
          explore: exploring(shown, '/proof'),
        }),
    ),
    figure('spelling', 'The vertices become words, and the third click makes a miss.', [ORDER], (shown) =>
      liveFigure({
        timeline: new Steps(3),
        view: Spelling,
        props: { reduction: shown.reduction },
        explore: exploring(shown, '/encode', showWords),
      }),
    ),
    figure(
      'reorder',
      'The class swaps letters to remove clashes, and a click shows proper words.',
      [],
      (shown) =>
        liveFigure({
          timeline: new Steps(1),
          view: Reorder,
          props: { shown },
          explore: exploring(
            shown,
            '/encode',
            (copy) => (copy.chooseEncoding(shown.reordered), showWords(copy)),
          ),
        }),
    ),
    figure('mirror', 'One game, played on the graph and on its words at once.', [ORDER], (shown) =>
      liveFigure({
        timeline: shown.mirror,
        view: Mirror,
        props: { played: shown.mirror },
        printedSteps: [0, 2, 4, Infinity],
        explore: exploring(shown, '/mirror', ({ match }) => match.restart(shown.mirror.moment.game.turns)),
      }),
    ),
    figure('lemma9', 'The proof that three matchings give proper words.', [], (shown) =>
      proof(shown, 'lemma9', {
        redraw: redrawLemma9(shown.reduction),
        isWide: () => isInRows(shown.reduction),
      }),
    ),
    figure('lemma10', 'The proof that a small dominating set beats the setter.', [ORDER], (shown) =>
      proof(shown, 'lemma10'),
    ),
    figure('lemma11', 'The proof that the setter wins if there is no such set.', [ORDER], (shown) =>
      proof(shown, 'lemma11'),
    ),
    figure('theorem2', 'The proof that Evil Hangman is coNP-hard.', [], (shown) => proof(shown, 'theorem2')),
    figure('plan', 'The guesser’s whole plan, which ends once at each word.', [], (shown) =>
      liveFigure({ view: Plan, props: { reduction: shown.reduction }, explore: exploring(shown, '/mirror') }),
    ),
    figure(
      'first-answer',
      'Words on which the setter’s first answer depends on W. A click shows how.',
      [],
      (shown) =>
        liveFigure({
          timeline: new Steps(1),
          view: FirstAnswer,
          props: { reduction: shown.reduction },
          explore: exploring(shown, '/mirror'),
        }),
    ),
    {
      name: 'classes',
      description: 'NP, coNP, a reduction, NP-hard and coNP-hard, one at each click.',
      place: () =>
        liveFigure({
          timeline: new Steps(4),
          view: Classes,
          props: {},
          explore: exploring(slides.chosen, '/proof', ({ proof }) => proof.open('theorem2')),
        }),
    },
    {
      name: 'yes-becomes-no',
      description: 'The two arrows of the reduction, one at each click.',
      place: () =>
        liveFigure({
          timeline: new Steps(2),
          view: Answers,
          props: {},
          explore: exploring(slides.chosen, '/proof', ({ proof }) => proof.open('theorem2', 'conp-hard')),
        }),
    },
  ];
}
