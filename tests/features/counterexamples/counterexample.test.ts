import { expect, test } from 'vitest';
import { flushSync } from 'svelte';
import { Counterexample } from '$lib/features/counterexamples/counterexample.svelte';
import { mounted } from '../../kit/effects.svelte';
import { jsonOf, restored } from '../saved-states';

function searching() {
  const counterexample = Object.assign(new Counterexample(), { gap: 1, origin: 'alphabet' });
  mounted(() => counterexample.connect());
  flushSync(() => counterexample.find());
  expect(counterexample.search.status).toBe('running');
  return counterexample;
}

test('a half-typed word leaves the boards, and is saved without the duel', () => {
  const counterexample = new Counterexample();
  const { dictionary } = counterexample;
  counterexample.duel.guess(3);
  counterexample.text += ' ab';
  expect(counterexample.dictionary).toBe(dictionary);
  expect(jsonOf(counterexample).duel).toEqual({ guesses: [], step: 1 });
  expect(restored(new Counterexample(), jsonOf(counterexample)).reading.problem).toContain(
    '“ab” must have 4',
  );
});

test('found words count as minimal only until they are edited', async () => {
  const counterexample = searching();
  await expect.poll(() => counterexample.isMinimal, { timeout: 60_000 }).toBe(true);
  counterexample.text += ' zzzz';
  expect(counterexample.isMinimal).toBe(false);
});

test.each([
  ['a setting changes', (counterexample) => counterexample.gap++],
  ['a link is opened', (counterexample) => restored(counterexample, jsonOf(counterexample))],
])('a search is cancelled when %s', (_, change) => {
  const counterexample = searching();
  flushSync(() => change(counterexample));
  expect(counterexample.search.status).toBe('idle');
});

test('a size and a count are saved, and a link from before them asks for one smallest dictionary', () => {
  const counterexample = Object.assign(new Counterexample(), { size: 20, count: 30 });
  const { size, count, ...earlier } = jsonOf(counterexample);
  expect(restored(new Counterexample(), { ...earlier, size, count })).toMatchObject({ size: 20, count: 30 });
  expect(restored(counterexample, earlier)).toMatchObject({ size: null, count: 1 });
});

test('a rule is saved while it is the setter, and a link without one goes back to greedy', () => {
  const counterexample = new Counterexample();
  const forGreedy = jsonOf(counterexample);
  counterexample.setter = 'rule';
  counterexample.rule.source = 'export const keep = (families) => families[0];';
  const opened = restored(new Counterexample(), jsonOf(counterexample));
  expect(opened.opponent).toEqual({ source: counterexample.rule.source });
  expect(restored(opened, forGreedy).usesRule).toBe(false);
});

test('worksheets ask about greedy, whichever setter is chosen', () => {
  const { request } = new Counterexample();
  expect(Object.assign(new Counterexample(), { setter: 'rule' }).request).toEqual(request);
});
