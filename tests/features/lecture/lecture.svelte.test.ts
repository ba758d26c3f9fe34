import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { restoreWhole } from '$lib/kit/saving/saved';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import { stepsToPrint } from '$lib/features/lecture/printed-pages';
import { ROUTE_LENGTHS, ROUTES } from '$lib/features/lecture/routes';
import { mounted } from '../../kit/effects.svelte';
import { until } from '../../kit/until';
import { releasedState, upgraded } from '../saved-states';

const V1 = releasedState('lecture');

/** Saved links hold these, so each must keep opening its slide. */
const V1_IDS =
  `title lose cheat bait value duel unbounded dominate gamma naive broken proper cover matchings columns
  mirror lemma10 lemma11 verdicts conp recap marks wordleMirror wordleBounds wordleCover wordleAlphabet carryover
  lemma13 undecidable`.split(/\s+/);

const solved = (lecture) => until(() => (flushSync(), !lecture.isSolving));

function opened(state) {
  const { made: lecture } = mounted(() => new Lecture());
  if (state) restoreWhole(lecture.saved, state);
  return lecture;
}

async function connected(state) {
  const lecture = opened(state);
  mounted(() => lecture.connect());
  await solved(lecture);
  return lecture;
}

const goTo = (lecture, id) => lecture.go(lecture.deck.find((slide) => slide.id === id));
const place = ({ slide, timeline }) => [slide.id, timeline.step];
const steps = ({ deck }) => Object.fromEntries(deck.map(({ id, timeline }) => [id, timeline.step]));

test('no two slides share an id or a timeline', () => {
  const { deck } = opened();
  for (const key of ['id', 'timeline'])
    expect(new Set(deck.map((slide) => slide[key])).size).toBe(deck.length);
});

test('a version 1 link to any slide opens that slide, or the line of a proof that replaced it', () => {
  const moved = {
    duel: ['theorem1', 1],
    unbounded: ['theorem1', 5],
    cover: ['lemma9', 1],
    matchings: ['lemma9', 3],
    columns: ['lemma9', 5],
    verdicts: ['theorem2', 6],
  };
  const lecture = opened();
  for (const slide of V1_IDS) {
    restoreWhole(
      lecture.saved,
      upgraded({ version: 1, route: '/lecture', state: { ...V1, route: undefined, slide, step: 0 } }),
    );
    expect(place(lecture)).toEqual(moved[slide] ?? [slide, 0]);
    expect(lecture.plan.shows(lecture.slide.id)).toBe(true);
  }
});

test.each(ROUTE_LENGTHS)(
  'the route of %i minutes takes that long, and holds the whole proof in order',
  (length) => {
    const proof = 'rules classes dominate gamma naive proper lemma9 lemma10 lemma11 theorem2 conp'.split(' ');
    const lecture = opened();
    lecture.plan.route = length;
    const ids = lecture.chosen.map(({ slide }) => slide.id);
    expect(lecture.minutes).toBe(length);
    expect(ids.toSorted()).toEqual(Object.keys(ROUTES[length]).sort());
    expect(ids.filter((id) => proof.includes(id))).toEqual(proof);
  },
);

test('the route and the ticks are saved, and Next passes over a hidden slide', () => {
  const first = opened();
  first.plan.route = 25;
  first.plan.tick('rules', false);
  first.plan.tick('broken', true);
  // Pressing the route that is already chosen changes nothing.
  first.plan.route = 25;
  const lecture = opened(first.saved.save());
  expect(lecture.minutes).toBe(25 - 2 + 3);
  lecture.next();
  expect([lecture.slide.id, lecture.slot.number]).toEqual(['classes', 2]);
  lecture.startAfresh();
  expect(lecture.saved.save()).toMatchObject({ route: 25, ticks: { rules: false, broken: true } });
});

test('a hidden slide that is opened by hand leads back to the route', () => {
  const lecture = opened();
  lecture.plan.route = 25;
  goTo(lecture, 'value');
  lecture.next();
  expect(place(lecture)).toEqual(['classes', 0]);
});

test('step k of a proof’s slide is line k, and a link keeps the line and the picks', () => {
  const first = opened();
  goTo(first, 'lemma9');
  first.next();
  first.next();
  first.graph.cursor('lemma9').ownPicks = [2, 5];
  const cursor = opened(first.saved.save()).graph.cursor('lemma9');
  expect([cursor.step, cursor.ownPicks]).toEqual([1, [2, 5]]);
});

test('a version 1 file is saved again as it was', async () => {
  const lecture = await connected(V1);
  expect(lecture.slide.title).toBe('One game, seen twice');
  expect(JSON.parse(JSON.stringify(lecture.saved.save()))).toEqual(V1);
});

test.each([
  ['the slide', { slide: 'unheard of' }],
  ['a guess', { greedy: { ...V1.greedy, opening: [26] } }],
  ['a picked vertex', { graph: { ...V1.graph, attempt: [12] } }],
  ['a picked vertex', { graph: { ...V1.graph, dominate: [1, 1] } }],
  ['a picked vertex', { graph: { ...V1.graph, broken: [6] } }],
  ['the graph', { graph: { ...V1.graph, drawing: V1.sisters.domination.drawing } }],
])('a state in which %s does not fit is refused, and changes nothing', (what, change) => {
  const lecture = opened();
  goTo(lecture, 'naive');
  lecture.next();
  const before = lecture.saved.save();
  expect(() => restoreWhole(lecture.saved, { ...V1, ...change })).toThrow(what);
  expect(lecture.saved.save()).toEqual(before);
});

test('Next runs through a slide and on, and Back returns to its end', () => {
  const lecture = opened();
  lecture.back();
  expect(place(lecture)).toEqual(['title', 0]);
  goTo(lecture, 'bait');
  lecture.next();
  expect(place(lecture)).toEqual(['bait', 1]);
  lecture.next();
  expect([place(lecture), steps(lecture).bait]).toEqual([['value', 0], 0]);
  lecture.back();
  expect(place(lecture)).toEqual(['bait', 1]);
});

test('Next alone reaches the end, and every slide has notes and a page to explore', async () => {
  const lecture = await connected();
  lecture.plan.route = 75;
  const seen = new Set();
  for (let clicks = 0; !lecture.isAtEnd && clicks < 500; clicks++) {
    lecture.next();
    await solved(lecture);
    seen.add(lecture.slide);
  }
  expect([...seen]).toEqual(lecture.chosen.slice(1).map(({ slide }) => slide));
  for (const { notes, explore } of lecture.deck) {
    expect(notes()).not.toEqual([]);
    expect(explore(0)).toEqual([expect.stringMatching(/^(\/\w+)+$/), expect.any(Object)]);
  }
});

test('going back to the start of a slide drops the class’s moves on it', () => {
  const lecture = opened();
  goTo(lecture, 'dominate');
  lecture.graph.dominate.toggle(4);
  expect(lecture.saved.save().graph.dominate).toEqual([4]);
  lecture.back();
  expect(lecture.saved.save().graph.dominate).toEqual([]);
});

test('starting afresh forgets the moves and keeps the graph', () => {
  const lecture = opened(V1);
  lecture.startAfresh();
  const { slide, greedy, graph } = lecture.saved.save();
  expect([slide, greedy.opening, graph.mirror, graph.drawing]).toEqual(['title', [], [], V1.graph.drawing]);
});

test('the printed slides hold every line of a proof, and the handout its last line and the whole', () => {
  const lemma11 = opened().deck.find(({ id }) => id === 'lemma11');
  expect(stepsToPrint(lemma11, 'slides')).toEqual([0, 1, 2, 3, 4, 5]);
  expect(stepsToPrint(lemma11, 'handout')).toEqual([4, 5]);
});
