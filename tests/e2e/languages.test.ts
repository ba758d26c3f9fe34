import {
  button,
  enterNumber,
  expect,
  expectAccessible,
  expectAccessibleOnBothScreens,
  goByMenu,
  heading,
  openCatalogueGraph,
  reload,
  savedAddress,
  test,
  vertices,
  visit,
} from './fixtures.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const words = (page) => page.getByRole('region', { name: 'The projection' }).getByRole('listitem');
const value = (within, tex) => within.locator(`[data-value=${JSON.stringify(tex)}]`);
const dictionary = (page) => page.getByRole('region', { name: 'The dictionary of C′' }).getByRole('status');
const tape = (page) => page.getByRole('img', { name: /^Tape/ });

async function expectDictionary(page, set, tex) {
  await expect(dictionary(page).getByText(set, { exact: true })).toBeVisible();
  await expect(value(dictionary(page), tex)).toBeVisible();
}

test.beforeEach(({ page }) => visit(page, '#/languages'));

test('a grammar is projected, solved and played, and the game survives a reload', async ({ page }) => {
  await button(page, 'Grammar').click();
  await field(page, 'Grammar').fill('S ::= aSa | bSb | cSc | ε');
  await enterNumber(page.getByLabel('Length', { exact: true }), 2);
  await expect(words(page)).toHaveText(['aa', 'bb', 'cc']);
  await expect(value(page, 'W = 2')).toBeVisible();
  await button(page, 'Guess a').click();
  await expect(heading(page, /Miss: no a/)).toBeVisible();
  await reload(page);
  await expect(words(page)).toHaveText(['aa, struck out', 'bb', 'cc']);
  await button(page, /^Machines are harder/).click();
  await button(page, /^Play a language/).click();
  await page.keyboard.type('bc');
  await expect(heading(page, 'The guesser wins, with 2 misses')).toBeVisible();
  await enterNumber(page.getByLabel('Length', { exact: true }), 4);
  await expect(words(page).filter({ hasNotText: 'struck' })).toHaveCount(9);
  await button(page, 'Open in Play').click();
  await expect(page.getByText('9 words left', { exact: true })).toBeVisible();
});

test('a fault, an empty projection and a huge one are explained, and an example costs no text', async ({
  page,
}) => {
  await field(page, 'Expression').fill('ab |\n(cd');
  await expect(page.getByRole('alert')).toHaveText('Line 2, column 1: This ( is never closed.');
  await expect(page.locator('[data-line="2"]')).toHaveClass(/faulty/);
  await expectAccessibleOnBothScreens(page);
  await field(page, 'Expression').fill('(ab)*');
  await expect(page.getByText('The nearest lengths with words are 2 and 4.')).toBeVisible();
  await field(page, 'Expression').fill('[a-zA-Z]*');
  await expect(page.getByRole('alert')).toContainText('more than 100,000 words of length 3');
  await expect(page.locator('[data-value]')).toHaveCount(0);

  await field(page, 'Expression').fill('my|own');
  await page.getByLabel('Example').selectOption({ label: 'Rhymes' });
  await expect(words(page)).toHaveCount(12);
  await button(page, 'Undo the replacement').click();
  await expect(words(page)).toHaveText(['own']);
});

test('a machine from a file that outruns its budget gives only a bound', async ({ page }) => {
  await button(page, 'Turing machine').click();
  const buffer = Buffer.from('input: a b c\r\nq b -> accept b S\r\nq * -> q * R\r\n');
  await page
    .getByLabel('Open a file', { exact: true })
    .setInputFiles({ name: 'seek.tm', mimeType: 'text/plain', buffer });
  await expect(heading(page, '65 words accepted, 16 unknown')).toBeVisible();
  await expect(page.locator('[data-value]')).toHaveAttribute('data-value', 'W \\ge 1');
  await expect(button(page, 'Open in Play')).toBeHidden();
  await expectAccessibleOnBothScreens(page);
});

test('the editor’s graph becomes an expression and a grammar, and a link leaves it alone', async ({
  page,
}) => {
  await button(page, /^Grammars are hard/).click();
  await expect(page.getByText('It generates the same 10 words')).toHaveCount(2);
  await expect(value(page, 'W = 2')).toHaveCount(2);
  await expectAccessibleOnBothScreens(page);
  const petersen = await savedAddress(page);

  await page.getByRole('link', { name: 'Edit the graph' }).click();
  await openCatalogueGraph(page, 'Cube');
  await goByMenu(page, 'Explore', 'Languages');
  await expect(page.getByText('It generates the same 8 words')).toHaveCount(2);

  const tab = await page.context().newPage();
  await visit(tab, petersen);
  await expect(vertices(tab)).toHaveCount(10);
  await button(tab, 'Use the editor’s graph').click();
  await expect(value(tab, 'W = 1')).toHaveCount(2);
  await button(tab, 'Edit and play').last().click();
  await expect(heading(tab, '8 words of length 4')).toBeVisible();
});

test('Lemma 13: C′ writes w over β, and W becomes 1 on the very step at which C accepts', async ({
  page,
}) => {
  await button(page, /^Machines are harder/).click();
  await button(page, 'C′ on β').click();
  await expect(field(page, 'The machine C′')).toHaveValue(/write-1 β -> write-2 a R/);
  await expect(tape(page)).toHaveAccessibleName(/⊢ β blank/);
  await page.getByRole('slider', { name: 'Step' }).fill('14');
  await expect(tape(page)).toHaveAccessibleName('Tape: ⊢ a a b b c c ⊣. State findA, on place 2.');
  await expectAccessible(page);

  await button(page, 'C on w').click();
  await field(page, 'Word w').fill('abc');
  await expect(page.getByText('0/8')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(tape(page)).toHaveAccessibleName(/⊢ X b c ⊣. State findB/);
  await page.getByRole('slider', { name: 'Step' }).fill('7');
  await expectDictionary(page, '{α} or {α, β}', '0 \\le W \\le 1');
  await page.keyboard.press('PageDown');
  await expectDictionary(page, '{α, β}', 'W = 1');
  await expectAccessibleOnBothScreens(page);
});
