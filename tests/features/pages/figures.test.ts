// Compares each figure that a page has the core draw with its snapshot in tests/fixtures/figures.
// After a change that you intend, run this file with --update and look at the new pictures.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { offered } from '$lib/kit/export/exports.svelte';
import { exportableOf, fileName } from '$lib/kit/export/formats';
import { click, clickVertex, expectText, expectValue, fill, visit } from './page.svelte';
import { snapshotText } from './snapshot-text';

async function openSaved(name) {
  const { link, shows } = JSON.parse(readFileSync(`tests/fixtures/saved/v1-${name}.json`, 'utf8'));
  await visit(link);
  await expectText(...shows);
}

/** Exports the figures with these names, and compares each with the snapshot `<state>-<file name>`. */
async function expectFigures(state, ...names) {
  const offers = await offered();
  for (const name of names) {
    const matches = offers.filter((offer) => (name.test ? name.test(offer.name) : offer.name === name));
    expect(matches, `figures named ${name}`).toHaveLength(1);
    const figure = exportableOf(matches[0]);
    await expect
      .soft(snapshotText(figure.svg))
      .toMatchFileSnapshot(`../../fixtures/figures/${state}-${fileName(figure, figure.formats[0])}`);
  }
}

test('the graph, and Lemma 9 step by step', async () => {
  await visit('#/graph');
  await expectText('This graph is 3-regular');
  await expectFigures('editor', 'Graph');
  await visit('#/encode');
  for (const step of [1, 2, 4, 7, 9, 12, 14]) {
    await fill('Step', step);
    await expectFigures(`lemma9-step-${step}`, 'Graph', ...(step >= 12 ? ['Word table'] : []));
  }
  await fill('Step', 0);
  await click('Show augmenting paths');
  await fill('Step', 4);
  await expectFigures('lemma9-augmenting-path', 'Graph');
});

test('an improper encoding', async () => {
  await visit('#/encode');
  await click('K3,3 breaks the proof');
  await expectValue('\\gamma = 2');
  await expectFigures('improper', 'Graph', 'Word table');
});

test('the mirror, turn by turn', async () => {
  await visit('#/mirror');
  await expectText('The setter wins at 3 misses');
  await expectFigures('mirror-start', 'Graph');
  await clickVertex('b');
  await expectText('Miss: b joins the set');
  await expectFigures('mirror-one-miss', 'Graph', 'Word table');
  await clickVertex('e');
  await expectText('Miss: e joins the set');
  await expectFigures('mirror-two-misses', 'Graph');
  await clickVertex('f');
  await expectText('A forced hit on f');
  await expectFigures('mirror-hit', 'Graph', 'Word table', 'Board');
});

test('the proof', async () => {
  await visit('#/proof');
  await fill('Line', 1);
  await expectText('send out 9 edges');
  await expectFigures('lemma9-count', 'Graph');
  await fill('Line', 11);
  await expectText('Only jehg has it there');
  await expectFigures('lemma10', 'Graph');
  await click('Setter wins');
  await clickVertex('b');
  await clickVertex('e');
  await expectText('leave f undominated');
  await expectFigures('lemma11', 'Graph', 'Word table');
});

test('greedy against optimal', async () => {
  await openSaved('greedy');
  await expectText('misses forced: 5');
  await expectFigures('theorem1', /^Greedy.*for e$/, /^Optimal.*for e$/);
});

test('a diagnosis', async () => {
  await openSaved('counterexamples');
  await expectFigures('diagnosis', 'Families for e');
});

test('the exercises', async () => {
  await openSaved('exercises');
  await click(/^1 ?Dominate/);
  await expectText('Your set is c');
  await expectFigures('exercise-dominate', 'Graph');
  await click(/^2 ?Match/);
  await expectText('7 edges are red');
  await expectFigures('exercise-match', 'Graph');
  await click(/^4 ?Decide/);
  await expectText('Turn 2: the guess is e');
  await expectFigures('exercise-decide', 'Board', 'Families for e');
});

test('a slide', async () => {
  await openSaved('lecture');
  await expectFigures('lecture-mirror', 'Graph');
});

test('a machine’s tape', async () => {
  await openSaved('languages');
  await click(/^Machines are harder/);
  await expectText('C loops on abca');
  await expectFigures('lemma13', 'Tape');
});

test('Wordle', async () => {
  await openSaved('wordle');
  await expectFigures('wordle-mirror', 'Graph', 'Word table');
  await fill('Step', 0);
  await expectFigures('wordle-neighbourhood', 'Graph');
  await click(/Theorem 1$/);
  await expectValue('W = 4');
  await expectFigures('wordle-cover', 'Word table');
  await click(/Theorem 3$/);
  await expectText('At most 3 guesses to go');
  await expectFigures('wordle-alphabet', 'Symbols used up', 'Board');
});
