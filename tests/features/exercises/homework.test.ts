import { flushSync } from 'svelte';
import { beforeEach, expect, test } from 'vitest';
import { EXERCISE_IDS } from '$lib/core/exercises/exercises';
import { restoreWhole } from '$lib/kit/saving/saved';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { mounted } from '../../kit/effects.svelte';
import { Homework } from '$lib/features/exercises/homework.svelte';
import { stateForLink } from '$lib/kit/saving/tabbed';
import { jsonOf, releasedState, restored } from '../saved-states';

const state = releasedState('exercises');

beforeEach(() => {
  for (const { id } of shelf.entries) shelf.delete(id);
  shelf.notice = undefined;
});

test('the first release’s state comes back whole', () => {
  expect(jsonOf(restored(new Homework(), state))).toEqual(state);
});

const arriving = (homework, json, source) => (restoreWhole(homework.saved, json, source), homework);
const linkOf = (homework) => JSON.parse(JSON.stringify(stateForLink(homework.saved)));
const solvedIn = (homework) => EXERCISE_IDS.filter((id) => homework.attempts[id].isSolved);

/** A tab of the browser, which starts from a draft. */
function tab(draft) {
  const { made } = mounted(() => {
    const homework = new Homework();
    if (draft) arriving(homework, draft, 'draft');
    homework.connect();
    return homework;
  });
  return made;
}

function solve(homework, id) {
  const attempt = homework.attempts[id];
  attempt.answer = attempt.problem.solution.answer;
  attempt.check();
  flushSync();
}

test('the answers under each name come back with the name', () => {
  const homework = arriving(new Homework(), state, 'file');
  homework.seed = 'Ada Lovelac';
  expect(jsonOf(homework).attempts).toEqual({});
  homework.seed = state.seed;
  expect(jsonOf(homework)).toEqual(state);
  expect(jsonOf(Object.assign(new Homework(), { seed: 'ADA  lovelace' })).attempts).toEqual(state.attempts);
});

test('a click in a second tab, and its stale draft, undo nothing', () => {
  const [first, second] = [tab(), new Homework()];
  for (const id of ['dominate', 'match']) solve(first, id);
  second.attempts.repair.showHint(1);
  flushSync();
  expect(first.attempts.repair.hint).toBe(1);
  expect(solvedIn(tab(jsonOf(second)))).toEqual(['dominate', 'match']);
});

test('no bookmark undoes a solved exercise, and its own answer is on offer', () => {
  const homework = tab();
  const blank = linkOf(homework);
  homework.attempts.dominate.answer = [0];
  const halfWay = linkOf(homework);
  solve(homework, 'dominate');

  expect(solvedIn(arriving(tab(), blank, 'link'))).toEqual(['dominate']);
  expect(shelf.notice).toBeUndefined();
  const reopened = arriving(tab(), halfWay, 'link');
  expect(solvedIn(reopened)).toEqual(['dominate']);

  shelf.notice.action.run();
  expect(reopened.attempts.dominate.answer).toEqual([0]);
  arriving(reopened, JSON.parse(shelf.entries[0].earlier[0].json), 'file');
  expect(solvedIn(reopened)).toEqual(['dominate']);
});

test('a link holds the open exercise alone, and a second link replaces one that was only looked at', () => {
  const link = linkOf(restored(new Homework(), state));
  expect(link.attempts).toEqual({ gap: state.attempts.gap });
  const marker = arriving(tab(), link, 'link');
  expect(jsonOf(marker)).toEqual(link);
  arriving(marker, { ...link, attempts: { gap: { ...link.attempts.gap, answer: 'owls' } } }, 'link');
  expect([marker.attempts.gap.answer, shelf.entries]).toEqual(['owls', []]);
});

test.each([
  [{ hint: 2, hintsTaken: 1 }, 'a hint'],
  [{ answer: 'all' }, 'not valid'],
])('an attempt with %j is refused, and the work stays', (change, reason) => {
  const homework = restored(new Homework(), state);
  const attempts = { dominate: { ...state.attempts.dominate, ...change } };
  expect(() => restored(homework, { ...state, seed: '2', attempts })).toThrow(reason);
  expect(jsonOf(homework)).toEqual(state);
});

test('hints open in order, and the solution does not replace the student’s answer', () => {
  const attempt = new Homework().attempts.dominate;
  attempt.answer = [0];
  attempt.showHint(2);
  expect(attempt.hint).toBe(0);
  attempt.steps.forEach((_, index) => attempt.showHint(index + 1));
  expect(attempt.answer).toEqual(attempt.problem.solution.answer);
  attempt.showHint(0);
  expect(attempt.answer).toEqual([0]);
});
