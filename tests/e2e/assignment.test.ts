import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import {
  button,
  expect,
  expectAccessible,
  expectAccessibleOnBothScreens,
  heading,
  reload,
  test,
  visit,
} from './fixtures.ts';

const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Jobs' }).getByRole('button', { name }).click();
const transcript = (page) => page.getByRole('textbox', { name: 'Transcript' });
const explanation = (page) => page.getByRole('region', { name: 'Explanation' });
const caseNames = (page) => page.getByRole('table', { name: /^Which case/ }).getByRole('rowheader');

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test.beforeEach(({ page }) => visit(page, '#/counterexamples'));

test('Test shows which case catches which program', async ({ page }) => {
  await openTab(page, 'Test');
  await button(page, 'The named cases').click();
  await expect(page.getByText('10 named cases and 3,000 random games')).toBeVisible();
  await expectAccessibleOnBothScreens(page);

  await test.step('the arrow keys walk the matrix, and a failing run opens in Diagnose', async () => {
    await button(page, /^by-count catches a program that groups words by how often/).press('ArrowRight');
    await expect(explanation(page)).toContainText(/last place of the guess\s+passes this case/);
    await page.keyboard.press('ArrowDown');
    await expect(button(page, /^by-last catches .* last place of the guess/)).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expect(explanation(page)).toContainText('fails in turn');
    await button(page, 'Diagnose this game').click();
    await expect(explanation(page)).toContainText('last place of the guess would play this whole game');
  });

  await test.step('cases that short words cannot give are named', async () => {
    await openTab(page, 'Test');
    await page.getByText('Words to draw from').click();
    await page.getByLabel('Word length').selectOption('3');
    await expect(page.getByRole('alert')).toContainText('gave no case for fewest-or-rightmost');
    await expect(caseNames(page)).toHaveCount(9);
  });
});

test('Test writes the files for a course', async ({ page }) => {
  await openTab(page, 'Test');

  await test.step('a course that is not listed gets an autograder from the first click after a seed is typed', async () => {
    await button(page, /^C\+\+$/).click();
    await expect(page.getByRole('region', { name: 'hangman.cpp' })).toContainText('#include');
    await expect(
      page.getByText('hangman.cpp && hangman-lab test --ties alphabetical -- ./hangman'),
    ).toBeVisible();
    const buffer = Buffer.from('int main() {}');
    await page.getByLabel('Add a file').setInputFiles({ name: 'main.cpp', mimeType: 'text/plain', buffer });
    await page.getByLabel('Hide until the due date').selectOption('every test');
    await expectAccessible(page);
    await page.getByLabel('Seed').fill('7');
    const zip = unzipSync((await downloaded(page, button(page, 'Gradescope autograder'))).bytes);
    const { run, tests } = JSON.parse(strFromU8(zip['cases.json']));
    expect([run, tests.every(({ hidden }) => hidden)]).toEqual(['./hangman', true]);
    expect(strFromU8(zip['course-files/main.cpp'])).toBe('int main() {}');
  });

  await test.step('the files hold the fair cases on screen, under the names that test runners look for', async () => {
    await button(page, 'The named cases').click();
    await page.getByLabel('Tie rule').selectOption('any');
    await expect(caseNames(page)).toHaveText([/by-count\s+fair/, /by-last/, /charges-hits/, /no-narrowing/]);
    const zip = unzipSync((await downloaded(page, button(page, 'Tests and word lists'))).bytes);
    expect(JSON.parse(strFromU8(zip['expected.json'])).cases.map(({ fair }) => fair)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    await expect(explanation(page)).toContainText(
      strFromU8(zip['by-count/dictionary.txt']).trim().replaceAll('\n', ' '),
    );
    for (const [label, name] of [
      ['pytest tests', 'test_evil_hangman.py'],
      ['JUnit 5 tests', 'EvilHangmanTest.java'],
    ]) {
      expect(await downloaded(page, button(page, label))).toEqual({ name, bytes: Buffer.from(zip[name]) });
    }
  });

  await test.step('a course brings its tie rule and its class, and the files follow changes to both', async () => {
    await page.getByLabel('Course').selectOption('BYU CS 240');
    await expect(page.getByLabel('Tie rule')).toHaveValue('rightmost');
    const className = page.getByRole('textbox', { name: 'Class' });
    await expect(className).toHaveValue('hangman.EvilHangmanGame');
    await className.fill('My Game');
    await expect(page.getByRole('alert')).toContainText('"My Game" cannot be the name of a Java class');
    await expect(button(page, 'Tests and word lists')).toBeDisabled();
    await className.fill('cs.MyGame');
    await page.getByLabel('Tie rule').selectOption('alphabetical');
    const { bytes } = await downloaded(page, button(page, 'JUnit 5 tests'));
    expect(`${bytes}`).toMatch(/^package cs;[^]*the alphabetical rule[^]*MyGame\.class/);
    await reload(page);
    const zip = unzipSync((await downloaded(page, button(page, 'Gradescope autograder'))).bytes);
    expect(Object.keys(zip)).toEqual(expect.arrayContaining(['setup.sh', 'run_autograder']));
    expect(JSON.parse(strFromU8(zip['cases.json'])).needs).toContain('new MyGame()');
  });
});

test('Diagnose finds the first wrong turn', async ({ page }) => {
  await openTab(page, 'Diagnose');
  await expect(heading(page, 'Turn 2 is the first wrong one')).toBeVisible();
  await expectAccessibleOnBothScreens(page);

  await test.step('a transcript is judged as it is typed, under the rule chosen, and survives a reload', async () => {
    await expect(explanation(page)).toContainText('keeps every word after a miss would play this whole game');
    await transcript(page).fill('A ____\nE _E');
    await expect(page.getByRole('alert')).toContainText('Line 2: The pattern -e has 2 places');
    await expect(page.getByRole('table')).toBeHidden();
    await transcript(page).fill('A ____\nE __EE\nF F _ E E');
    await expect(heading(page, 'Turn 3 is the first wrong one')).toBeVisible();
    await expect(explanation(page)).toContainText('takes the first family seen on a tie');
    await page.getByLabel('Tie rule').selectOption('any');
    await expect(heading(page, 'No wrong turn')).toBeVisible();
    await reload(page);
    await expect(explanation(page)).toContainText('All 3 turns follow');
  });

  await test.step('several games open on the wrong one, and a turn with no answer is not called right', async () => {
    await transcript(page).fill('a ----\ne\nGame 2\na ----\ne ---e');
    await expect(heading(page, 'Turn 2 is the first wrong one')).toBeVisible();
    await page.getByRole('combobox', { name: 'Game' }).selectOption({ index: 0 });
    await expect(heading(page, 'Turn 2 could not be checked')).toBeVisible();
  });

  await test.step('a transcript opens from a file, and its markup stays text', async () => {
    const buffer = Buffer.from('Word: <b>x</b>');
    await page
      .getByLabel('Open a transcript')
      .setInputFiles({ name: 'run.txt', mimeType: 'text/plain', buffer });
    await expect(page.getByRole('alert')).toContainText('Line 1: "<b>x</b>" is not a pattern');
  });
});

test('a misread turn can be corrected, and the correction lasts until it is undone', async ({ page }) => {
  await openTab(page, 'Diagnose');
  await transcript(page).fill('Palabra: _ _ _ _\nLetra: a\nPalabra: _ _ _ _\nLetra: o\nPalabra: _ _ e e');
  await expect(heading(page, 'Turn 2 is the first wrong one')).toBeVisible();
  await button(page, 'Correct turn 2, read from line 4').click();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Guess', exact: true }).fill('ee');
  await button(page, /^Save$/).click();
  await expect(page.getByRole('alert')).toContainText('"ee" is not a letter');
  await page.getByRole('textbox', { name: 'Guess', exact: true }).fill('e');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'No wrong turn')).toBeVisible();
  await reload(page);
  await expect(page.getByText('corrects the turn that was read as "o --ee"')).toBeVisible();
  await button(page, 'Correct turn 2, which was corrected').click();
  await button(page, 'Undo the correction').click();
  await expect(heading(page, 'Turn 2 is the first wrong one')).toBeVisible();
});
