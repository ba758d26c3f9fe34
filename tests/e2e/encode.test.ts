import {
  button,
  expect,
  expectAccessible,
  expectFits,
  expectValue,
  goToStage,
  heading,
  openCatalogueGraph,
  test,
  vertex,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';

test('steps through Lemma 9 to a proper encoding, and back', async ({ page }) => {
  await visit(page, '#/graph');
  await openCatalogueGraph(page, 'Prism');
  await goToStage(page, 'Encode');
  const step = async (key, title) => {
    await page.keyboard.press(key);
    await expect(heading(page, title)).toBeVisible();
  };

  await step('PageDown', 'Each edge becomes two arcs');
  await step('PageDown', 'Split every vertex in two');
  await expect(vertices(page)).toHaveCount(12);
  await expect(vertex(page, 'a+')).toHaveAccessibleName(/joined to b−, c− and d−/);
  for (const colour of ['red', 'green', 'blue']) {
    await step('PageDown', `A perfect matching, in ${colour}`);
    await step('PageDown', `Set the ${colour} edges aside`);
  }
  await step('PageDown', 'Merge the halves, keep the colours');
  for (const position of [1, 2, 3, 4]) {
    await step('PageDown', new RegExp(`^Position ${position}:`));
    const column = (await wordsLeft(page)).map((word) => word.slice(position - 1));
    expect(column.toSorted().join('')).toBe('abcdef');
  }
  await step('PageDown', 'A proper encoding');
  const letters = (await wordsLeft(page)).map(([first, ...rest]) => first + rest.toSorted().join(''));
  expect(letters).toEqual(['abcd', 'bace', 'cabf', 'daef', 'ebdf', 'fcde']);
  await expectValue(page, '\\gamma = 2');
  await expectValue(page, 'W = 1');
  await expectFits(page);
  await expectAccessible(page);
  await step('PageUp', /^Position 4:/);
});

test('a swap makes columns clash, and the census counts the proper encodings', async ({ page }) => {
  await visit(page, '#/encode');
  await button(page, 'Figure 3(c)').click();
  await expect(heading(page, 'A proper encoding')).toBeVisible();
  await button(page, /^b at position 2 of a’s word/).click();
  await expect(heading(page, 'Not proper: 2 clashes')).toBeVisible();
  expect(await wordsLeft(page)).toEqual(['acbd', 'badc', 'cdba', 'dcab']);
  await page.getByRole('link', { name: 'Count and compare all the encodings' }).click();
  await expect(heading(page, '24 of the 1,296 encodings are proper')).toBeVisible();
});
