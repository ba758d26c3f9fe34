import { readFileSync } from 'node:fs';
import { test as base, expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

export { expect };

export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };

interface Fixtures {
  complaints: string[];
  /** Opens an address as someone else would, in a browser whose storage is empty. */
  visitAsStranger(address: string): Promise<Page>;
}

function collectComplaints(context: BrowserContext, complaints: string[]) {
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  context.on('weberror', (error) => complaints.push(String(error.error())));
}

/** A test that fails on any console error, console warning or uncaught exception. */
export const test = base.extend<Fixtures>({
  contextOptions: { reducedMotion: 'reduce' },
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      collectComplaints(context, complaints);
      await use(complaints);
      expect(complaints, 'console errors and warnings').toEqual([]);
    },
    { auto: true },
  ],
  visitAsStranger: async ({ browser, complaints }, use) => {
    const pages: Page[] = [];
    await use(async (address) => {
      const page = await browser.newPage();
      pages.push(page);
      collectComplaints(page.context(), complaints);
      await visit(page, address);
      return page;
    });
    for (const page of pages) await page.close();
  },
});

async function drawn(page: Page) {
  await page.locator('main').waitFor();
  await settled(page);
}

/**
 * Opens an address and waits until the site is drawn, so that it is safe to press a key or read the page.
 * `page.goto` returns sooner: the site starts after the load event, and reloads when only the hash changes.
 */
export async function visit(page: Page, address: string) {
  await Promise.all([page.waitForEvent('load'), page.goto(address)]);
  await drawn(page);
}

/** Follows a link inside the site, which costs far less than loading the site again. */
export async function follow(page: Page, address: string) {
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement('a'), { href });
    document.body.appendChild(link).click();
    link.remove();
  }, address);
  // The site writes the page's state into the address once that page is open.
  const isOpen = (route: string) =>
    location.hash.startsWith(`${route}?v=`) && history.state?.['sveltekit:states']?.lineage;
  await page.waitForFunction(isOpen, address.split('?')[0]);
}

export async function reload(page: Page) {
  await page.reload();
  await drawn(page);
}

/**
 * The address, once it holds every change made so far. The site writes it by a timer of at most 320 ms, and a
 * page runs its timers in order, so this wait is long enough however slow the machine is.
 */
export async function savedAddress(page: Page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 350));
    return location.href;
  });
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });

export const vertices = (page: Page) => page.locator('[data-vertex]');

export const vertex = (page: Page, label: string) => page.locator(`[aria-label^="Vertex ${label},"]`);

/** The graph as a screen reader hears it: "Vertex a, joined to b, c and d", and so on. */
export const describedGraph = (page: Page) =>
  vertices(page).evaluateAll((all) => all.map((element) => element.ariaLabel));

/** The dictionary's words as shown, leaving out those that are struck out. */
export async function wordsLeft(page: Page) {
  const rows = page.getByRole('list', { name: 'Dictionary' }).getByRole('listitem');
  const texts = await rows.filter({ hasNotText: 'struck out' }).allTextContents();
  return texts.map((text) => text.replace(/\s/g, ''));
}

/** Waits for fonts, and for the frames in which a canvas redraws itself. */
export async function settled(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}

export async function centreOf(locator: Locator) {
  await locator.waitFor();
  await settled(locator.page());
  return locator.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** A vertex's button lets the pointer through, so this tests what the canvas has drawn under it. */
export async function clickVertex(page: Page, ...labels: string[]) {
  for (const label of labels) {
    const { x, y } = await centreOf(vertex(page, label));
    await page.mouse.click(x, y);
  }
}

export async function tapVertex(page: Page, label: string) {
  const { x, y } = await centreOf(vertex(page, label));
  await page.touchscreen.tap(x, y);
}

export async function clickEdge(page: Page, from: string, to: string) {
  const [p, q] = [await centreOf(vertex(page, from)), await centreOf(vertex(page, to))];
  await page.mouse.click((p.x + q.x) / 2, (p.y + q.y) / 2);
}

export async function openCatalogueGraph(page: Page, name: string) {
  await button(page, 'Catalogue').click();
  const entries = page.getByRole('dialog', { name: 'Catalogue' }).getByRole('button');
  await entries.filter({ has: page.getByText(name, { exact: true }) }).click();
  await expect(page.getByText(`Opened ${name}.`)).toBeVisible();
}

export async function goToStage(page: Page, name: string) {
  const link = page.getByRole('navigation', { name: 'Stages' }).getByRole('link', { name });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'step');
}

/** `tex` is an exact value, such as `W = 2`. */
export async function expectValue(page: Page, tex: string) {
  await expect(page.locator(`[data-value=${JSON.stringify(tex)}]`)).toBeVisible();
}

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Scans the whole page with axe, which is slow, so scan each state in one test only. */
export async function expectAccessible(page: Page) {
  await settled(page);
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE_SOURCE);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  });
  expect(found, 'axe violations').toEqual([]);
}

/** Two scans cover both layouts and both themes. The page is left on a projector, in light. */
export async function expectAccessibleOnBothScreens(page: Page, alsoExpect = expectFits) {
  for (const [viewport, colorScheme] of [
    [PHONE, 'dark'],
    [PROJECTOR, 'light'],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await alsoExpect(page);
    await expectAccessible(page);
  }
}

/** No page scrolls sideways, and none scrolls at all on a projector. */
export async function expectFits(page: Page) {
  await settled(page);
  const { across, down, width } = await page.locator('html').evaluate((root) => ({
    across: root.scrollWidth - root.clientWidth,
    down: root.scrollHeight - root.clientHeight,
    width: innerWidth,
  }));
  expect(across, 'pixels of horizontal scroll').toBe(0);
  if (width >= PROJECTOR.width) expect(down, 'pixels of vertical scroll').toBe(0);
}

/** Goes to a page by one of the header's menus. */
export async function goByMenu(page: Page, menu: string, name: string) {
  const site = page.getByRole('navigation', { name: 'Site' });
  await button(site, new RegExp(`^${menu}`)).click();
  await site.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  // The page's arrival would close a menu that is opened before it.
  await expect(button(site, `${menu} · ${name}`)).toBeVisible();
}

/** A number field takes effect on Enter. */
export async function enterNumber(field: Locator, value: number) {
  await field.fill(`${value}`);
  await field.press('Enter');
}
