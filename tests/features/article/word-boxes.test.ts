import { range } from 'd3';
import { expect, test } from 'vitest';
import { missesOf, mostWords } from '$lib/core/hangman/counting';
import { solve } from '$lib/core/hangman/solver';
import { plainText } from '$lib/core/reductions/sentence';
import { boxesCaption, MAX_BOXES_D, SHORT_WORDS, wordBoxes } from '$lib/features/article/word-boxes';

test.each(range(2, SHORT_WORDS.length + 1))(
  '%i words each have a box, and the caption agrees with the solver',
  (n) => {
    const boxes = wordBoxes(n);
    const { dictionary, boxed } = boxes;
    const W = solve(dictionary, { plain: true }).upper;
    expect(boxed.map(({ word }) => word)).toEqual(range(n));
    expect(new Set(boxed.map(({ shown }) => `${shown}`)).size).toBe(n);
    expect(Math.max(...boxed.map(({ game }) => game.misses))).toBe(W);
    for (const { word, game, shown } of boxed) {
      expect(shown.map((turn) => game.turns[turn - 1].guess)).toEqual(dictionary.words[word]);
      expect(missesOf(shown)).toBe(game.misses);
    }
    for (const d of range(1, MAX_BOXES_D + 1)) {
      const caption = plainText(boxesCaption(boxes, d), dictionary);
      expect(caption).toContain(`${(d + 1) ** 2 - 1} outlined boxes`);
      expect(caption).toContain(`setter ${W >= d ? 'can' : 'cannot'} force ${d} miss`);
      expect(caption.includes('counting alone')).toBe(n >= (d + 1) ** 2);
    }
  },
);

test('there are words enough to overflow the boxes at every d', () => {
  expect(SHORT_WORDS.length).toBeGreaterThan(mostWords(2, MAX_BOXES_D - 1));
});
