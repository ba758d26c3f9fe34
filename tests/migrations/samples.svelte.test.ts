/** Everything that a release saved must open whole. */
import { describe, expect, test } from 'vitest';
import { linkVersion, parseLink } from '$lib/core/saved/link';
import { parseShelf } from '$lib/core/saved/shelf';
import { OTHER_PROBLEMS } from '$lib/features/all-reductions';
import { Article } from '$lib/features/article/article.svelte';
import { CounterexamplesAndTests } from '$lib/features/assignment/counterexamples-and-tests.svelte';
import { DominatingSetStages } from '$lib/features/dominating-set';
import { Encodings } from '$lib/features/encodings/encodings.svelte';
import { Homework } from '$lib/features/exercises/homework.svelte';
import { Theorem1 } from '$lib/features/greedy';
import { Languages } from '$lib/features/languages/languages.svelte';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import { Reference } from '$lib/features/paper-index/reference.svelte';
import { Play } from '$lib/features/play';
import { Wordle } from '$lib/features/wordle';
import { readSharedDraft } from '$lib/kit/saving/drafts';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { storage } from '$lib/kit/saving/storage.svelte';
import { migrations } from '$lib/migrations';
import { upgradeBrowserStorage } from '$lib/migrations/browser-storage';
import { jsonOf, restored, upgraded } from '../features/saved-states';
import { mounted } from '../kit/effects.svelte';
import { PAGES, SHELF_FILE, STORAGE } from './samples';

const MAKERS = {
  read: () => new Article(),
  counterexamples: () => new CounterexamplesAndTests(),
  encodings: () => new Encodings(),
  exercises: () => new Homework(),
  greedy: () => new Theorem1(),
  index: () => new Reference(),
  languages: () => new Languages(new DominatingSetStages()),
  lecture: () => new Lecture(),
  play: () => new Play(),
  wordle: () => new Wordle(),
};
for (const { id, load } of OTHER_PROBLEMS) MAKERS[id] = (await load()).default.makeState;

const pageAt = (route) => mounted(MAKERS[route.split('/')[1]] ?? (() => new DominatingSetStages())).made;
const reopened = (route, state) => jsonOf(restored(pageAt(route), state));
const expectWhole = (route, state) =>
  expect(reopened(route, state)).toMatchObject(JSON.parse(JSON.stringify(state)));

test.each(PAGES)('the file and the link of $name open whole', ({ file, link }) => {
  expectWhole(file.route, upgraded(file));

  const query = link.split('?')[1];
  const state = upgraded({ route: file.route, state: parseLink(query), version: linkVersion(query) });
  expectWhole(file.route, state);
});

test.each(PAGES)('the migration of $name changes only what it must', ({ file }) => {
  const state = structuredClone(file.state);
  delete state.setAside;
  delete state.ruleTest;
  // The lecture's own tests follow its steps and moves, which are now counted and kept otherwise.
  if (file.route === '/lecture') {
    delete state.step;
    state.graph = { drawing: state.graph.drawing, mirror: state.graph.mirror };
  }
  delete state.stages?.construction?.view;
  if (state.stages?.proof.view === 'witness') delete state.stages.proof.view;
  if (state.stages?.proof.view === 'hardness') delete state.stages.proof.step;
  expect(upgraded(file)).toMatchObject(state);
});

test.each([
  ['guesser-wins', 'letters-of-a-word every-word must-hit one-word guesser-wins'],
  ['setter-wins', 'fillers left-out word-survives never-lie'],
  ['hardness', 'np-hard encode cannot-force can-force exactly-when conp-hard'],
])('a link of format 1 opens on the same line of %s', (view, names) => {
  for (const [name, key] of [
    ['hitting-set', 'stages'],
    ['vertex-cover', 'stages'],
    ['any-graph', 'asItIs'],
  ]) {
    const { route, state } = PAGES.find((page) => page.name.endsWith(`/${name}.json`)).file;
    const opened = names.split(' ').map((_, step) => {
      const old = { ...state, [key]: { ...state[key], proof: { view, step, picks: [] } } };
      const page = restored(pageAt(route), migrations.page({ route, state: old }, 1).state);
      return (page.asItIs ?? page).proof.cursor.line;
    });
    expect(opened.join(' ')).toBe(names);
  }
});

function expectOpens({ kind, route, path, json }) {
  if (path === '/') return expectWhole(route, JSON.parse(json));
  // A class list belongs to a dialog, and not to a page's saved state.
  if (kind === 'class list') return expect(JSON.parse(json)).toBe('Ada Lovelace\nAlan Turing');
  const { piece } = pageAt(route).saved.pieces.find((place) => place.path === path);
  piece.take({ json });
  expect(piece.asEntry({ route, path }).json).toBe(json);
}

test('every entry of a shelf file opens', () => {
  const { entries, damaged } = parseShelf(JSON.stringify(SHELF_FILE), migrations);
  expect(damaged).toEqual([]);
  expect(entries.map(({ name }) => name)).toEqual(
    expect.arrayContaining(SHELF_FILE.entries.map(({ name }) => name)),
  );
  entries.forEach(expectOpens);
});

test('every draft and entry in the browser’s storage opens', async () => {
  for (const [key, record] of Object.entries(STORAGE.indexedDB)) storage.set(key, record);
  await upgradeBrowserStorage();

  for (const [key, record] of Object.entries(STORAGE.indexedDB)) {
    if (key.startsWith('shelf/')) {
      expect(shelf.get(record.id)).toMatchObject({ name: record.name, date: record.date });
      expectOpens(shelf.get(record.id));
    } else {
      const name = key.split('/').at(-1);
      expectWhole(`/${name.replace('article', 'read')}`, readSharedDraft(name).state);
    }
  }
});

test('answers that format 1 kept in a draft, under any name, are on the shelf', async () => {
  const key = 'evil-hangman-lab/draft/exercises';
  storage.set(key, STORAGE.indexedDB[key]);
  storage.set('evil-hangman-lab/draft-2/exercises', undefined);
  await upgradeBrowserStorage();
  const { seed, attempts, setAside } = JSON.parse(STORAGE.indexedDB[key]);
  for (const answers of [{ seed, attempts }, ...setAside])
    expect(jsonOf(Object.assign(new Homework(), { seed: answers.seed })).attempts).toEqual(answers.attempts);
});

describe('the paper’s stages in format 1', () => {
  const { state } = PAGES.find(({ name }) => name.endsWith('/proof.json')).file;
  const withStages = (route, change) =>
    migrations.page({ route, state: { ...state, stages: { ...state.stages, ...change } } }, 1);

  // The graph is Petersen's, which three vertices dominate.
  test.each([
    ['hardness', 3, 'theorem2'],
    ['witness', undefined, 'lemma10'],
    ['witness', 3, 'lemma10'],
    ['witness', 2, 'lemma11'],
  ])('"%s" at d = %s opens %s', (view, d, id) => {
    const { state } = withStages('/proof', { d, proof: { view, step: 1, picks: [4] } });
    expect(reopened('/proof', state).stages.proof).toEqual({ view: id, step: 1, picks: [4] });
  });

  test.each([
    ['/encode', 14, '/encodings'],
    ['/encode', 13, undefined],
    ['/mirror', 14, undefined],
  ])('the census on %s at step %i is shown at %s', (route, step, showAt) => {
    expect(withStages(route, { construction: { step, showPaths: false, view: 'census' } }).showAt).toBe(
      showAt,
    );
  });

  test.each([null, 7, {}, { stages: 1 }, { ...state, drawing: {} }])(
    'a damaged state is passed on (%#)',
    (state) => {
      for (const route of ['/proof', '/lecture'])
        expect(migrations.page({ route, state }, 1).state).toBe(state);
    },
  );
});
