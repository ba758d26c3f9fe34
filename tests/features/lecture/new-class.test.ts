// A rehearsal's moves and clock never reach the class, and a class keeps its own.
import { flushSync } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { MINUTE } from '$lib/features/lecture/class-clock.svelte';
import { keepTime } from '$lib/features/lecture/keep-time.svelte';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { mounted } from '../../kit/effects.svelte';
import { jsonOf } from '../saved-states';
import { goTo, place, written } from './lectures';

const GAME = '# Game\n\n::figure hangman';
const CUBE = '# Cube\n\n::figure domination graph=cube';
const SOURCE = ['# Title\n\n<!-- layout: title -->', GAME, CUBE, '# End'].join('\n\n---\n\n');

afterEach(() => void vi.useRealTimers());

function rehearsed() {
  const lecture = written(SOURCE);
  for (const move of [16, 5]) {
    lecture.skip(1);
    lecture.slide.figure.timeline.toggle(move);
  }
  lecture.clock.setTo(4);
  return lecture;
}

const traces = ({ deck, clock }) => [
  ...deck.flatMap(({ figure }) => figure?.timeline.own ?? []),
  ...(clock.startedAt === undefined ? [] : ['clock']),
];

function reopened(state, source) {
  const lecture = written('');
  // An offline copy goes to its first slide before it reads its draft.
  lecture.startAfresh();
  mounted(() => keepTime(lecture));
  // A page is drawn first, and then given its state.
  autosave.current = { name: 'lecture', route: '/lecture', work: lecture.saved };
  restoreWhole(lecture.saved, state, source);
  flushSync();
  return lecture;
}

test.each([
  ['a jump to the title', (lecture) => goTo(lecture, 'title')],
  ['going back to the title', (lecture) => (lecture.skip(-1), lecture.back())],
  ['a jump from the last slide', (lecture) => (lecture.skip(1), goTo(lecture, 'game'))],
])('%s begins a new class', (_, arrive) => {
  const lecture = rehearsed();
  arrive(lecture);
  expect(traces(lecture)).toEqual([]);
});

test('a jump in mid-class keeps the moves, and so does a step back from the last slide', () => {
  const lecture = rehearsed();
  goTo(lecture, 'game');
  goTo(lecture, 'end');
  lecture.back();
  expect(traces(lecture)).toEqual([16, 5, 'clock']);
  expect(lecture.saved.describe()).toContain('the class’s moves');
});

test('a bookmark of the title with moves opens whole, and the class does not see them', () => {
  const lecture = reopened({ ...jsonOf(rehearsed()), slide: 'title', step: 0 }, 'link');
  expect(traces(lecture)).toEqual([16, 5]);
  lecture.next();
  expect(traces(lecture)).toEqual([]);
});

test('a game on the first slide is kept for the slides after it', () => {
  const lecture = written(`${GAME}\n\n---\n\n# After`);
  lecture.slide.figure.timeline.toggle(16);
  lecture.skip(1);
  expect(traces(lecture)).toEqual([16]);
});

test.each([
  ['draft', 59, ['cube', 1], [16, 5, 'clock']],
  ['draft', 61, ['title', 0], []],
  ['link', 61, ['cube', 1], [16, 5]],
])('a %s, %i minutes later, opens at %j with %j', (source, minutes, where, kept) => {
  vi.useFakeTimers();
  const state = jsonOf(rehearsed());
  vi.advanceTimersByTime(minutes * MINUTE);
  const lecture = reopened(state, source);
  expect([place(lecture), traces(lecture)]).toEqual([where, kept]);
});

test('a tab that stays open forgets the class an hour after the last key, and keeps its slide', () => {
  vi.useFakeTimers();
  const lecture = reopened(jsonOf(rehearsed()), 'draft');
  for (let pause = 0; pause < 2; pause++) {
    vi.advanceTimersByTime(40 * MINUTE);
    dispatchEvent(new KeyboardEvent('keydown'));
  }
  expect(traces(lecture)).toEqual([16, 5, 'clock']);
  vi.advanceTimersByTime(61 * MINUTE);
  expect([place(lecture), traces(lecture)]).toEqual([['cube', 0], []]);
});
