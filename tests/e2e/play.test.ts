import { button, expect, expectAccessible, heading, reload, test, visit } from './fixtures.ts';

async function openWords(page, words) {
  await button(page, 'Import').click();
  await page.getByLabel('Text to read').fill(words);
  await button(page, 'Open').click();
}

test.beforeEach(({ page }) => visit(page, '#/play'));

const BAIT = 'abbc abcb abcc dddd eeee';

test('the user guesses against the optimal setter', async ({ page }) => {
  await openWords(page, BAIT);

  await test.step('the optimal setter refuses the bait, and shows what greedy would have kept', async () => {
    await button(page, 'Guess a').click();
    await expect(
      page.getByText('can force 2 misses. Greedy would have kept 3 words, which can force only 0.'),
    ).toBeVisible();
    await expectAccessible(page);
    await reload(page);
    await expect(page.getByText('1 of 8 misses')).toBeVisible();
  });

  await test.step('another setter takes over the game, as in Wordle', async () => {
    await page.getByRole('combobox', { name: 'Setter' }).selectOption('greedy');
    await button(page, 'Guess d').click();
    await expect(page.getByText('2 of 8 misses')).toBeVisible();
  });
});

test('the tree unfolds, and the chart is solved', async ({ page }) => {
  await openWords(page, `${BAIT} fun pun run sun`);
  await button(page, 'Tree').click();
  await button(page, 'a, is in 3 words, misses with best play: 2, best').click();
  await button(page, '----, 2 words, a miss, misses with best play: 2, best').press('Enter');
  await expect(button(page, /^e, is in 1 word, misses with best play: 2/).first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'By length').click();
  await expect(heading(page, 'At length 4, optimal forces 2 and greedy 0')).toBeVisible();
});

test('words come from the paper or from the user', async ({ page }) => {
  await test.step('Figure 1’s games end as in the paper', async () => {
    for (const [figure, end] of [
      ['Figure 1(a)', 'The guesser wins, with 2 misses'],
      ['Figure 1(b)', 'The setter wins on miss 3'],
    ]) {
      await button(page, figure).click();
      await page.getByRole('slider', { name: 'Turn' }).fill('5');
      await expect(heading(page, end)).toBeVisible();
      await expect(page.getByText(/The word (is|was) fun/)).toBeVisible();
    }
  });

  await test.step('an import reports what it left out', async () => {
    await button(page, 'Import').click();
    await page.getByLabel('Text to read').fill("Form, from, FROM, it's, quiz");
    await expect(page.getByRole('dialog')).toContainText('Read 3 words');
    await expect(page.getByRole('dialog')).toContainText('Left out duplicates (1)');
    await expect(page.getByRole('dialog')).toContainText("it's");
  });

  await test.step('an empty file is reported', async () => {
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'none.txt', mimeType: 'text/plain', buffer: Buffer.from('') });
    await expect(page.getByRole('alert')).toContainText('none.txt is empty');
  });
});

test('the user sets the word', async ({ page }) => {
  await test.step('a setter hears each guess, and keeps the focus on the answers', async () => {
    await openWords(page, BAIT);
    await button(page, 'Set').click();
    const spoken = page.locator('[aria-live]', { hasText: 'The guess is now' });
    const answers = page.getByRole('group', { name: /^Families/ }).getByRole('button');
    await expect(spoken).toContainText('blank, blank, blank, blank; 0 misses.');
    await answers.filter({ hasText: 'a miss' }).press('Enter');
    await expect(spoken).toContainText('1 miss.');
    await expect(answers.and(page.locator(':focus'))).toHaveCount(1);
    // This answer's button is not among the next guess's, so the focus must be handed on.
    await answers.filter({ hasText: 'a miss' }).press('Enter');
    await expect(spoken).toContainText('2 misses.');
    await expect(answers.first()).toBeFocused();
  });

  await test.step('a perfect guesser plays against the user', async () => {
    await openWords(page, 'fun pun run sun');
    for (let turn = 1; turn <= 6; turn++) {
      await page
        .getByRole('group', { name: /^Families/ })
        .getByRole('button')
        .first()
        .click();
      await expect(page.getByText(`${turn}/${turn}`)).toBeVisible();
      if (await heading(page, /wins/).isVisible()) break;
    }
    await expect(heading(page, /The guesser wins, with [0-3] miss/)).toBeVisible();
  });
});

test('the user guesses against the greedy setter', async ({ page }) => {
  await test.step('typing after a choice of setter guesses, and leaves the setter alone', async () => {
    const setter = page.getByRole('combobox', { name: 'Setter' });
    await setter.selectOption('greedy');
    await setter.press('h');
    await expect(button(page, /^h, (hit|miss)/)).toBeVisible();
    await expect(setter).toHaveValue('greedy');
  });

  await test.step('greedy takes the bait, and the review marks it', async () => {
    await openWords(page, BAIT);
    for (const letter of 'azbc') await button(page, `Guess ${letter}`).click();
    await expect(heading(page, 'The guesser wins, with 1 miss')).toBeVisible();
    await button(page, 'Review the game').click();
    await expect(page.getByRole('row').nth(1)).toContainText('---- was better, by 2 misses');
    await expect(page.getByRole('row').nth(2)).toContainText('better, by 1 miss');
    await expect(page.getByText('plays on against greedy (ties: alphabetical)')).toBeVisible();
    await expectAccessible(page);
  });
});
