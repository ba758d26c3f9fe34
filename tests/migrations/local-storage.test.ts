import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDraft } from '$lib/kit/saving/drafts';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { upgradeBrowserStorage as carry } from '$lib/migrations/browser-storage';
import { releasedState } from '../features/saved-states';

const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/saved/v1-${name}.json`, 'utf8')).file.state;
const leave = (name, state) => localStorage.setItem(`evil-hangman-lab/1/${name}`, JSON.stringify({ state }));

test('every draft comes over, and the work in drafts and displaced slots goes on the shelf', async () => {
  const names = ['counterexamples', 'exercises', 'greedy', 'index', 'languages', 'lecture', 'play', 'wordle'];
  for (const name of names) leave(name, frozen(name));
  const drawing = {
    labels: ['x', 'y'],
    edges: [[0, 1]],
    positions: [
      [0, 0],
      [9, 9],
    ],
  };
  leave('reduction/displaced', { drawing });
  localStorage.setItem('evil-hangman-lab/1/home', '{"cut short');
  await carry();

  for (const name of names) expect(readDraft(name).state).toEqual(releasedState(name));
  expect(shelf.find('graph', JSON.stringify(drawing))).toMatchObject({ route: '/graph' });
  expect(shelf.find('page', JSON.stringify({ drawing }))).toBeDefined();

  for (const { id } of shelf.entries) shelf.delete(id);
  await carry();
  expect(shelf.entries).toEqual([]);
});
