import { flushSync } from 'svelte';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { textPiece } from '$lib/kit/saving/text-work';
import { WorkHistory } from '$lib/kit/timeline/work-history';

const PLACE = { route: '/note', path: '' };
const shelved = () => shelf.entries.map(({ json }) => JSON.parse(json)).sort();

function box(first = 'example') {
  const state = $state({ text: first });
  const set = (text) => (state.text = text);
  const piece = textPiece('note', () => state.text, set, ['example']);
  onTestFinished(piece.keepAt(PLACE));
  return { state, piece, set, type: (text) => piece.edit(() => set(text)) };
}

beforeEach(() => {
  for (const { id } of shelf.entries) shelf.delete(id);
  shelf.notice = undefined;
});

test('a run of edits is one entry, which keeps its name', () => {
  const { type } = box();
  type('a');
  shelf.rename(shelf.entries[0].id, 'Mine');
  type('ab');
  expect(shelf.entries).toMatchObject([{ name: 'Mine', json: '"ab"' }]);
  expect(shelf.notice).toBeUndefined();
});

test('a replacement that tells the piece nothing still loses nothing, and can be undone', () => {
  const { type, set, state } = box();
  type('mine');
  set('other');
  flushSync();
  expect(shelved()).toEqual(['mine', 'other']);
  shelf.notice.action.run();
  expect(state.text).toBe('mine');
});

test('an example is shelved only once it is edited', () => {
  const { piece, set, type } = box();
  piece.showExample(() => set('found'));
  flushSync();
  expect(shelved()).toEqual([]);
  type('found!');
  expect(shelved()).toEqual(['found!']);
});

test('edits leave alone an entry that they did not begin, even in passing through it', () => {
  const [first, second] = [box(), box()];
  first.type('cat');
  second.piece.take(shelf.entries[0]);
  second.type('cats');
  second.type('cat');
  second.type('cot');
  expect(shelved()).toEqual(['cat', 'cats', 'cot']);
});

test('emptying the box keeps what was in it', () => {
  const { type } = box();
  ['old', '', 'new'].forEach(type);
  expect(shelved()).toEqual(['new', 'old']);
});

test('undo and redo across a replacement rewrite neither side', () => {
  const piece = textPiece(
    'note',
    () => history.present,
    () => {},
    ['example'],
  );
  const history = new WorkHistory('example', piece, () => {});
  onTestFinished(piece.keepAt(PLACE));
  history.push('mine');
  piece.showExample(() => history.replace('random'));
  history.undo();
  history.redo();
  history.push('random, edited');
  expect(shelved()).toEqual(['mine', 'random, edited']);
});

const earlier = () => shelf.entries[0].earlier.map(({ json }) => JSON.parse(json));

test('text that is pasted over or typed over stays among the earlier states', () => {
  const { type } = box();
  ['x', 'x or', 'x or y', 'not p', 'q', 'q or r'].forEach(type);
  expect([shelved(), earlier()]).toEqual([['q or r'], ['not p', 'x or y']]);
});

test('a file keeps its original, and so does a link once it is edited', () => {
  for (const arrive of ['bringIn', 'showExample']) {
    const { piece, set, type } = box();
    piece[arrive](() => set(arrive));
    for (let n = 0; n < 50; n++) type(`${arrive} and line ${n}`);
    const { earlier } = shelf.find('note', JSON.stringify(`${arrive} and line 49`));
    expect(earlier.at(-1)).toMatchObject({ json: `"${arrive}"`, isOriginal: true });
    expect(earlier.length).toBeLessThan(15);
  }
});
