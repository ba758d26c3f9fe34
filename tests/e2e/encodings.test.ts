import { readFileSync } from 'node:fs';
import { formatLink } from '../../src/lib/core/saved/link.ts';
import { formatGraph6 } from '../../src/lib/core/graph/formats/graph6.ts';
import { catalogued, CUBIC_CATALOGUE } from '../../src/lib/core/graph/catalogue.ts';
import { saveDrawing } from '../../src/lib/core/graph/saved-drawing.ts';
import { properEncoding } from '../../src/lib/core/reductions/dominating-set/encoding.ts';
import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectAccessibleOnBothScreens,
  expectFits,
  goByMenu,
  heading,
  openCatalogueGraph,
  reload,
  savedAddress,
  test,
  vertices,
  visit,
  wordsLeft,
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

const EDGE_DOMINATION = `import { arrange } from 'evil-hangman-lab/rules';
export const encode = ({ edges }) =>
  arrange(edges.map(([u, v]) => edges.filter((e) => e.includes(u) || e.includes(v)).map((e) => e.join(''))));
`;

test('a student breaks one rule, writes another, and learns what it measures', async ({ page }) => {
  const editor = page.getByRole('textbox', { name: 'Your rule' });
  await visit(page, '#/encodings');
  await button(page, /^Test your own rule/).click();

  await test.step('the smallest failure is played to its end', async () => {
    await expect(heading(page, 'The claim fails on 9 of the 621 graphs')).toBeVisible();
    expect(await wordsLeft(page)).toContain('abef');
    await expectAccessibleOnBothScreens(page);
    await button(page, 'Play the smallest failure').click();
    await expect(page.getByText('The claim is 1, but the setter can force 2 misses')).toBeVisible();
    await expect(vertices(page)).toHaveCount(6);
    await page.getByRole('slider', { name: 'Guess' }).press('End');
    await expect(page.getByText('the game ends with 2 misses')).toBeVisible();
    await button(page, 'Back to the rule').click();
  });

  await test.step('an endless loop is named, nothing stale is left, and Tab leaves the editor', async () => {
    await editor.fill('export function encode() {\n  while (true) {}\n}');
    await expect(page.getByText(/^Line \d: .*the graph/)).toBeVisible({ timeout: 30_000 });
    expect(await wordsLeft(page)).toEqual([]);
    await expect(button(page, 'Play the smallest failure')).toHaveCount(0);
    await editor.press('Tab');
    await expect(editor).not.toBeFocused();
  });

  await test.step('a pasted rule is tried on a file of graphs, and outlives a reload', async () => {
    await editor.press('Control+a');
    await editor.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, EDGE_DOMINATION);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const choose = (text: string) =>
      page
        .getByLabel('My graphs')
        .setInputFiles({ name: 'mine.g6', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await choose(
      CUBIC_CATALOGUE.slice(0, 6)
        .map(({ drawing }) => formatGraph6(drawing.graph))
        .join('\n'),
    );
    await expect(page.getByText(/On all 6 graphs, W is the edge domination number, less 1/)).toBeVisible();
    await choose('graph {');
    await expect(page.getByText('mine.g6 was not opened.')).toBeVisible();
    await savedAddress(page);
    await reload(page);
    await button(page, 'See what W measures').click();
    await expect(page.getByRole('img', { name: 'W against the edge domination number' })).toBeVisible();
    await expectFits(page);
  });

  await test.step('the table is sorted, exported and opened', async () => {
    await button(page, 'Every graph').click();
    await button(page, 'vertices').click();
    await button(page, 'vertices').click();
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await button(page, 'Table as CSV').click();
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^graph6,misses,.*\nC~,1,,6,/);
    await button(page, 'Open C~').click();
    await expect(vertices(page)).toHaveCount(4);
  });
});

test('a link to the first release’s menus opens the same rule at the same failure', async ({ page }) => {
  const { link } = JSON.parse(readFileSync('tests/fixtures/saved/443f837/pages/encodings-rule.json', 'utf8'));
  await visit(page, link);
  await expect(heading(page, /^The guess . is a/)).toBeVisible();
  await expect(vertices(page)).toHaveCount(8);
  await expectFits(page);
  await expectAccessible(page);
  await button(page, 'Back to the rule').click();
  await expect(page.getByRole('textbox', { name: 'Your rule' })).toContainText(
    'shuffled(graph.neighbours(v))',
  );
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
