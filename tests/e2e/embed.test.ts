import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, clickVertex, expect, openCatalogueGraph, test, vertices, visit } from './fixtures.ts';

test('the embed code shows the same game in a course page, and leaves saved work alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '#/mirror');
  await clickVertex(page, 'a');
  await expect(page.getByText('1 of 3 misses')).toBeVisible();
  await button(page, 'Share or save').click();
  await button(page, 'Copy embed code').click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain('<iframe');
  const code = await clipboard();
  await button(page, 'Close').click();
  await visit(page, '#/graph');
  await openCatalogueGraph(page, 'Cube');

  // Another port of the same host, so that the frame could reach the visitor's storage if it tried.
  const host = createServer((_, response) =>
    response
      .setHeader('Content-Type', 'text/html; charset=utf-8')
      .end(`<!doctype html><h1>Week 9</h1>${code}`),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    const course = await context.newPage();
    await course.addInitScript(() => {
      window.storageUses = [];
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get: () => void window.storageUses.push(name) });
    });
    await course.goto(`http://${new URL(page.url()).hostname}:${host.address().port}/`);
    const frame = course.frameLocator('iframe');
    await expect(frame.getByText('1 of 3 misses')).toBeVisible();
    await expect(frame.getByRole('banner')).toHaveCount(0);
    await button(frame, 'Guess b').click();
    await expect(frame.getByText('2 of 3 misses')).toBeVisible();
    await frame.getByRole('link', { name: 'Encode' }).click();
    await expect(frame.getByRole('heading', { name: 'Encode', exact: true })).toBeAttached();
    await frame.getByRole('link', { name: 'Mirror' }).click();
    await expect(frame.getByText('2 of 3 misses')).toBeVisible();
    expect(await frame.locator('html').evaluate(() => window.storageUses)).toEqual([]);
    // The router keeps scroll positions in session storage, so that is checked by what it holds.
    expect(await frame.locator('html').evaluate(() => Object.keys(sessionStorage).join())).not.toMatch(
      'hangman',
    );

    const later = await context.newPage();
    await visit(later, '#/graph');
    await expect(vertices(later)).toHaveCount(8);

    const [full] = await Promise.all([
      context.waitForEvent('page'),
      frame.getByRole('link', { name: 'Open the full page' }).click(),
    ]);
    await expect(full.getByText('2 of 3 misses')).toBeVisible();
    await expect(full.getByRole('banner')).toBeVisible();
  } finally {
    host.close();
    host.closeAllConnections();
  }
});
