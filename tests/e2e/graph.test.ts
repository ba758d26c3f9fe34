import {
  button,
  centreOf,
  clickEdge,
  clickVertex,
  describedGraph,
  expect,
  expectAccessible,
  expectFits,
  goToStage,
  heading,
  openCatalogueGraph,
  PHONE,
  tapVertex,
  test,
  vertex,
  vertices,
  visit,
} from './fixtures.ts';

const PRISM_EDGES = ['ab', 'bc', 'ca', 'de', 'ef', 'fd', 'ad', 'be', 'cf'];
const PRISM = [
  'Vertex a, joined to b, c and d',
  'Vertex b, joined to a, c and e',
  'Vertex c, joined to a, b and f',
  'Vertex d, joined to a, e and f',
  'Vertex e, joined to b, d and f',
  'Vertex f, joined to c, d and e',
];

const editor = (page) => page.getByRole('group', { name: 'Graph editor' });

test.beforeEach(({ page }) => visit(page, '#/graph'));

test('draws the prism from nothing by mouse', async ({ page }) => {
  await button(page, 'Clear').click();
  await expect(heading(page, 'An empty page')).toBeVisible();
  const { x, y } = await centreOf(editor(page));
  const offsets = [
    [0, -170],
    [190, 140],
    [-190, 140],
    [0, -55],
    [70, 65],
    [-70, 65],
  ];
  for (const [dx, dy] of offsets) await page.mouse.click(x + dx, y + dy);
  await expect(vertices(page)).toHaveCount(6);

  for (const edge of PRISM_EDGES.slice(0, -1)) await clickVertex(page, ...edge);
  await expect(page.getByText('c and f each need one more edge.')).toBeVisible();
  await clickVertex(page, 'c', 'f');
  await expect(heading(page, 'This graph is 3-regular')).toBeVisible();
  expect(await describedGraph(page)).toEqual(PRISM);
});

test('draws the prism from nothing by keyboard', async ({ page }) => {
  async function reach(target, key) {
    await target.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }

  await reach(button(page, 'Clear'), 'Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.type('nnnnn');
  await expect(page.getByText('An odd count can never work')).toBeVisible();
  await page.keyboard.press('n');
  await reach(vertex(page, 'a'), 'Tab');
  let at = 0;
  for (const label of PRISM_EDGES.join('')) {
    for (; 'abcdef'[at % 6] !== label; at++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  }
  await expect(heading(page, 'This graph is 3-regular')).toBeVisible();
  expect(await describedGraph(page)).toEqual(PRISM);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('joins two vertices by touch', async ({ page }) => {
    await tapVertex(page, 'a');
    await expect(vertex(page, 'a')).toHaveAccessibleName(/selected/);
    await tapVertex(page, 'c');
    await expect(vertex(page, 'a')).toHaveAccessibleName('Vertex a, 1 too many, joined to b, c, e and f');
    await expect(vertices(page)).toHaveCount(10);
    await expectFits(page);
  });
});

test('clicks the right vertex after a message has shifted the layout', async ({ page }) => {
  await centreOf(vertex(page, 'f'));
  const before = await editor(page).boundingBox();
  // Over empty space, since pointing at a vertex restyles the canvas and makes Cytoscape measure it again.
  await page.mouse.move(before.x + 40, before.y + 150);
  await page.mouse.move(before.x + 40, before.y + 300, { steps: 10 });
  // The canvas moves without changing size, and under a resting pointer, so no event warns Cytoscape.
  await page.evaluate(({ height }) => {
    document
      .querySelector<HTMLElement>('[aria-label="Graph editor"]')
      ?.style.setProperty('height', `${height}px`);
    document.body.insertAdjacentHTML('afterbegin', '<p style="height: 90px">A message</p>');
  }, before);
  expect(await editor(page).boundingBox()).toEqual({ ...before, y: before.y + 90 });
  await clickVertex(page, 'f');
  await expect(vertex(page, 'f')).toHaveAccessibleName(/selected/);
  await expect(vertices(page)).toHaveCount(10);
});

test('keeps dragged positions across stages', async ({ page }) => {
  // Each stage frames the graph at its own scale, so f is measured against b and e.
  async function placeOfF() {
    const [f, b, e] = await Promise.all([...'fbe'].map((label) => centreOf(vertex(page, label))));
    return [(f.x - e.x) / (b.x - e.x), (f.y - e.y) / (b.x - e.x)];
  }
  const original = await placeOfF();
  const { x, y } = await centreOf(vertex(page, 'f'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 70, y + 25, { steps: 4 });
  await page.mouse.up();
  const dragged = await placeOfF();
  expect(dragged[0] - original[0]).toBeGreaterThan(0.1);

  for (const stage of ['Encode', 'Mirror', 'Proof', 'Graph']) {
    await goToStage(page, stage);
    // The proof opens on Lemma 9, which draws two rows of copies.
    if (stage === 'Proof') await button(page, 'Guesser wins').click();
    await expect.poll(placeOfF, stage).toEqual(dragged.map((share) => expect.closeTo(share, 2)));
  }
});

test('deletions in the editor', async ({ page }) => {
  await test.step('later stages wait for a cubic graph, and say why', async () => {
    await clickEdge(page, 'a', 'b');
    await button(page, 'Delete').click();
    for (const stage of ['Encode', 'Proof', 'Mirror']) {
      await goToStage(page, stage);
      await expect(heading(page, 'This graph is not cubic')).toBeVisible();
      await expect(page.getByText('a and b each need one more edge.')).toBeVisible();
    }
    await expectAccessible(page);
    await button(page, 'Make it cubic').click();
    await expect(page.getByText('The setter wins at 3 misses')).toBeVisible();
  });

  await test.step('undoes a deletion of vertices and edges whole', async () => {
    await goToStage(page, 'Graph');
    await openCatalogueGraph(page, 'Prism');
    await page.keyboard.down('Shift');
    await clickVertex(page, 'a');
    await clickEdge(page, 'b', 'c');
    await page.keyboard.up('Shift');
    await page.keyboard.press('Delete');
    await expect(page.getByText('Deleted a and b–c.')).toBeVisible();
    await expect(vertex(page, 'b')).toHaveAccessibleName('Vertex b, needs 2, joined to e');
    const deleted = await describedGraph(page);
    await expectAccessible(page);

    await button(page, 'Undo').click();
    await expect.poll(() => describedGraph(page)).toEqual(PRISM);
    await button(page, 'Redo').click();
    await expect.poll(() => describedGraph(page)).toEqual(deleted);
  });
});
