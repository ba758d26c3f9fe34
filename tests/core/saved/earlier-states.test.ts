import fc from 'fast-check';
import { expect, test } from 'vitest';
import { earlierStates } from '../../../src/lib/core/saved/earlier-states';
import { charactersRemoved, hasLostItems } from '../../../src/lib/core/saved/removed';

/** What an entry holds after going through these contents, newest first. */
function kept(contents) {
  const [first, ...rest] = contents.map((content) => ({ json: JSON.stringify(content) }));
  const after = rest.reduce(
    ([present, ...earlier], next) => [next, ...earlierStates(present, earlier, next)],
    [first],
  );
  return after.map(({ json }) => JSON.parse(json));
}

const typed = (text) => [...text].map((_, i) => text.slice(0, i + 1));

test.each([
  ['cat dog', 'cat', 4],
  ['cat', 'cat dog', 0],
  ['aa', 'a', 1],
  ['a b', 'a x or c b y', 1],
  [
    { edges: [[0, 1]] },
    {
      edges: [
        [1, 2],
        [0, 1],
      ],
    },
    0,
  ],
  [{ edges: [[0, 1]] }, { edges: [] }, 5],
])('from %j to %j, %i characters are removed', (before, after, count) => {
  expect(charactersRemoved(before, after)).toBe(count);
});

test('typing keeps nothing, and erasing keeps the whole text once', () => {
  const text = typed('x or not y');
  expect(kept(text)).toEqual(['x or not y']);
  expect(kept([...text, ...text.toReversed(), 'z'])).toEqual(['z', 'x or not y']);
});

test('every text that was pasted over is kept, however many follow', () => {
  const texts = fc.uniqueArray(fc.stringMatching(/^[a-z ]{8,60}$/), { maxLength: 40, minLength: 20 });
  fc.assert(
    fc.property(texts, (all) => {
      const marked = all.map((text, i) => `${i % 2}${text}${i % 2}`);
      expect(kept(marked)).toEqual(marked.toReversed());
    }),
  );
});

test('small changes are thinned, but cannot add up to a loss', () => {
  const versions = Array.from({ length: 301 }, (_, n) => 'b'.repeat(n) + 'a'.repeat(300 - n));
  const states = kept(versions);
  expect(states.length).toBeLessThan(25);
  for (const version of versions)
    expect(Math.min(...states.map((state) => charactersRemoved(version, state)))).toBeLessThanOrEqual(40);
});

test('a page loses items when a list or a table shrinks, and not when a setting changes', () => {
  const page = { tab: 'game', turns: [[1], [2]], ticks: { rules: false }, words: ['cat'] };
  const loses = (change) => hasLostItems(page, { ...page, ...change }, ['/words']);
  expect([{ turns: [[1]] }, { ticks: {} }, { turns: undefined }].map(loses)).toEqual([true, true, true]);
  expect([{ tab: 'tree' }, { turns: [[1], [2], [3]] }, { words: [] }].map(loses)).toEqual([
    false,
    false,
    false,
  ]);
});
