import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
// Not the test of our fixtures, because these pages are meant to fail.
import { expect, test } from '@playwright/test';
import { button } from './fixtures.ts';

const read = (path) => readFileSync(path, 'utf8');
const notice = (page) => page.getByRole('alert').filter({ hasText: 'This browser is too old' });
const UNREADABLE = 'syntax from the future;';

const AGEINGS = {
  'Firefox 114': 'delete Array.prototype.toSorted',
  'Chrome 110': 'CSS.supports = () => false',
  'Internet Explorer': 'delete window.CSS',
  'Safari 16.3': `RegExp = new Proxy(RegExp, {
    construct: (Real, [source, flags]) => new Real(source === '(?<=a)' ? '(' : source, flags),
  })`,
};

for (const [name, ageing] of Object.entries(AGEINGS))
  test(`a browser that lacks what ${name} lacks gets the notice, though it cannot read the bundle`, async ({
    page,
  }) => {
    await page.addInitScript(ageing);
    await page.route('**/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: UNREADABLE }),
    );
    await page.goto('#/graph');
    await expect(notice(page)).toBeInViewport();
    await button(page, 'Hide this notice').click();
    await expect(notice(page)).toBeHidden();
  });

test('so it does in the offline file', async ({ page }) => {
  const html = read('dist/site/evil-hangman-lab.html');
  const bundle = html.indexOf('<script>', html.indexOf('</noscript>')) + '<script>'.length;
  const path = test.info().outputPath('offline.html');
  writeFileSync(path, html.slice(0, bundle) + UNREADABLE + html.slice(bundle));
  await page.addInitScript(AGEINGS['Firefox 114']);
  await page.goto(pathToFileURL(path).href);
  await expect(notice(page)).toBeInViewport();
  await expect(page.getByRole('main')).toHaveCount(0);
});

test('a recent browser gets no notice', async ({ page }) => {
  await page.goto('#/graph');
  await expect(page.getByText('This graph is 3-regular')).toBeVisible();
  await expect(notice(page)).toBeHidden();
});
