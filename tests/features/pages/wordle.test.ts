import { expect, test } from 'vitest';
import { formatLink } from '$lib/core/saved/link';
import values from '../../fixtures/values.json';
import { honestGame } from '../wordle/honest-game';
import {
  all,
  click,
  expectHeading,
  expectValue,
  fill,
  find,
  nameOf,
  press,
  solved,
  textOf,
  visit,
} from './page.svelte';

const open = (state) => visit(`#/wordle?${formatLink(state)}`);
const board = () => all('[aria-label=Board] [role=img]').map(nameOf);
const alerts = () => all('[role=alert]').map(textOf);

async function guess(word) {
  await fill('Your guess', word);
  (await find('input', 'Your guess')).form.requestSubmit();
  await solved();
}

test.each(values.wordleMarks)('the board shows $guess against $secret as $mark', async (row) => {
  const NAMES = { G: 'green', Y: 'yellow', '-': 'grey' };
  await open(honestGame([...new Set([row.secret, row.guess])]));
  expect(board()).toEqual([]);
  await guess(row.guess);
  expect(board()).toEqual([[...row.guess].map((letter, p) => `${letter} ${NAMES[row.mark[p]]}`).join(', ')]);
});

test('the algorithm is stepped through, and shows the slip', async () => {
  await open({ tab: 'recursion' });
  await press('PageDown', 2);
  await expectHeading('Suppose the secret is bill');
  await click('Finish this call');
  await expectHeading('Yes: the guesser can be sure to win in 2 guesses');
  await click('A ruled-out word helps');
  await click('Finish this call');
  await expectHeading('No: words that still fit are not sure to win in 3 guesses');
  await click('Guess only words that still fit');
  await click('Finish this call');
  await expectHeading('Yes: the guesser can be sure to win in 3 guesses');
  await fill('Words', 'fun, Pun; runs');
  expect(alerts()).toEqual(['The words must have one length, not 3 and 4.']);
});

test.each(values.almostSetCover)('Theorem 1 shows the reference values of $sets', async (row) => {
  const match = { setter: 'optimal', secret: 0, turns: [], step: 0, showHint: false };
  const system = { size: Math.max(...row.sets.flat()), sets: row.sets.map((set) => set.map((i) => i - 1)) };
  for (const feasibleOnly of [false, true]) {
    await open({ tab: 'cover', cover: { ...system, doubles: false, feasibleOnly, stage: 'game', match } });
    await expectValue(`\\text{smallest almost cover} = ${row.smallestAlmostCover}`);
    await expectValue(`W = ${feasibleOnly ? row.guessesFeasibleOnly : row.guesses}`);
  }
});

test('Theorem 3: feasible guesses use up symbols, and others are refused', async () => {
  await open({ tab: 'alphabet' });
  await guess('aaaa');
  expect(all('[role=img][aria-label="a, used up by guess 1"]')).toHaveLength(4);
  await guess('abcd');
  expect(alerts()).toEqual([expect.stringContaining('is ruled out')]);
  await click('New game');
  await press('PageDown', 5);
  await expectHeading('The guesser wins in 5 guesses');
});
