import * as v from 'valibot';
import type { SavedWork } from '$lib/core/saved/file';

const Place = v.looseObject({
  slide: v.string(),
  step: v.number(),
  route: v.optional(v.number()),
  graph: v.looseObject({ broken: v.array(v.unknown()) }),
});

/** Slides that the first release had, and the proof and line that say the same. */
const MOVED_SLIDES = new Map([
  ['duel', { slide: 'theorem1', step: 1 }],
  ['unbounded', { slide: 'theorem1', step: 5 }],
  ['cover', { slide: 'lemma9', step: 1 }],
  ['matchings', { slide: 'lemma9', step: 3 }],
  ['columns', { slide: 'lemma9', step: 5 }],
  ['verdicts', { slide: 'theorem2', step: 6 }],
]);

/** Step k of these was line k with its reason, which now takes two steps. The whole proof opens at its last line. */
const LINES_OF_PROOF = new Map([
  ['theorem1', 5],
  ['lemma9', 7],
  ['lemma10', 6],
  ['lemma11', 4],
  ['theorem2', 7],
]);

/** The last step that these slides had, and the step that now shows as much. */
const LAST_STEPS = new Map([
  ['recap 0', 3],
  ['wordleBounds 1', 2],
  ['carryover 0', 1],
]);

/** A link that named no route meant the 50-minute one, unless it was on one of these slides. */
const ONLY_IN_75_MINUTES = [
  ...['satWords', 'satNoModel', 'marks', 'wordleMirror', 'wordleBounds', 'wordleCover', 'wordleAlphabet'],
  ...['carryover', 'machines', 'lemma13', 'undecidable'],
];

/** Moves are now saved only once they are made, and those on K3,3 under that graph's name. */
function moves({ broken, ...graph }: v.InferOutput<typeof Place>['graph']) {
  const made = Object.entries(graph).filter(([, list]) => !Array.isArray(list) || list.length > 0);
  const others =
    broken.length > 0 ? [{ graph: 'K3,3', order: 'alphabetical', moves: { mirror: broken } }] : [];
  return { ...Object.fromEntries(made), others };
}

export function lecture(work: SavedWork): SavedWork {
  const { state } = work;
  if (!v.is(Place, state)) return work;
  const { slide, step } = MOVED_SLIDES.get(state.slide) ?? state;
  const lines = LINES_OF_PROOF.get(slide);
  return {
    ...work,
    state: {
      ticks: {},
      ...state,
      slide,
      step: lines ? 2 * Math.min(step, lines) : (LAST_STEPS.get(`${slide} ${step}`) ?? step),
      route: state.route ?? (ONLY_IN_75_MINUTES.includes(state.slide) ? 75 : 50),
      graph: moves(state.graph),
    },
  };
}
