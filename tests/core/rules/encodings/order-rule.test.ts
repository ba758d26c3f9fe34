import { cross } from 'd3-array';
import { expect, test } from 'vitest';
import { catalogued } from '../../../../src/lib/core/graph/catalogue.ts';
import { sourceOfOrder } from '../../../../src/lib/core/rules/encodings/examples.ts';
import {
  orderRule,
  VERTEX_PLACES,
  wordsInOrder,
} from '../../../../src/lib/core/rules/encodings/order-rule.ts';
import { wordsOf } from '../../../../src/lib/core/rules/encodings/words.ts';
import { withEncodingRule } from '../../../../src/lib/core/rules/sandbox.ts';
import { spell } from '../../../../src/lib/core/words/dictionary.ts';

const k4 = catalogued('K4');
const spelled = (dictionary) => dictionary.words.map((word) => spell(dictionary, word)).join(' ');

test.each([
  ['sorted', 'first', 'abcd bacd cabd dabc'],
  ['sorted', 'sorted', 'abcd abcd abcd abcd'],
  ['sorted', 'omitted', 'bcd acd abd abc'],
  ['clockwise', 'first', 'abdc bcda cadb dabc'],
  ['clockwise', 'sorted', 'abdc cbda adcb abcd'],
])('neighbours %s and the vertex %s', (order, vertex, words) => {
  expect(spelled(wordsInOrder(k4, { order, vertex }))).toBe(words);
});

test('sorting goes by name, and a repeated word counts once', () => {
  const graph = { ...k4.graph, labels: ['v10', 'v2', 'w', 'a'] };
  const { words } = wordsOf(orderRule({ order: 'sorted', vertex: 'sorted' }), { graph });
  expect(spelled(words)).toBe('a v2 v10 w');
});

test.each(cross(['sorted', 'clockwise', 'random'], VERTEX_PLACES))(
  'the source for neighbours %s and the vertex %s makes the same words',
  async (order, vertex) => {
    const [choice, frucht] = [{ order, vertex, seed: 7 }, catalogued('Frucht')];
    const written = await withEncodingRule(sourceOfOrder(choice), (rule) => wordsOf(rule, frucht));
    expect(written).toEqual(wordsOf(orderRule(choice), frucht));
  },
);
