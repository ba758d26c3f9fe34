import { EXERCISE_IDS, EXERCISES, pose } from '../../src/lib/core/exercises/exercises.ts';
import {
  button,
  clickVertex,
  describedGraph,
  expect,
  expectAccessible,
  expectFits,
  heading,
  PHONE,
  PROJECTOR,
  savedAddress,
  settled,
  test,
  vertex,
  visit,
  wordsLeft,
} from './fixtures.ts';
import { printed } from './printing.ts';

const tab = (page, id) =>
  page.getByRole('navigation', { name: 'Exercises' }).getByRole('button').nth(EXERCISE_IDS.indexOf(id));
const remark = (page) => page.locator('.remark');

async function reseed(page, seed) {
  await page.getByLabel('Your name or number').fill(seed);
  await page.keyboard.press('Enter');
}

async function open(page, id, seed = '1') {
  await reseed(page, seed);
  await tab(page, id).click();
  await settled(page);
  return pose(id, seed);
}

async function expectVerdict(page, verdict, text = '') {
  await button(page, 'Check').click();
  await expect(heading(page, verdict)).toBeVisible();
  await expect(remark(page)).toContainText(text);
}

async function takeEveryHint(page) {
  for (const name of ['Hint 1', 'Hint 2', 'Hint 3', 'Solution']) await button(page, name).click();
}

/** Swaps tiles by keyboard until the words are those of `encoding`. */
async function writeEncoding(page, labels, encoding) {
  for (const [v, order] of encoding.entries()) {
    for (const [slot, u] of order.entries()) {
      let at = (await wordsLeft(page))[v].indexOf(labels[u]);
      for (; at > slot + 1; at--) {
        await button(page, new RegExp(`at position ${at} of ${labels[v]}’s word`)).press('Enter');
      }
    }
  }
}

const seedWith = (claim) =>
  ['1', '2', '3', '4', '5', '6'].find((seed) => pose('decide', seed).solution.answer.claim === claim);

test.beforeEach(({ page }) => visit(page, '#/exercises'));

test('a dominating set is checked on the graph, and progress is in the link', async ({
  page,
  visitAsStranger,
}) => {
  const { drawing, solution } = await open(page, 'dominate', 'Ada Lovelace');
  const [first, ...rest] = solution.answer.map((v) => drawing.graph.labels[v]);
  await clickVertex(page, ...rest);
  await expectVerdict(page, 'Not yet', 'Nothing in your set dominates');
  await expect(page.locator('[data-vertex].faulty').first()).toHaveAccessibleName(/undominated, at fault/);
  await vertex(page, first).press('Enter');
  await expect(remark(page)).toBeHidden();
  await expectVerdict(page, '✓ Right', 'no set is smaller');
  await expect(tab(page, 'dominate')).toContainText('✓');

  const other = await visitAsStranger(await savedAddress(page));
  await expect(other.getByText('1 of 7 solved')).toBeVisible();
  await expect.poll(() => describedGraph(other)).toEqual(await describedGraph(page));

  await reseed(page, 'Alan Turing');
  await expect(page.getByText('0 of 7 solved')).toBeVisible();
  await reseed(page, 'ada  LOVELACE');
  await expect(page.getByText('1 of 7 solved')).toBeVisible();
});

test('encodings are written by swapping tiles', async ({ page }) => {
  for (const [id, fault, mark] of [
    ['repair', 'Position', '.clash'],
    ['lemma10', 'the proof still holds', '.struck'],
  ]) {
    await test.step(EXERCISES[id].title, async () => {
      const { drawing, solution } = await open(page, id);
      await expectVerdict(page, 'Not yet', fault);
      await expect(page.locator(mark).first()).toBeVisible();
      await button(page, 'Start again').click();
      await writeEncoding(page, drawing.graph.labels, solution.answer);
      await expectVerdict(page, '✓ Right');
    });
  }
});

test('games are judged as they are played', async ({ page }) => {
  await test.step('a positive instance is proved as the setter, and a false claim loses', async () => {
    const { referee, solution, gameOf } = await open(page, 'decide', seedWith('positive'));
    await button(page, 'No: I will be the guesser').click();
    await page.keyboard.type(referee.dictionary.symbols.join(''));
    await expect(remark(page)).toContainText('The claim is wrong');

    await button(page, 'Yes: I will be the setter').click();
    while (await remark(page).isHidden()) await page.locator('button.family').first().click();
    await expect(remark(page)).toContainText('The claim is right, but turn');
    await expect(page.getByText('better', { exact: true })).toBeVisible();
    await expectAccessible(page);

    while ((await page.locator('.turn').count()) > 0) await button(page, 'Undo').click();
    const { turns } = gameOf(solution.answer);
    const mask = ['-', '-', '-', '-'];
    for (const { guess, positions } of turns) {
      for (const p of positions) mask[p] = referee.dictionary.symbols[guess];
      await button(page, new RegExp(`^${mask.join('')} `)).press('Enter');
    }
    await expect(remark(page)).toContainText('the answer is yes');
  });

  await test.step('a negative instance is proved as the guesser', async () => {
    const { referee, solution } = await open(page, 'decide', seedWith('negative'));
    await expectVerdict(page, 'Not yet', 'Answer yes or no first');
    await button(page, 'No: I will be the guesser').click();
    for (const guess of solution.answer.guesses)
      await button(page, `Guess ${referee.dictionary.symbols[guess]}`).click();
    await expect(remark(page)).toContainText('the answer is no');
  });

  await test.step('a loss to greedy points at its move, and a win is accepted', async () => {
    const { referee, solution, hints } = await open(page, 'greedy');
    const { symbols } = referee.dictionary;
    const losing = symbols.filter((_, guess) => !hints[2].symbols.includes(guess));
    await page.keyboard.type(losing.join(''));
    await expect(remark(page)).toContainText('Turn 1 lost the game');
    await expect(page.locator('.turn.faulty')).toContainText(`1. ${losing[0]}`);
    await button(page, 'Start again').click();
    await page.keyboard.type(solution.answer.map((guess) => symbols[guess]).join(''));
    await expect(heading(page, '✓ Right')).toBeVisible();
  });
});

test('wrong answers are explained until they are right', async ({ page }) => {
  await test.step('hints open in order, and the solution leaves the answer alone', async () => {
    const { solution, gap } = await open(page, 'gap');
    const field = page.getByLabel('Your words');
    await field.fill('zzzz <b>');
    await expectVerdict(page, 'Not yet', '“<b>” holds something other than letters');
    await expect(page.locator('.isMarked')).toHaveText('<b>');
    await expect(button(page, 'Solution')).toBeDisabled();
    await takeEveryHint(page);
    await expect(field).toHaveValue(solution.answer);
    await expect(page.getByText('0 of 7 solved')).toBeVisible();
    await button(page, 'Back to my answer').click();
    await expect(field).toHaveValue('zzzz <b>');
    await field.fill(solution.answer.toUpperCase());
    await expectVerdict(page, '✓ Right', `a gap of ${gap}`);
  });

  await test.step('a matching is completed by pressing the ends of edges', async () => {
    const { cover, blank, solution } = await open(page, 'match');
    const toggle = async (edge) => {
      for (const v of edge) await page.locator(`[data-vertex="${v}"]`).press('Enter');
    };
    const lacking = (edges, others) => edges.filter((edge) => !others.map(String).includes(`${edge}`));
    await expectVerdict(page, 'Not yet', 'have no partner');
    for (const edge of lacking(solution.answer, blank)) await toggle(edge);
    await expectVerdict(page, 'Not yet', 'one partner at most');
    const shared = await page.locator('[data-vertex].faulty').getAttribute('data-vertex');
    await expect(remark(page)).toContainText(`${cover.labels[shared]} is paired with`);
    for (const edge of lacking(blank, solution.answer)) await toggle(edge.toReversed());
    await expectVerdict(page, '✓ Right');
  });
});

test('the solution of each exercise fits and is accessible', async ({ page }) => {
  test.slow();
  await reseed(page, '1');
  for (const id of EXERCISE_IDS) {
    await test.step(EXERCISES[id].title, async () => {
      await page.setViewportSize(PROJECTOR);
      await tab(page, id).click();
      await takeEveryHint(page);
      await expect(remark(page)).toContainText(pose(id, '1').solution.text);
      await expectFits(page);
      await expectAccessible(page);
      await page.setViewportSize(PHONE);
      await expectFits(page);
    });
  }
});

test('sheets are printed from a class list', async ({ page }) => {
  await button(page, 'Print…').click();

  await test.step('a class gets two pages each, and the key is printed apart', async () => {
    await page.getByRole('textbox', { name: 'Class list' }).fill('Ada\nada');
    await expect(page.getByText('“ada” is listed twice')).toBeVisible();
    await expect(button(page, 'Print the sheets')).toBeDisabled();
    await page.getByRole('textbox', { name: 'Class list' }).fill('Name\nAda\n<i>Alan</i>\nGrace');
    await expectAccessible(page);

    const { question, solution } = pose('lemma10', '<i>Alan</i>');
    const sheets = await printed(page, 'Print the sheets');
    expect(sheets.pages).toBe(6);
    expect(sheets.texts[1]).toContain('exercises for <i>Alan</i>');
    expect(sheets.texts[1]).toContain(question);
    expect(sheets.texts[1]).not.toContain(solution.text);
    expect((await printed(page, 'Print the key')).texts[1]).toContain(solution.text);
    await expect(page.locator('.sheets')).toHaveCount(0);
  });

  await test.step('a gradebook is shown as read, and its rows and columns can be chosen', async () => {
    const list = 'Student,ID,Quiz\nPoints Possible,,10\n"Wu, Li",7,9\n"Wu, Li",8,6';
    await page.getByRole('textbox', { name: 'Class list' }).fill(list);
    await expect(page.getByText('“Wu, Li” is listed twice')).toBeVisible();
    await page.getByRole('checkbox', { name: 'ID', exact: true }).check();
    const names = page.getByRole('list', { name: 'The names as read' }).getByRole('listitem');
    await expect(names).toHaveText(['Points Possible (not a student)', 'Wu, Li 7', 'Wu, Li 8']);
    await page.getByRole('checkbox', { name: 'Wu, Li 8' }).uncheck();
    await expect(page.getByText('1 sheet.')).toBeVisible();
    await page.getByRole('textbox', { name: 'Class list' }).fill('Hallgató\nAda\nAlan');
    await page.getByRole('combobox', { name: 'Header' }).selectOption('Hallgató');
    await expect(names).toHaveText(['Ada', 'Alan']);
  });
});
