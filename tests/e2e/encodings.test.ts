import { readFileSync } from 'node:fs';
import { formatLink } from '../../src/lib/core/saved/link.ts';
import { catalogued } from '../../src/lib/core/graph/catalogue.ts';
import { saveDrawing } from '../../src/lib/core/graph/saved-drawing.ts';
import { properEncoding } from '../../src/lib/core/reductions/dominating-set/encoding.ts';
import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectFits,
  goByMenu,
  heading,
  openCatalogueGraph,
  reload,
  test,
  vertices,
  visit,
} from './fixtures.ts';

test('counts, breaks and compares the encodings of a graph that the stages share', async ({ page }) => {
  await visit(page, '#/encodings');
  await button(page, 'Find one that breaks').click();
  await expect(heading(page, 'No encoding of this graph breaks')).toBeVisible();
  await button(page, 'Try the graph K3,3').click();
  await expect(heading(page, '144 of the 46,656 encodings are proper')).toBeVisible();
  await expect(button(page, 'W = 1 44,100 at γ − 1')).toBeVisible();
  await button(page, 'W = 2 2,556 too high').click();
  await expect(page.getByText('These words break it: the setter forces 2 misses')).toBeVisible();

  const download = page.waitForEvent('download');
  await button(page, 'Table as CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /^misses,clashes,count,exact\n1,0,144,true\n/,
  );

  await button(page, 'Find one that breaks').click();
  await expect(page.getByText('No encoding with fewer clashes breaks')).toBeVisible();
  await button(page, 'Play it beside a proper one').click();
  await clickVertex(page, 'b');
  await button(page, 'Next').click();
  await expect(heading(page, /^The mirror cracks/)).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
  await reload(page);
  await button(page.getByRole('region', { name: 'Second game' }), 'Open in the mirror').click();
  await expect(heading(page, 'Hit, but the mirror fails')).toBeVisible();
});

test('opens the smallest failure of a rule where the mirror cracks', async ({ page }) => {
  await visit(page, '#/encodings');
  await button(page, /^Test your own rule/).click();
  await expect(button(page, '12 vertices 4 of 85, 4.7%')).toBeEnabled();
  await expectFits(page);
  await expectAccessible(page);
  await button(page, 'Open the smallest failure').click();
  await expect(heading(page, /^The mirror cracks/)).toBeVisible();
  await expect(page.getByText('so the setter can go on cheating')).toBeVisible();

  await button(page, 'All the results').click();
  await page.getByRole('combobox', { name: 'The vertex' }).selectOption('left out');
  await button(page, 'Open the smallest failure').click();
  await expect(page.getByText('dominates itself, but its own word')).toBeVisible();
  await expect(
    button(page.getByRole('region', { name: 'Your rule game' }), 'Open in the mirror'),
  ).toHaveCount(0);
});

test('a saved link to the Encode stage’s census opens the counts of its graph', async ({ page }) => {
  const { state } = JSON.parse(readFileSync('tests/fixtures/saved/v1-mirror.json', 'utf8')).file;
  const drawing = catalogued('K3,3');
  const stages = {
    ...state.stages,
    encoding: properEncoding(drawing.graph),
    construction: { step: 14, showPaths: false, view: 'census' },
    match: { ...state.stages.match, turns: [], step: 0 },
  };
  await visit(
    page,
    `#/encode?${formatLink({ drawing: saveDrawing(drawing), stages }).replace('v=2', 'v=1')}`,
  );
  await expect(heading(page, '144 of the 46,656 encodings are proper')).toBeVisible();
});

test('the page counts the encodings of the user’s graph', async ({ page }) => {
  await visit(page, '#/encodings');

  await test.step('a graph that is not 3-regular is named as the cause, and can be completed', async () => {
    await button(page, 'Import').click();
    await page.getByLabel('Text to read').fill('hub x\nhub y\nx y\nx z');
    await button(page.getByRole('dialog'), 'Open').click();
    await expect(page.getByText('In your graph, hub has 2 neighbours')).toBeVisible();
    await button(page, 'Make it 3-regular').click();
    await expect(heading(page, '24 of the 1,296 encodings are proper')).toBeVisible();
    await openCatalogueGraph(page, 'Prism');
    await expect(page.getByText('It is kept in My work')).toBeVisible();
  });

  await test.step('follows the stages’ graph, and its own choice outlives a reload', async () => {
    await expect(heading(page, '72 of the 46,656 encodings are proper')).toBeVisible();
    await reload(page);
    await goByMenu(page, 'Explore', 'Graph');
    await expect(vertices(page)).toHaveCount(6);
    await openCatalogueGraph(page, 'K4');
    await goByMenu(page, 'Explore', 'Encodings');
    await expect(heading(page, '24 of the 1,296 encodings are proper')).toBeVisible();
  });
});
