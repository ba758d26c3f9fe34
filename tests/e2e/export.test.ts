import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { parseXml } from '@rgrove/parse-xml';
import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  goToStage,
  PHONE,
  PROJECTOR,
  test,
  vertex,
  visit,
} from './fixtures.ts';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Export' });
const names = (page: Page) => dialog(page).getByRole('heading', { level: 3 });

function choose(page: Page, name: string, format: string) {
  const card = dialog(page).getByRole('region', { name, exact: true });
  return card
    .getByRole('combobox')
    .selectOption({ label: format })
    .then(() => card);
}

async function save(page: Page, name: string, format: string) {
  const card = await choose(page, name, format);
  const [download] = await Promise.all([page.waitForEvent('download'), button(card, 'Download').click()]);
  const bytes = await buffer(await download.createReadStream());
  return { file: download.suggestedFilename(), bytes, text: bytes.toString() };
}

test('exports the game as it stands, in every format, and lists only what is on screen', async ({
  page,
  context,
}) => {
  await visit(page, '#/mirror');
  await clickVertex(page, 'a');
  await expect(page.getByText('6 words left')).toBeVisible();
  await button(page, 'Export').click();

  expect((await save(page, 'Board', 'SVG')).text).toContain('>6 words left<');
  const tikz = await save(page, 'Word table', 'TikZ');
  expect(tikz.file).toBe('word-table.tex');
  expect(tikz.text.match(/draw=hangman-miss,/g)).toHaveLength(4);

  const { bytes } = await save(page, 'Graph', 'PNG');
  expect(bytes.toString('ascii', 1, 4)).toBe('PNG');
  expect(Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20))).toBe(2400);

  expect((await save(page, 'Graph file', 'graph6')).text).toMatch(/^I.{8}\n$/);
  expect((await save(page, 'Graph file', 'GraphML')).text.match(/<edge /g)).toHaveLength(15);
  const json = await save(page, 'Dictionary', 'JSON');
  expect(JSON.parse(json.text).words).toHaveLength(10);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(await choose(page, 'Dictionary', 'JSON'), 'Copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(json.text);

  await page.keyboard.press('Escape');
  await goToStage(page, 'Encode');
  await vertex(page, 'a').waitFor();
  await button(page, 'Export').click();
  await expect(names(page)).toContainText(['Graph', 'Word table']);
  await page.keyboard.press('Escape');
  await goToStage(page, 'Graph');
  await button(page, 'Export').click();
  await expect(names(page)).toHaveText(['Graph', 'Graph file']);
});

test('a plot and a table stand alone, and are light on a dark page', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await visit(page, '#/greedy');
  // Ten values of m, and the legend.
  await expect(page.locator('g.optimal circle')).toHaveCount(11);
  await button(page, 'Export').click();
  const { text } = await save(page, 'Misses forced plot', 'SVG');
  expect(parseXml(text).root?.name).toBe('svg');
  expect(text).not.toMatch(/var\(|class=|href|url\(|light-dark/);
  const [lightMiss, darkMiss, darkInk] = ['#5b34c4', '#b79eff', '#f2eff8'];
  expect(text).toContain(lightMiss);
  expect(text).not.toContain(darkMiss);
  expect(text).not.toContain(darkInk);
  await expectAccessible(page);

  const plot = (await save(page, 'Misses forced plot', 'TikZ')).text;
  expect(plot).toContain('% Compile with pdflatex');
  expect(plot).toContain('{\\ensuremath{\\uparrow} Misses forced}');
  expect(plot.match(/hangman-miss.* circle/g)?.length).toBeGreaterThanOrEqual(10);

  await page.keyboard.press('Escape');
  await page.setViewportSize(PROJECTOR);
  await visit(page, JSON.parse(readFileSync('tests/fixtures/saved/v1-counterexamples.json', 'utf8')).link);
  await page.getByRole('table', { name: 'Turns' }).waitFor();
  await button(page, 'Export').click();
  const table = (await save(page, 'Turns', 'TikZ')).text;
  expect(table).toContain('fill=hangman-fault-soft');
  expect(table).not.toContain('first wrong');
});
