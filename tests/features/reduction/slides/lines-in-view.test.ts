import { expect, test } from 'vitest';
import { earlierLines } from '$lib/features/reduction/slides/lines-in-view';

test.each([
  [0, [], []],
  [5, [], [3, 4]],
  [5, [0], [0, 4]],
  [6, [2, 5, 1], [1, 2, 5]],
])('beside the line at %i, which cites %j, the slide keeps %j', (at, cites, kept) => {
  expect(earlierLines(cites, at)).toEqual(kept);
});
