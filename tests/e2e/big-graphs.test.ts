import { layOut } from '../../src/lib/core/graph/drawing.ts';
import { randomRegularGraph } from '../../src/lib/core/graph/random-regular.ts';
import { saveDrawing } from '../../src/lib/core/graph/saved-drawing.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { formatLink } from '../../src/lib/core/saved/link.ts';
import {
  button,
  centreOf,
  clickVertex,
  expect,
  expectAccessible,
  PHONE,
  settled,
  test,
  vertex,
  visit,
} from './fixtures.ts';

const graphOf = (order) => randomRegularGraph(order, 3, seededRandom(1));

async function openMirror(page, order) {
  await visit(page, `#/mirror?${formatLink({ drawing: saveDrawing(layOut(graphOf(order))) })}`);
  await expect(button(page, 'Zoom in')).toBeVisible();
}

async function boxOf(page, label) {
  await settled(page);
  return vertex(page, label).boundingBox();
}

const widthOf = async (page, label) => (await boxOf(page, label)).width;

test('a big graph zooms by wheel and keys, and pans by a drag that guesses nothing', async ({ page }) => {
  await openMirror(page, 60);
  const { x, y } = await centreOf(vertex(page, '11'));
  const whole = await boxOf(page, '11');
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => widthOf(page, '11')).toBeCloseTo(whole.width * 1.5, 0);

  await page.mouse.down();
  await page.mouse.move(x + 60, y + 30, { steps: 6 });
  await page.mouse.up();
  const dragged = await centreOf(vertex(page, '11'));
  expect(dragged.x - x).toBeGreaterThan(45);
  await expect(page.locator('.board')).toContainText('60 words left');
  await clickVertex(page, '11');
  await expect(page.locator('.narration')).toContainText('Miss: 11 joins the set');

  await vertex(page, '11').focus();
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(async () => (await centreOf(vertex(page, '11'))).x).toBeCloseTo(dragged.x - 80, 0);
  await page.keyboard.press('0');
  await expect.poll(() => boxOf(page, '11')).toEqual(whole);
  await page.keyboard.press('+');
  await expect.poll(() => widthOf(page, '11')).toBeCloseTo(whole.width * 1.5, 0);
});

test('the picture can follow the last guess, and the table shows the words that it struck out', async ({
  page,
}) => {
  await openMirror(page, 100);
  const { labels, neighbours } = graphOf(100);
  await button(page, 'Guess 3').click();
  const whole = await boxOf(page, '80');
  await button(page, 'Guess 80').click();
  expect(await boxOf(page, '80')).toEqual(whole);

  await button(page, 'Follow the last guess').click();
  await expect.poll(() => widthOf(page, '80')).toBeGreaterThan(whole.width);
  for (const v of [79, ...neighbours[79]]) {
    await expect(vertex(page, labels[v])).toBeInViewport({ ratio: 0.99 });
    const row = page.getByRole('list', { name: 'Dictionary' }).getByRole('listitem').nth(v);
    await expect(row).toBeInViewport({ ratio: 0.9 });
    await expect(row).toContainText('struck out');
  }
  await expectAccessible(page);
  await button(page, 'Show the whole picture').click();
  await expect.poll(() => boxOf(page, '80')).toEqual(whole);
});

test.describe('on a page that scrolls', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('the wheel and one finger scroll the page, and two fingers zoom', async ({ page, context }) => {
    await openMirror(page, 60);
    const session = await context.newCDPSession(page);
    /** `fingers` gives their places at each of 8 moments. */
    async function touch(fingers) {
      for (let t = 0; t < 8; t++) {
        const type = t === 0 ? 'touchStart' : 'touchMove';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers(t) });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const scrolled = () => page.evaluate(() => scrollY);
    const start = await centreOf(vertex(page, '11'));
    const width = await widthOf(page, '11');

    await touch((t) => [-1, 1].map((side) => ({ x: start.x + side * (30 + 8 * t), y: start.y })));
    await expect.poll(() => widthOf(page, '11')).toBeGreaterThan(width * 1.5);
    await button(page, 'Show the whole picture').click();

    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel(0, 40);
    await expect.poll(scrolled).toBe(40);
    await touch((t) => [{ x: start.x, y: start.y - 40 - 20 * t }]);
    await expect.poll(scrolled).toBeGreaterThan(80);
    expect(await widthOf(page, '11')).toBeCloseTo(width);
    await expect(page.locator('.board')).toContainText('60 words left');
  });
});
