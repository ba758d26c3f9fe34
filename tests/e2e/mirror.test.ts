import {
  button,
  centreOf,
  clickVertex,
  expect,
  expectAccessible,
  expectFits,
  goToStage,
  heading,
  test,
  vertex,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';

const firstLetters = async (page) => (await wordsLeft(page)).map(([first]) => first).join('');

test('the mirror plays on the Petersen graph', async ({ page }) => {
  await visit(page, '#/mirror');

  await test.step('a small graph has no zoom, and the wheel leaves it alone', async () => {
    const { x, y } = await centreOf(vertex(page, 'a'));
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -300);
    expect(await centreOf(vertex(page, 'a'))).toEqual({ x, y });
    await expect(button(page, 'Zoom in')).toHaveCount(0);
  });

  await test.step('the guesser loses on the third miss, and can take it back', async () => {
    await clickVertex(page, 'a', 'b', 'c');
    await expect(heading(page, 'The setter wins on miss 3')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Gallows: 3 of 3 misses' })).toBeVisible();
    expect(await firstLetters(page)).toBe('ij');
    await button(page, 'Undo').click();
    await expect(heading(page, 'Miss: b joins the set')).toBeVisible();
    expect(await firstLetters(page)).toBe('dhij');
    for (let turn = 0; turn < 2; turn++) await button(page, 'Undo').click();
  });

  await test.step('the guesser wins by playing a dominating set of the Petersen graph', async () => {
    await clickVertex(page, 'b');
    await expect(heading(page, 'Miss: b joins the set')).toBeVisible();
    await expect(button(page, 'b, miss')).toBeVisible();
    expect(await firstLetters(page)).toBe('defhij');
    await button(page, 'Guess e').click();
    await expect.poll(() => firstLetters(page)).toBe('fhi');
    await page.keyboard.press('f');
    await expect(heading(page, 'A forced hit on f')).toBeVisible();

    const [word, ...others] = await wordsLeft(page);
    expect(others).toEqual([]);
    await page.keyboard.type(word);
    await expect(heading(page, 'The guesser wins, with 2 misses')).toBeVisible();
    await expect(page.getByRole('img', { name: `The word: ${[...word].join(', ')}` })).toBeVisible();
    await expectFits(page);
    await expectAccessible(page);
  });
});

test('a graph of 60 vertices is readable and playable', async ({ page }) => {
  await visit(page, '#/graph');
  await button(page, 'Generate').click();
  await page.getByRole('spinbutton', { name: 'Vertices' }).fill('60');
  await button(page, 'Draw it').click();
  await goToStage(page, 'Mirror');
  await expect(vertices(page)).toHaveCount(60);
  await clickVertex(page, '17');
  await expect(heading(page, 'Miss: 17 joins the set')).toBeVisible();
  expect(await wordsLeft(page)).toHaveLength(56);

  const { width } = await vertex(page, '17').boundingBox();
  const boxes = await vertices(page).evaluateAll((all) => all.map((v) => v.getBoundingClientRect().toJSON()));
  const gaps = boxes.flatMap((p, i) => boxes.slice(0, i).map((q) => Math.hypot(p.x - q.x, p.y - q.y)));
  expect(width).toBeGreaterThanOrEqual(20);
  expect(Math.min(...gaps), 'no two vertices overlap').toBeGreaterThanOrEqual(width);
  await expectFits(page);
});
