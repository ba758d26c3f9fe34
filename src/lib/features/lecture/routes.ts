/** The routes through the lecture. Each gives the minutes of the slides that it takes, by id. */
export const ROUTE_LENGTHS = [25, 50, 75] as const;
export type RouteLength = (typeof ROUTE_LENGTHS)[number];

type MinutesBySlide = Readonly<Record<string, number | undefined>>;

/** Theorem 2, with every definition that it needs and nothing else. */
const PROOF_ALONE = {
  title: 1,
  rules: 2,
  classes: 2,
  dominate: 1,
  gamma: 1,
  naive: 2,
  proper: 1,
  lemma9: 4,
  lemma10: 3,
  lemma11: 2,
  theorem2: 3,
  conp: 2,
  recap: 1,
};

const WITH_GAMES = {
  ...PROOF_ALONE,
  lose: 2,
  cheat: 2,
  bait: 1,
  value: 2,
  theorem1: 4,
  dominate: 2,
  gamma: 2,
  broken: 3,
  proper: 2,
  lemma9: 6,
  mirror: 3,
  lemma10: 4,
  lemma11: 3,
  theorem2: 4,
};

const WITH_SISTER_RESULTS = {
  ...WITH_GAMES,
  satWords: 2,
  satNoModel: 2,
  marks: 2,
  wordleMirror: 3,
  wordleBounds: 2,
  wordleCover: 3,
  wordleAlphabet: 2,
  carryover: 2,
  machines: 2,
  lemma13: 3,
  undecidable: 2,
};

export const ROUTES: Readonly<Record<RouteLength, MinutesBySlide>> = {
  25: PROOF_ALONE,
  50: WITH_GAMES,
  75: WITH_SISTER_RESULTS,
};

/** Whether the proof of Theorem 2 has a gap without this slide. */
export const isEssential = (id: string): boolean => id in PROOF_ALONE && id !== 'title' && id !== 'recap';
