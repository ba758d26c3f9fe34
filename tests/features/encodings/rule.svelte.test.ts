import { expect, test } from 'vitest';
import { HOUSE } from '$lib/core/graph/non-cubic-examples';
import { sourceOfOrder } from '$lib/core/rules/encodings/examples';
import { dictionaryOf, spellings } from '$lib/core/words/dictionary';
import { Encodings } from '$lib/features/encodings/encodings.svelte';
import { withFillersLast } from '$lib/features/encodings/rule/fillers';
import { LineOfPlay } from '$lib/features/encodings/rule/line-of-play.svelte';
import { symbolScene } from '$lib/features/encodings/rule/symbol-scene';
import { mounted } from '../../kit/effects.svelte';
import { restored, upgraded } from '../saved-states';

test('the line of play has W misses, and follows the user’s guesses by their labels', () => {
  const words = dictionaryOf(['adef', 'bdef', 'cdef', 'dabc', 'eabc', 'fabc']);
  const line = mounted(() => new LineOfPlay(() => words)).made;
  expect(line.trace.at(-1)).toMatchObject({ misses: 2, words: [expect.any(Number)] });

  line.ownGuesses = ['no such symbol', 'f', 'f'];
  line.step = 1;
  line.guess(words.symbols.indexOf('c'));
  expect(line.ownGuesses).toEqual(['f', 'c']);
  expect(line.game.turns.map(({ guess }) => words.symbols[guess])).toEqual(['f', 'c']);
});

test('a symbol marks the vertex or the edge that it names, and nothing else', () => {
  const turns = [0, 1, 2].map((guess) => ({ guess, positions: [] }));
  const { vertices, links } = symbolScene(HOUSE.drawing, ['#1', 'c', 'b-a'], turns);
  expect(vertices.filter(({ role }) => role)).toMatchObject([{ label: 'c', symbol: 1, badge: '2' }]);
  expect(links.filter(({ role }) => role)).toMatchObject([{ ends: [0, 1], symbol: 2 }]);
});

test('fillers move to the end, and the words stay the same', () => {
  const words = dictionaryOf([
    ['a', '#1'],
    ['#2', 'b'],
  ]);
  expect(withFillersLast(words).symbols).toEqual(['a', 'b', '#1', '#2']);
  expect(spellings(withFillersLast(words))).toEqual(spellings(words));
});

test('the first release’s menus become the same rule, failure and guesses', () => {
  const choice = { order: 'random', vertex: 'omitted', seed: 7 };
  const ruleTest = { ...choice, opened: 8, games: { opening: [2, 0], step: 2 } };
  const state = upgraded({ version: 1, route: '/encodings', state: { tab: 'rule', ruleTest } });
  expect(restored(mounted(() => new Encodings()).made, state).saved.save().ruleTest).toMatchObject({
    rule: sourceOfOrder(choice),
    failureOfSize: 8,
    line: { ownGuesses: ['c', 'a'], step: 2 },
  });
});
