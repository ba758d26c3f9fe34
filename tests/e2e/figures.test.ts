// Compares each picture that is copied from the page with its snapshot in tests/fixtures/figures.
// Those that the core draws need no browser, and are in tests/features/pages.
// After a change that you intend, run this file with --update-snapshots and look at the new pictures.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { snapshotText } from '../features/pages/snapshot-text.ts';
import { button, clickVertex, expect, expectValue, goToStage, settled, test, visit } from './fixtures.ts';

// A plot fills the room that text leaves it, which varies with the machine, and picks its ticks to suit.
// Font hinting varies too, and would move a text that follows another.
const FIXED_PLOT_SIZE = `.plot, .area:has(> svg) {
  flex: none !important; width: 480px !important; height: 320px !important;
  min-height: 0 !important; max-width: none !important; max-height: none !important;
}
svg { text-rendering: geometricPrecision; }`;

async function open(page, address) {
  await visit(page, address);
  await page.addStyleTag({ content: FIXED_PLOT_SIZE });
}

async function openSaved(page, name) {
  const { link, shows } = JSON.parse(readFileSync(`tests/fixtures/saved/v1-${name}.json`, 'utf8'));
  await open(page, link);
  await expectText(page, ...shows);
}

async function expectText(page, ...texts) {
  for (const shown of texts) await expect(page.locator('main')).toContainText(shown);
}

const openTab = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();
const seek = (page, unit, step) => page.getByRole('slider', { name: unit, exact: true }).fill(`${step}`);

/** Downloads a picture, and compares it with the snapshot `<state>-<file name>`. */
async function expectFigure(page, state, name) {
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await settled(page);
  await button(page, 'Export').press('Enter');
  const card = page.getByRole('dialog', { name: 'Export' }).getByRole('region', { name, exact: true });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(card, 'Download').press('Enter'),
  ]);
  const svg = await text(await download.createReadStream());
  expect.soft(snapshotText(svg)).toMatchSnapshot(`${state}-${download.suggestedFilename()}`);
  await page.keyboard.press('Escape');
}

test('the pictures of Evil Hangman', async ({ page }) => {
  await open(page, '#/mirror');
  await expectText(page, 'The setter wins at 3 misses');
  for (const [label, answer] of [
    ['b', 'Miss: b joins the set'],
    ['e', 'Miss: e joins the set'],
    ['f', 'A forced hit on f'],
  ]) {
    await clickVertex(page, label);
    await expectText(page, answer);
  }
  await expectFigure(page, 'mirror-hit', 'Words left plot');

  await goToStage(page, 'Proof');
  await button(page, 'So it is hard').click();
  await page.getByRole('slider', { name: 'Line' }).press('End');
  await expectValue(page, '\\gamma = 3');
  await expectFigure(page, 'theorem2', 'The reduction');

  await openSaved(page, 'greedy');
  // Ten values of m, and the legend.
  await expect(page.locator('g.optimal circle')).toHaveCount(11);
  await expectFigure(page, 'theorem1', 'Misses forced plot');

  await openSaved(page, 'play');
  await page.locator('svg [aria-expanded=true]').first().waitFor();
  // Every value is exact, and only the nodes that stand for “more” have none.
  await expect(async () => {
    const inexact = page.locator('svg .worth').filter({ hasNotText: /^\d+$/ });
    expect(await inexact.count()).toBe(await page.locator('svg [aria-label^="…"]').count());
  }).toPass();
  await expectFigure(page, 'play', /tree/i);
});

test('the pictures of Wordle', async ({ page }) => {
  await openSaved(page, 'wordle');
  await button(page, 'Bounds').click();
  await expectText(page, 'γ = 3', 'W = 4');
  await seek(page, 'Step', 3);
  await expectFigure(page, 'wordle-bounds', 'Slack');
  await openTab(page, 'Solve');
  await expectText(page, 'Guess block');
  await expectFigure(page, 'wordle', 'Strategy');
});
