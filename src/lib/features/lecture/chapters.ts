import { greedyChapters, type GreedySlides } from '$lib/features/greedy';
import { languagesChapter, type LanguageSlides } from '$lib/features/languages';
import { dominatingSetChapters, DominatingSetStages, type GraphSlides } from '$lib/features/dominating-set';
import { satChapter } from '$lib/features/sat';
import { wordleChapter, type WordleSlides } from '$lib/features/wordle';
import { slide, type Chapter } from '$lib/kit/slides/entry';
import type { LecturePlan } from './plan.svelte';
import Welcome from './Welcome.svelte';

interface Subjects {
  greedy: GreedySlides;
  graph: GraphSlides;
  wordle: WordleSlides;
  languages: LanguageSlides;
  plan: LecturePlan;
}

/** The lecture's chapters, in order. */
export function chaptersOf(
  { greedy, graph, wordle, languages, plan }: Subjects,
  onclear: () => void,
): Chapter[] {
  const { reduction } = graph;
  const title = slide({
    id: 'title',
    title: 'Cheating at Hangman is hard',
    view: Welcome,
    props: { reduction, plan, onclear },
    notes: () => [
      'The class needs to know what a graph is, and what polynomial time means. The slides define the rest.',
      'Choose a length here. Press Slides to hide any slide, and Graph to teach on another graph.',
    ],
    explore: () => ['/graph', new DominatingSetStages(reduction.drawing).saved.save()],
  });
  const [first, ...others] = [
    ...greedyChapters(greedy),
    ...dominatingSetChapters(graph),
    satChapter(),
    wordleChapter(wordle),
    languagesChapter(languages),
  ];
  return [{ ...first, slides: [title, ...first.slides] }, ...others];
}
