import { greatest } from 'd3-array';
import { CUBIC_CATALOGUE } from '../../src/lib/core/graph/catalogue.ts';
import { button, expect, goToStage, openCatalogueGraph, settled, test, visit } from './fixtures.ts';

const LARGEST = greatest(CUBIC_CATALOGUE, ({ drawing }) => drawing.graph.labels.length);

// That the page can answer for every graph of the catalogue is checked without a browser.
test('a catalogue graph shows no spinner, lacks no value and starts no worker', async ({ page }) => {
  const waits = [];
  page.on('worker', () => waits.push('a worker'));
  await page.exposeFunction('sawWaiting', (html) => waits.push(html));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      const waiting = document.querySelector('progress:not([value]), [data-value*="dots"]');
      if (waiting) window.sawWaiting(waiting.outerHTML);
    }).observe(document, { subtree: true, childList: true, attributes: true }),
  );
  await visit(page, '#/graph');
  for (const name of ['K4', LARGEST.name]) {
    await openCatalogueGraph(page, name);
    await goToStage(page, 'Mirror');
    await button(page, 'Next').click();
    await goToStage(page, 'Proof');
    await settled(page);
    await goToStage(page, 'Graph');
  }
  expect(waits).toEqual([]);
});
