import { beforeEach, describe, expect, test } from 'vitest';
import { all, click, expectHeading, expectText, fill, find, textOf, visit } from './page.svelte';

const words = () => all('[aria-label="The projection"] li').map((word) => textOf(word).replaceAll(' ', ''));

async function expectDictionary(set, tex) {
  const [status] = all('[role=status]', await find('section', 'The dictionary of C′'));
  expect(all('*', status).map(textOf)).toContain(set);
  expect(all('[data-value]', status).map(({ dataset }) => dataset.value)).toEqual([tex]);
}

beforeEach(() => visit('#/languages'));

test('a watcher is not told to guess', async () => {
  await click('Watch');
  await expectText('Both sides play perfectly.');
});

test('a classroom spelling is offered its meaning, and a space has a key', async () => {
  await fill('Expression', '(0 U 1)*');
  await expectText('“U” may mean “or”.');
  expect(words()).toEqual([]);
  await click('Yes, change it');
  expect(words()).toHaveLength(8);
  await fill('Expression', 'a\\ b');
  expect(words()).toEqual(['a␣b']);
  expect(textOf(await find('button', 'Guess space'))).toBe('␣');
});

describe('Lemma 13', () => {
  beforeEach(() => click(/^Machines are harder/));

  test('a rejection and a loop leave α alone', async () => {
    await click('aabbc');
    await click('To the end');
    await expectHeading('C rejects aabbc');
    await expectDictionary('{α}', 'W = 0');
    await fill('Example', 'A double letter, or a loop');
    await click('To the end');
    await expectHeading('C loops on abca');
    await expectDictionary('{α}', 'W = 0');
    await fill('Word w', 'abd');
    expect(all('[role=alert]').map(textOf)).toEqual([expect.stringContaining('w holds d')]);
  });

  test('a rejecting state and a branching budget are told as they are', async () => {
    await click('Turing machine');
    await fill('Turing machine', 'input: a b\nq a -> qreject a R\nq b -> qaccept b R');
    await fill('Word w', 'a');
    await click('To the end');
    await expectText('It has entered qreject, a rejecting state.');
    await fill('Turing machine', 'input: a\nq * -> q a R\nq * -> q b R\nq c -> accept c S');
    await click('To the end');
    await expectHeading('Unknown after 1,000 steps');
  });

  test('a Turing machine is unknown until its budget is large enough', async () => {
    await click('Turing machine');
    await click('To the end');
    await expectHeading('Unknown after 1,000 steps');
    await expectDictionary('{α} or {α, β}', '0 \\le W \\le 1');
    await expectText('Theorem 15');
    expect(textOf(document.body)).not.toContain('reject');
    await click('Allow ten times more');
    await expectDictionary('{α, β}', 'W = 1');
  });
});
