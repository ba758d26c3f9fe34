import { button, enterNumber, expect, heading, reload, test, visit } from './fixtures.ts';
import { printed } from './printing.ts';

const words = (page) => page.getByRole('textbox', { name: 'Words' });
const sum = (page) => page.getByRole('status').filter({ hasText: 'optimal' });

const form = (page) => page.getByRole('region', { name: 'Find' });

const openOptions = (page) =>
  form(page)
    .getByText(/^Options/)
    .click();

async function find(page, gap) {
  await page.getByLabel('Gap to find').fill(`${gap}`);
  await button(form(page), 'Find').click();
}

test.beforeEach(({ page }) => visit(page, '#/counterexamples'));

test('typed words are judged', async ({ page }) => {
  await test.step('editing the words updates both values, and shows where greedy goes wrong', async () => {
    await expect(sum(page)).toContainText('3 gap');
    await words(page).fill('FORM, From, quiz');
    await expect(sum(page)).toHaveText(/1 optimal −\s+0 greedy\s+=\s+1 gap/);
    await button(page, /^turn \d+$/).click();
    await expect(heading(page, /greedy goes wrong/)).toBeVisible();
    await page.getByRole('slider', { name: 'Turn' }).press('End');
    await expect(heading(page, /Greedy forced 0 misses, optimal forced 1/)).toBeVisible();
    await words(page).fill('form from');
    await expect(sum(page)).toContainText('0 gap');
  });

  await test.step('a half-typed word is named, and no value is shown for it', async () => {
    await words(page).fill('form from qui');
    await expect(page.getByRole('alert')).toContainText('“qui” must have 4 letters');
    await expect(sum(page)).not.toContainText(/\d/);
  });

  await test.step('an imported list is searched', async () => {
    await openOptions(page);
    await button(page, 'Import').click();
    await page.getByLabel('Text to read').fill('Form, from, quiz, fort');
    await button(page.getByRole('dialog'), 'Open').click();
    await find(page, 1);
    await expect(words(page)).toHaveValue(/^f\w+ f\w+ quiz$/);
    await find(page, 2);
    await expect(page.getByRole('alert')).toContainText(
      'That is impossible. A gap of 2 takes at least 5 words',
    );
  });
});

test('each search takes the next seed, a reload keeps the words, and they open against greedy', async ({
  page,
}) => {
  await expect(sum(page)).toContainText('3 gap');
  await find(page, 2);
  await expect(sum(page)).toContainText('2 gap');
  await expect(form(page)).toContainText('Take any away');
  const first = await words(page).inputValue();
  await find(page, 2);
  await expect(words(page)).not.toHaveValue(first);
  await expect(page.getByLabel('Seed')).toHaveValue('2');
  await words(page).fill('form from quiz');
  await expect(form(page)).not.toContainText('Take any away');
  await reload(page);
  await expect(words(page)).toHaveValue('form from quiz');
  await button(page, 'Play it').click();
  await expect(page.getByText('The greedy setter has chosen no word')).toBeVisible();
  await expect(page.getByText('3 words left', { exact: true })).toBeVisible();
});

test('a class set has the size asked for, and each dictionary can be shown whole', async ({ page }) => {
  await openOptions(page);
  await enterNumber(page.getByLabel('Number of words'), 4);
  await find(page, 2);
  await expect(page.getByRole('alert')).toContainText('takes at least 5 words, so 4 cannot');
  await enterNumber(page.getByLabel('Number of words'), 20);
  await enterNumber(page.getByLabel('Dictionaries', { exact: true }), 3);
  await find(page, 2);
  await expect(form(page)).toContainText('Found 3 dictionaries of 20 words');
  const first = await words(page).inputValue();
  await page.getByLabel('Dictionary shown').selectOption('Dictionary 3 of 3');
  await expect(words(page)).not.toHaveValue(first);
  await expect(sum(page)).toContainText('2 gap');
  const third = (await words(page).inputValue()).split(' ');
  expect(third).toHaveLength(20);
  const families = page.getByRole('region', { name: 'Greedy setter' }).getByRole('group');
  for (const word of third) await expect(families).toContainText(word);
});

test('a class gets a page each, and a key with the same words', async ({ page }) => {
  await openOptions(page);
  await enterNumber(page.getByLabel('Number of words'), 12);
  await button(page, 'Worksheet…').click();
  const alone = await printed(page, 'Print the key');
  expect(alone.texts).toEqual([expect.stringContaining('Why no guesser can avoid 3 misses')]);

  await page.getByRole('dialog').getByRole('textbox').fill('Ada\n<i>Alan</i>');
  const [sheets, keys] = [await printed(page, 'Print the sheets'), await printed(page, 'Print the key')];
  expect([sheets.pages, keys.pages]).toEqual([2, 2]);
  expect(sheets.texts[1]).toContain('worksheet for <i>Alan</i>');
  expect(sheets.texts[1]).not.toContain('go to step');
  expect(keys.texts[1]).toContain('go to step');
  const lists = ({ texts }) => texts.map((text) => text.match(/seed 1\s*([a-z]{48})/)[1]);
  expect(lists(keys)).toEqual(lists(sheets));
  expect(new Set(lists(sheets)).size).toBe(2);
});

test('a search among made-up words', async ({ page }) => {
  await test.step('takes a range as its alphabet, and a verdict goes with its settings', async () => {
    const alphabet = page.getByRole('textbox', { name: 'Alphabet' });
    await openOptions(page);
    await button(page, 'Made-up words').click();
    await alphabet.fill('ab');
    await find(page, 2);
    await expect(page.getByRole('alert')).toContainText('That is impossible.');
    await alphabet.fill('ab1');
    await expect(page.getByRole('alert')).toContainText('"1" is not a letter');
    await alphabet.fill('p-u');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await find(page, 2);
    await expect(words(page)).toHaveValue(/^[p-u ]+$/);
    await expect(sum(page)).toContainText('2 gap');
  });

  await test.step('shows its progress, and can be cancelled', async () => {
    await page.getByRole('textbox', { name: 'Alphabet' }).fill('a-f');
    await enterNumber(page.getByLabel('Letters in a word'), 2);
    await find(page, 5);
    await expect(form(page)).toContainText(/Tried [\d,]+ dictionaries/);
    await button(form(page), 'Cancel').click();
    await expect(form(page)).toContainText('Stopped before finding words with a gap of 5');
    await expect(sum(page)).toContainText('2 gap');
  });

  await test.step('gives up, and offers the gap that it reached', async () => {
    await find(page, 1);
    await expect(sum(page)).toContainText('1 gap');
    // The search goes back to the worker that ran the last one, where a minute now takes three seconds.
    const hurry = () => {
      const start = Date.now();
      Date.now = () => start + 20 * performance.now();
    };
    await Promise.allSettled(page.workers().map((worker) => worker.evaluate(hurry)));
    await find(page, 5);
    await expect(page.getByRole('alert')).toContainText(/None was found.*may still exist/);
    await button(page, /^Try a gap of/).click();
    await expect(form(page)).toContainText('Take any away');
  });
});

test('a setter of one’s own is beaten, mended and played against', async ({ page }) => {
  await button(page, 'Beat your own setter').click();
  const editor = page.getByRole('textbox', { name: 'Your setter’s rule' });
  await words(page).fill('form from quiz');
  await expect(sum(page)).toHaveText(/1 optimal −\s+1 yours\s+=\s+0 gap/);
  await find(page, 2);
  await expect(form(page)).toContainText('Take any away');
  await expect(sum(page)).toContainText('2 gap');
  await button(page, /^turn \d+$/).click();
  await expect(heading(page, /your setter goes wrong/)).toBeVisible();

  await words(page).fill('form from quiz');
  await editor.fill('export function keep(families) {\nwhile (true) {}\n}');
  await expect(form(page)).toContainText(/Line 2: .*never ends.*the guess “f” with the words form/);
  await expect(sum(page)).not.toContainText(/\d/);
  await editor.fill('export const keep = (families) => families.at(-1);');
  await expect(sum(page)).toContainText('1 gap');
  await reload(page);
  await expect(editor).toContainText('families.at(-1)');

  // Greedy and the optimal setter would both answer q with a miss.
  await button(page, 'Play it').click();
  await expect(page.getByText('Your setter has chosen no word')).toBeVisible();
  await button(page, 'Guess q').click();
  await expect(heading(page, 'Hit on q')).toBeVisible();
});
