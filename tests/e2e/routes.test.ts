import { expect, expectAccessibleOnBothScreens, goByMenu, test, visit } from './fixtures.ts';

/** The pages of each menu, with a text that appears once the opening example is computed. */
const MENUS = {
  Explore: {
    Graph: 'This graph is 3-regular',
    Encode: 'One word for each vertex',
    Mirror: 'The setter wins at 3 misses',
    Proof: 'The upper a is joined',
    Encodings: 'the bars count 2,000 drawn at random',
    Play: 'The optimal setter has chosen no word',
    Greedy: 'greedy goes wrong',
    Wordle: 'grey at position 4',
    Languages: 'The setter can force 4 misses',
  },
  Teach: {
    Exercises: 'For practice, not for marks',
    Counterexamples: 'first mistake is at',
    Lecture: 'How to hide a hard problem',
  },
};

async function expectPage(page, text) {
  await expect(page.getByText(text)).toBeVisible();
  await expectAccessibleOnBothScreens(page);
}

test('the Index is accessible, and fits a projector and a phone', async ({ page }) => {
  await visit(page, '#/index');
  await expectPage(page, 'GreedyCheater keeps a largest family');
});

for (const [menu, pages] of Object.entries(MENUS)) {
  test(`each page under ${menu} is accessible, and fits a projector and a phone`, async ({ page }) => {
    test.slow();
    await visit(page, '#/index');
    for (const [name, text] of Object.entries(pages)) {
      await test.step(name, async () => {
        await goByMenu(page, menu, name);
        await expectPage(page, text);
      });
    }
  });
}
