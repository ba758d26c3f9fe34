import { formatLink, parseLink } from '../../src/lib/core/saved/link';
import { honestGame } from '../features/wordle/honest-game';
import {
  button,
  clickVertex,
  expect,
  expectAccessibleOnBothScreens,
  expectValue,
  heading,
  openCatalogueGraph,
  PHONE,
  reload,
  test,
  vertex,
  visit,
  wordsLeft,
} from './fixtures.ts';

const open = (page, state) => visit(page, `#/wordle?${formatLink(state)}`);
const board = (page) => page.getByRole('group', { name: 'Board' }).getByRole('img');
const answers = (page) => page.getByRole('group', { name: 'Verdicts' }).locator('b');
const setter = (page) => page.getByRole('combobox', { name: 'Setter' });

async function importWords(page, words) {
  await button(page, 'Import').click();
  await page.getByLabel('Text to read').fill(words);
  await button(page, 'Open').click();
}

async function guess(page, word) {
  await page.getByLabel('Your guess').fill(word);
  await page.keyboard.press('Enter');
}

/** As a clicker would, without waiting for the solver between presses. */
async function next(page, times) {
  await button(page, 'Next').waitFor();
  for (let i = 0; i < times; i++) await page.keyboard.press('PageDown');
}

async function expectExports(page, names) {
  await button(page, 'Export').click();
  for (const name of names)
    await expect(page.getByRole('dialog').getByRole('region', { name, exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
}

test('a refused link changes nothing, a repeated letter is explained, and typing anywhere guesses', async ({
  page,
}) => {
  await open(page, honestGame(['fun', 'pun'], [[0, 'YYY', false]]));
  await expect(page.getByText('No word fits the marking in turn 1.')).toBeVisible();
  await expect(board(page)).toHaveAccessibleName(/^s grey, p grey, e yellow/);
  await expect.poll(() => parseLink(page.url().split('?')[1]).play.words.list).toBe('common');
  await button(page, 'Dismiss').click();

  await expect(page.locator('main')).toContainText(
    'grey at position 4? The secret has exactly 1 copy of it, which has already coloured position 3.',
  );
  await page.keyboard.type('qqqqq\n');
  await expect(page.getByRole('alert')).toHaveText('“qqqqq” is not in this dictionary.');
  await guess(page, ' WRITE');
  await expect(heading(page, 'The guesser wins in 2 guesses')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(board(page)).toHaveCount(1);

  await test.step('a word of the full list is one click away, and the chips keep the focus', async () => {
    await guess(page, 'crane');
    await button(page, 'Guess it on the full list').click();
    await expect(board(page)).toHaveCount(2);
    const chips = page.getByRole('region', { name: 'The feasible words' }).getByRole('button');
    await button(page, 'New game').press('Enter');
    await chips.nth(5).press('Enter');
    await expect(board(page)).toHaveCount(1);
    await expect(chips.and(page.locator(':focus'))).toHaveCount(1);
  });

  await open(page, honestGame(['heart', 'light', 'might']));
  await expect(board(page)).toHaveCount(0);
  await setter(page).selectOption('optimal');
  await setter(page).focus();
  await page.keyboard.type('heart\n');
  await expect(board(page)).toHaveCount(1);
  await expect(setter(page)).toHaveValue('optimal');
});

test('on a phone a word is tapped in, and the result comes into view', async ({ page }) => {
  await page.setViewportSize({ ...PHONE, height: 660 });
  await visit(page, '#/wordle');
  for (const letter of 'wrix') await button(page, new RegExp(`^Type ${letter}`)).click();
  await button(page, 'Erase a letter').click();
  for (const letter of 'tee') await button(page, new RegExp(`^Type ${letter}`)).click();
  await expect(page.getByLabel('Your guess')).toHaveValue('write');
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, 'Guess').dispatchEvent('click');
  await expect(heading(page, 'The guesser wins in 2 guesses')).toBeInViewport({ ratio: 1 });
});

test('the optimal setter keeps the hard bucket where the largest is easy', async ({ page }) => {
  await visit(page, '#/wordle');
  // Guessing abc leaves four all-grey words that tell each other apart, or three that rhyme.
  await importWords(page, 'abc def efd fde fed xbc ybc zbc');
  for (const [name, left] of [
    ['largest', '4 words'],
    ['optimal', '3 words'],
  ]) {
    await setter(page).selectOption(name);
    await button(page, 'New game').click();
    await button(page, 'Guess abc').click();
    await expect(heading(page, `“abc” leaves ${left}`)).toBeVisible();
  }
  await button(page, 'Hint').click();
  await expect(page.getByText(/Hint: guess/)).toContainText('within 3 more guesses');
  await next(page, 3);
  await expect(heading(page, 'The guesser wins in 4 guesses')).toBeVisible();
  await reload(page);
  await expect(board(page)).toHaveCount(4);
});

test('the strategy unfolds, does worse with feasible guesses alone, and does not scroll sideways', async ({
  page,
}) => {
  await open(page, { tab: 'strategy' });
  await importWords(page, 'oxooxo ooxxoo xooooo xaaaaa bxbbbb ccxccc dddxdd eeeexe');
  await expectValue(page, 'W = 3');
  await next(page, 2);
  await expect(page.getByText('after 3 guesses in all')).toBeVisible();
  await reload(page);
  await expect(page.getByText('after 3 guesses in all')).toBeVisible();
  await page.getByLabel('Guess only words that still fit').check();
  await expectValue(page, 'W = 4');

  await open(page, { ...honestGame(['bills', 'fills', 'hills', 'mills']), tab: 'strategy' });
  const tree = page.getByRole('group', { name: 'Strategy' });
  await expect(tree).toContainText(/b\s*i\s*l\s*l\s*s/);
  await button(page, 'Dismiss').click();
  await expectValue(page, 'W = 4');
  await expect(page.getByText('always win:')).toBeVisible();
  await expectAccessibleOnBothScreens(page);
  await expectExports(page, ['Strategy']);
  await page.setViewportSize(PHONE);
  await next(page, 3);
  await expect(tree.getByRole('img', { name: /mills/ })).toBeVisible();
  await expect.poll(() => tree.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
});

test('Theorem 1: the verdicts move together, and play mirrors the cover', async ({ page }) => {
  await open(page, { tab: 'cover' });

  await expect(answers(page)).toHaveText(['Yes', 'Yes', 'Yes']);
  await page.getByLabel('c', { exact: true }).fill('2');
  await expect(answers(page)).toHaveText(['No', 'No', 'No']);
  await button(page, '1 in S₁').click();
  await expect(page.getByText('1 is in no set.')).toBeVisible();
  await reload(page);
  await button(page, '1 in S₂').click();
  await expect(answers(page)).toHaveText(['Yes', 'Yes', 'Yes']);
  await next(page, 1);
  await expect(button(page, '1′ in S₂')).toHaveAttribute('aria-pressed', 'true');
  await next(page, 3);
  await expect(heading(page, 'No green: S₂ joins the cover')).toBeVisible();
  await expect(page.getByText('any of 4, 4′, 5 and 5′.')).toBeVisible();
  await expectAccessibleOnBothScreens(page);
  await expectExports(page, ['Board', 'Word table', 'Dictionary']);
  await next(page, 2);
  await expect(heading(page, 'The guesser wins in 3 guesses')).toBeVisible();
});

test('Theorem 2: the words appear, the graph mirrors the game, and the slack shrinks', async ({ page }) => {
  await open(page, { tab: 'domination' });
  await expectValue(page, '\\gamma = 3');
  await expectValue(page, 'W = 4');
  await expect.poll(async () => (await wordsLeft(page)).filter(Boolean)).toHaveLength(2);
  await clickVertex(page, 'a');
  await expect(heading(page, 'All grey: a joins the set')).toBeVisible();
  await expect(vertex(page, 'b')).toHaveAccessibleName(/, dominated/);
  const repeated = (await wordsLeft(page)).filter((word) => /^(.)\1+$/.test(word));
  expect(repeated.map((word) => word[0]).join('')).toBe('cfgijkl');
  await expectAccessibleOnBothScreens(page);
  await expectExports(page, ['Board', 'Graph', 'Word table', 'Dictionary', 'Graph file']);

  // A double click spends one guess.
  await button(page, 'Guess ccccc').dblclick();
  await expect(heading(page, 'All grey: no c')).toBeVisible();
  await expect(vertex(page, 'c')).toHaveAccessibleName(/ruled out alone/);
  await button(page, 'Guess ccccc').click();
  await expect(page.getByRole('alert')).toHaveText('“ccccc” has been guessed already.');
  await expect(board(page)).toHaveCount(2);

  await button(page, 'Bounds').click();
  await next(page, 10);
  await expect(page.getByText('1,024 copies side by side have γ = 3,072')).toBeVisible();
  await expect(heading(page, 'So W cannot be approximated closely')).toBeVisible();
});

test('Theorem 2 follows the editor, and waits for a 4-regular graph', async ({ page }) => {
  await open(page, { tab: 'domination' });
  await clickVertex(page, 'a');
  await expect(board(page)).toHaveCount(1);
  await button(page, 'Edit the graph').click();
  await openCatalogueGraph(page, 'K5');
  await expectValue(page, '\\gamma = 1');
  await expectValue(page, 'W = 3');
  await button(page, 'Vertex').click();
  await button(page, 'Mirror').click();
  await expect(heading(page, 'First give every vertex 4 neighbours')).toBeVisible();
  await reload(page);
  await button(page, 'Complete it for me').click();
  await expectValue(page, '\\gamma = 2');
  await page.getByText('Players').click();
  await page.getByLabel('Next follows a dominating set').check();
  await next(page, 2 + 6);
  await expect(heading(page, /^The guesser wins in [2-6] guesses$/)).toBeVisible();
});

test('a search that is too slow can be cut short, and the move says so', async ({ page }) => {
  await open(page, { tab: 'domination' });
  await button(page, 'Edit the graph').click();
  await button(page, 'Generate').click();
  await page.getByLabel('Vertices').fill('120');
  await button(page, 'Draw it').click();
  await button(page, 'Mirror').click();
  await page.getByText('Players').click();
  await setter(page).selectOption('largest');
  await next(page, 3);
  await button(page, 'Take the best so far').click();
  await expect(board(page)).toHaveCount(1);
  await expect(page.getByText('It is not proved best.')).toBeVisible();
  await expect(page.locator('[data-value*="\\\\le W \\\\le"]')).toBeVisible();
});

test('the algorithm and Theorem 3 are accessible, fit, and export what they show', async ({ page }) => {
  await open(page, { tab: 'recursion' });
  await next(page, 9);
  await expect(page.getByText('Out of guesses')).toBeVisible();
  await expectAccessibleOnBothScreens(page);
  await expectExports(page, ['Dictionary']);

  await button(page, /Theorem 3$/).click();
  await page.getByLabel('Your guess').waitFor();
  await next(page, 2);
  await expect(page.getByText('At most 3 guesses to go')).toBeVisible();
  await expectAccessibleOnBothScreens(page);
  await expectExports(page, ['Board', 'Symbols used up', 'Dictionary']);
});
