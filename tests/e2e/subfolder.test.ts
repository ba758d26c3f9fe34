import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, goByMenu, goToStage, reload, savedAddress, test, vertices, visit } from './fixtures.ts';

const FOLDER = '/courses/cs%20101/lab/';

test('the site works from a subfolder of a plain static host', async ({ context, page }) => {
  const files = sirv('dist/site');
  const host = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${host.address().port}${FOLDER}`;
  const strays = [];
  context.on('response', (response) => {
    if (response.url().startsWith('http') && !(response.ok() && response.url().startsWith(base)))
      strays.push(response.url());
  });

  async function expectWorkerToAnswer() {
    // This page's search is long, so the worker must load too.
    await goByMenu(page, 'Teach', 'Counterexamples');
    await expect(page.getByText('Its first mistake is at')).toBeVisible();
    expect(await savedAddress(page)).toContain(base);
  }

  try {
    await visit(page, base);
    await expect(page.getByText('The setter wins at 3 misses')).toBeVisible();
    await goByMenu(page, 'Explore', 'Graph');
    await expect(vertices(page)).toHaveCount(10);
    await expectWorkerToAnswer();

    await visit(page, `${base}index.html#/graph`);
    await goToStage(page, 'Proof');
    await reload(page);
    await expect(page.getByText('The upper a is joined')).toBeVisible();
    await expectWorkerToAnswer();
    expect(strays, 'requests that failed or left the folder').toEqual([]);
  } finally {
    await page.close();
    host.close();
    host.closeAllConnections();
  }
});
