import { beforeEach, expect, test } from 'vitest';
import { PageHistory } from '$lib/kit/saving/page-history';
import { shelf } from '$lib/kit/saving/shelf.svelte';

function page(isUsersOwn = false) {
  let state = { tab: 'game', turns: [0], picks: [] };
  const form = { save: () => state, describe: () => (state.turns.length > 0 ? [`game ${state.turns}`] : []) };
  const history = new PageHistory(form, '/play', isUsersOwn);
  return {
    change: (change) => history.follow(JSON.stringify((state = { ...state, ...change }))),
    arrive: (change) => ((state = { ...state, ...change }), history.followArrival('link')),
  };
}

const kept = () =>
  shelf.entries.flatMap((entry) => [entry, ...entry.earlier]).map(({ preview }) => preview.text);

beforeEach(() => shelf.entries.forEach(({ id }) => shelf.delete(id)));

test('a game that is cleared is kept, and playing on or changing a tab keeps nothing', () => {
  const { change } = page();
  [{ turns: [0, 1] }, { tab: 'tree' }, { turns: [0, 1, 2] }].forEach(change);
  expect(kept()).toEqual([]);
  change({ turns: [] });
  expect(kept()).toEqual(['With game 0,1,2.']);
  expect(JSON.parse(shelf.entries[0].json)).toEqual({ tab: 'tree', turns: [0, 1, 2], picks: [] });
});

test('an example that was only looked at is not kept, but a draft is', () => {
  const { change, arrive } = page();
  change({ turns: [] });
  expect([arrive({ turns: [5] }), arrive({ turns: [6] })]).toEqual([true, false]);
  expect(kept()).toEqual(['Before the link replaced it.']);
  expect(page(true).arrive({ turns: [7] })).toBe(true);
});

test('many small changes do not push a game out', () => {
  const { change } = page();
  [{ turns: [0, 1] }, { turns: [] }].forEach(change);
  for (let n = 0; n < 50; n++) change({ picks: [n] });
  expect(kept()).toHaveLength(30);
  expect(kept().at(-1)).toBe('With game 0,1.');
});
