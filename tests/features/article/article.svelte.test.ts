import { expect, test } from 'vitest';
import { catalogued } from '$lib/core/graph/catalogue';
import { saveDrawing } from '$lib/core/graph/saved-drawing';
import { InputError } from '$lib/core/input-error';
import { Article } from '$lib/features/article/article.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';

const jsonOf = (article) => JSON.parse(JSON.stringify(article.saved.save()));

function changedArticle() {
  const article = new Article();
  article.use(catalogued('Cube'));
  Object.assign(article, { m: 2, set: [1, 2], guesses: [3], spelledVertex: 7, order: 'proper' });
  article.english.guess(4);
  article.stages.d = 4;
  article.breakable.swapWithNext(0, 1);
  article.cursors.lemma11.ownPicks = [5];
  return article;
}

test('every figure comes back as it was saved', () => {
  const [json, other] = [jsonOf(changedArticle()), new Article()];
  restoreWhole(other.saved, json);
  expect(jsonOf(other)).toEqual(json);
  expect([other.stages.d, other.stages.isProper, other.breakable.isProper]).toEqual([4, true, false]);
});

test('another graph forgets what was picked on the last', () => {
  const article = changedArticle();
  article.use(catalogued('K4'));
  expect([article.set, article.guesses, article.spelledVertex]).toEqual([undefined, undefined, 0]);
  expect(article.cursors.lemma11.ownPicks).toEqual([]);
  expect(article.breakable.isProper).toBe(true);
});

test.each([
  { drawing: saveDrawing(catalogued('K5')) },
  { set: [10] },
  { guesses: [1, 1] },
  { spelledVertex: 10 },
  { english: [99] },
  { lemma9: { step: 0, picks: [10] } },
  { lemma10: { step: 1, picks: [10] } },
  { theorem1: { step: 0, picks: [7] } },
  { lemma10Encoding: [[1, 2, 3]] },
])('refuses what does not fit, and loses nothing: %#', (change) => {
  const article = changedArticle();
  const before = jsonOf(article);
  expect(() => restoreWhole(article.saved, { ...jsonOf(new Article()), ...change })).toThrow(InputError);
  expect(jsonOf(article)).toEqual(before);
});
