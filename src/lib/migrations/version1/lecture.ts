import * as v from 'valibot';
import type { SavedWork } from '$lib/core/saved/file';

const Place = v.looseObject({ slide: v.string(), route: v.optional(v.number()) });

/** Slides that the deck no longer has, and the slide and step that say the same. */
const MOVED_SLIDES = new Map([
  ['duel', { slide: 'theorem1', step: 1 }],
  ['unbounded', { slide: 'theorem1', step: 5 }],
  ['cover', { slide: 'lemma9', step: 1 }],
  ['matchings', { slide: 'lemma9', step: 3 }],
  ['columns', { slide: 'lemma9', step: 5 }],
  ['verdicts', { slide: 'theorem2', step: 6 }],
]);

/** A link that named no route meant the 50-minute one, unless it was on one of these slides. */
const ONLY_IN_75_MINUTES = [
  ...['satWords', 'satNoModel', 'marks', 'wordleMirror', 'wordleBounds', 'wordleCover', 'wordleAlphabet'],
  ...['carryover', 'machines', 'lemma13', 'undecidable'],
];

export function lecture(work: SavedWork): SavedWork {
  const { state } = work;
  if (!v.is(Place, state)) return work;
  const route = state.route ?? (ONLY_IN_75_MINUTES.includes(state.slide) ? 75 : 50);
  return { ...work, state: { ticks: {}, ...state, ...MOVED_SLIDES.get(state.slide), route } };
}
