import { expect, test } from 'vitest';
import { printedSteps } from '$lib/features/lecture/printed-steps';
import { restoreWhole } from '$lib/kit/saving/saved';
import { PAGES } from '../../migrations/samples';
import { jsonOf, releasedState, upgraded } from '../saved-states';
import { connected, goTo, opened, place, slideOf, solved } from './lectures';

const { file } = PAGES.find(({ name }) => name.endsWith('/lecture.json'));
const fromVersion1 = (change) => upgraded({ ...file, state: { ...file.state, ...change } });
const V1 = releasedState('lecture');

/** Saved links hold these, so each must keep opening its slide. */
const V1_IDS =
  `title lose cheat bait value duel unbounded dominate gamma naive broken proper cover matchings columns
  mirror lemma10 lemma11 verdicts conp recap marks wordleMirror wordleBounds wordleCover wordleAlphabet carryover
  lemma13 undecidable`.split(/\s+/);

test('a version 1 link to any slide opens that slide, or the line of a proof that replaced it', () => {
  const moved = {
    duel: 'theorem1 bait',
    unbounded: 'theorem1 better-setter',
    cover: 'lemma9 copies',
    matchings: 'lemma9 red',
    columns: 'lemma9 spell',
    verdicts: 'theorem2 exactly-when',
  };
  const lecture = opened();
  for (const slide of V1_IDS) {
    restoreWhole(lecture.saved, fromVersion1({ route: undefined, slide, step: 0 }));
    const { id, step, figure } = lecture.slide;
    expect(moved[slide] ? `${id} ${figure.props.cursor.line}` : id).toBe(moved[slide] ?? slide);
    // These had one step, which showed everything.
    if (!moved[slide]) expect(step).toBe(['recap', 'carryover'].includes(id) ? lecture.slide.last : 0);
    expect(lecture.plan.shows(id)).toBe(true);
  }
});

test('a version 1 link into a proof opens the same line with its reason, and the whole proof its last line', () => {
  const lecture = opened();
  for (const { id, figure } of lecture.deck.filter(({ figure }) => figure?.argument)) {
    const { length } = figure.argument.lines;
    for (const step of [1, length, length + 1]) {
      restoreWhole(lecture.saved, fromVersion1({ slide: id, step }));
      expect([figure.props.cursor.step + 1, lecture.slide.step % 2]).toEqual([Math.min(step, length), 0]);
    }
  }
});

test('a version 1 link keeps the class’s moves', () => {
  const moves = { dominate: [1], attempt: [2], mirror: [3], lemma9: [4], lemma11: [5] };
  const graph = { ...file.state.graph, ...moves, broken: [1, 4] };
  const lecture = opened(fromVersion1({ slide: 'broken', step: 3, graph }));
  expect([place(lecture), lecture.slide.figure.timeline.own]).toEqual([
    ['broken', 3],
    [1, 4],
  ]);
  expect(jsonOf(lecture).graph).toMatchObject(moves);
});

test('the route and the ticks are saved, and Next passes over a hidden slide', () => {
  const first = opened();
  first.plan.route = 25;
  first.plan.tick('rules', false);
  first.plan.tick('broken', true);
  // Pressing the route that is already chosen changes nothing.
  first.plan.route = 25;
  const lecture = opened(first.saved.save());
  expect(lecture.minutes).toBe(25 - 2 + 2);
  lecture.next();
  expect([lecture.slide.id, lecture.slot.number]).toEqual(['goal', 2]);
  lecture.startAfresh();
  expect(lecture.saved.save()).toMatchObject({ route: 25, ticks: { rules: false, broken: true } });
});

test('a hidden slide that is opened by hand leads back to the route', () => {
  const lecture = opened();
  lecture.plan.route = 25;
  lecture.go(slideOf(lecture, 'value'), 'end');
  lecture.next();
  expect(place(lecture)).toEqual(['classes', 0]);
});

test('each line of a proof takes two steps, and a link keeps the line and the picks', () => {
  const first = opened();
  goTo(first, 'lemma9');
  for (let i = 0; i < 3; i++) first.next();
  first.graph.chosen.cursor('lemma9').ownPicks = [2, 5];
  const cursor = opened(first.saved.save()).graph.chosen.cursor('lemma9');
  expect([cursor.step, cursor.ownPicks]).toEqual([1, [2, 5]]);
});

test('a version 1 file is saved again as it was', async () => {
  const lecture = await connected(opened(V1));
  expect(lecture.slide.title).toBe('One game, seen twice');
  expect(JSON.parse(JSON.stringify(lecture.saved.save()))).toEqual(V1);
});

test.each([
  ['the slide', { slide: 'unheard of' }],
  ['a guess', { greedy: { ...V1.greedy, opening: [26] } }],
  ['a picked vertex', { graph: { ...V1.graph, attempt: [12] } }],
  ['a picked vertex', { graph: { ...V1.graph, dominate: [1, 1] } }],
  ['a picked vertex', { graph: { ...V1.graph, others: [{ graph: 'K3,3', moves: { mirror: [6] } }] } }],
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
  expect([place(lecture), slideOf(lecture, 'bait').step]).toEqual([['value', 0], 0]);
  lecture.back();
  expect(place(lecture)).toEqual(['bait', 1]);
});

test('Next alone reaches the end, and every slide has notes, and every figure a page to explore', async () => {
  const lecture = await connected(opened());
  lecture.plan.route = 75;
  const seen = new Set();
  for (let clicks = 0; !lecture.isAtEnd && clicks < 500; clicks++) {
    lecture.next();
    await solved(lecture);
    seen.add(lecture.slide);
  }
  expect([...seen]).toEqual(lecture.chosen.slice(1).map(({ slide }) => slide));
  for (const { notes, figure } of lecture.deck) {
    expect(notes).not.toEqual([]);
    if (figure) expect(figure.explore(0)).toEqual([expect.stringMatching(/^(\/\w+)+$/), expect.any(Object)]);
  }
});

test('going back to the start of a slide drops the class’s moves on it', () => {
  const lecture = opened();
  goTo(lecture, 'dominate');
  lecture.graph.chosen.dominate.toggle(4);
  expect(lecture.saved.save().graph.dominate).toEqual([4]);
  lecture.back();
  expect(lecture.saved.save().graph.dominate).toBeUndefined();
});

test('starting afresh forgets the moves and keeps the graph', () => {
  const lecture = opened(V1);
  lecture.startAfresh();
  const { slide, greedy, graph } = lecture.saved.save();
  expect([slide, greedy.opening, graph.mirror, graph.drawing]).toEqual([
    'title',
    [],
    undefined,
    V1.graph.drawing,
  ]);
});

test('the printed slides hold every line of a proof, and the handout its statement and last line', () => {
  const steps = (format) => printedSteps(slideOf(opened(), 'lemma11'), format).map(({ step }) => step);
  expect(steps('slides')).toEqual([0, 2, 4, 6, 8]);
  expect(steps('handout')).toEqual([0, 8]);
});
