import { dominatingSet } from '../../src/lib/core/reductions/dominating-set/reduction.ts';
import { PAGES } from '../migrations/samples.ts';
import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectFits,
  expectValue,
  heading,
  PHONE,
  reload,
  savedAddress,
  test,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';
import { chooseRoute, expectNotesOutlastReloads, goToSlide } from './slides.ts';

const next = (page) => page.keyboard.press('PageDown');
const progress = (page) => page.locator('.progress b');

async function swapGraph(page, name) {
  await button(page, 'Set up').click();
  await button(page, 'Change the graph').click();
  await button(page, 'Catalogue').click();
  await page.getByRole('button', { name }).click();
  await button(page, 'Teach on this graph').click();
}

/**
 * Presses a key until the button `end` is disabled, and returns what each step showed. No step may be clipped.
 * It runs inside the page, since a real press for each of a hundred steps is slow.
 */
async function walk(page, key, end) {
  const steps = await button(page, end).evaluate(async (endButton, key) => {
    const lecture = document.querySelector('.lecture');
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const read = () => {
      const parts = [...lecture.querySelectorAll('.slide > *, .argument > *')];
      return {
        text: `${lecture.querySelector('.progress b').innerText}: ${lecture.querySelector('.slide, .argument').innerText}`,
        clipped: Math.max(...parts.map((part) => part.scrollHeight - part.clientHeight)),
      };
    };
    const steps = [];
    for (;;) {
      // A picture takes its size from the frame before, so read until two frames agree.
      let before, now;
      do {
        before = now;
        await frame();
        now = JSON.stringify(read());
      } while (now !== before || lecture.ariaBusy === 'true');
      steps.push(JSON.parse(now));
      if (endButton.ariaDisabled === 'true') return steps;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    }
  }, key);
  expect(
    steps.filter(({ clipped }) => clipped >= 8),
    'clipped steps',
  ).toEqual([]);
  return steps.map(({ text }) => text);
}

test.beforeEach(async ({ page }) => {
  await visit(page, '#/lecture');
  await expect(heading(page, 'Cheating at Hangman is hard')).toBeVisible();
});

test('a clicker goes through every step, and back through the same steps', async ({ page }) => {
  test.slow();
  await chooseRoute(page, 75);
  const forwards = await walk(page, 'PageDown', 'Next');
  expect(forwards.length).toBeGreaterThan(80);
  expect(new Set(forwards).size).toBe(forwards.length);
  expect(await walk(page, 'PageUp', 'Back')).toEqual(forwards.toReversed());
});

test('every slide is accessible, and fits a phone', async ({ page }) => {
  test.slow();
  await chooseRoute(page, 75);
  await page.setViewportSize(PHONE);
  const count = Number((await progress(page).textContent()).split('/')[1]);
  for (let slide = 1; slide <= count; slide++) {
    await expect(progress(page)).toHaveText(`${slide}/${count}`);
    await expect(page.locator('.lecture[aria-busy=false]')).toBeVisible();
    await page.emulateMedia({ colorScheme: slide % 2 ? 'light' : 'dark' });
    await expectFits(page);
    await expectAccessible(page);
    await page.keyboard.press('Shift+ArrowRight');
  }
});

test('the class plays with its own letters and vertices, and no answer is on the page until it is revealed', async ({
  page,
}) => {
  await page.keyboard.press('Space');
  await expect(page.locator('.lecture')).not.toContainText('words left');
  await page.keyboard.type('qzxjvw');
  await expect(heading(page, 'The setter wins')).toBeVisible();
  await next(page);
  await expect(page.getByText('Were you just unlucky?')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText(/The guess q splits/)).toBeVisible();

  await goToSlide(page, 'How few vertices dominate?');
  await expect(page.getByText('Ask the class')).toBeVisible();
  await expect(page.locator('[data-value]')).toHaveCount(0);
  await next(page);
  await expectValue(page, '\\gamma = 3');

  await goToSlide(page, 'One game, seen twice');
  await clickVertex(page, 'h');
  await expect(page.getByText('The guess is h. What does the setter answer?')).toBeVisible();
  expect(await wordsLeft(page)).toHaveLength(10);
  await next(page);
  await expect(heading(page, 'Miss: h joins the set')).toBeVisible();
  expect(await wordsLeft(page)).toHaveLength(6);

  await goToSlide(page, 'Every hit must name the word');
  await page.getByRole('button', { name: /^b at position 2 of a’s word/ }).click();
  await expect(page.getByRole('button', { name: /^b at position 3 of a’s word/ })).toBeVisible();

  // K3,3 breaks the encoding whichever vertex the class opens with.
  await goToSlide(page, 'Put the words to the test');
  await clickVertex(page, 'b');
  for (let i = 0; i < 3; i++) await next(page);
  await expect(heading(page, 'A hit that does not name the word')).toBeVisible();
});

for (const [name, gamma] of [
  ['K4 4', 1],
  ['Dodecahedron', 6],
]) {
  test(`every later slide follows a swap to ${name.split(' ')[0]}`, async ({ page }) => {
    test.slow();
    await goToSlide(page, 'A problem that is known to be hard');
    await swapGraph(page, new RegExp(`^${name}`));
    const shown = (await walk(page, 'ArrowRight', 'Next')).join();
    expect(shown).toContain(`It takes ${gamma} guess`);
    expect(shown).toContain(`The guesser wins, with ${gamma - 1} misses`);
    await goToSlide(page, 'Put the words to the test');
    await expect(page.getByText('This slide keeps its own graph')).toBeVisible();
  });
}

test('a slide is explored and returned to, a gap in the proof is named, and the link holds step, route and ticks', async ({
  page,
  visitAsStranger,
}) => {
  await button(page, 'Slides').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Put the words to the test' }).click();
  await expect(heading(page, 'Put the words to the test')).toBeVisible();
  for (let i = 0; i < 4; i++) await next(page);
  await expect(heading(page, 'A hit that does not name the word')).toBeVisible();
  await button(page, 'Explore this').click();
  await expect(page).toHaveURL(/#\/mirror\?v=\d/);
  await expect(heading(page, 'Hit, but the mirror fails')).toBeVisible();
  await button(page, 'New game').click();
  await page.getByRole('link', { name: 'Slide 14' }).click();
  await expect(heading(page, 'Put the words to the test')).toBeVisible();
  await expect(heading(page, 'A hit that does not name the word')).toBeVisible();

  await button(page, 'Slides').click();
  await page.getByRole('dialog').getByRole('button', { name: '25 minutes' }).click();
  await page.getByRole('checkbox', { name: 'The rules of Evil Hangman' }).uncheck();
  await expect(page.getByText('will take 23 minutes. The proof has a gap without “The rules')).toBeVisible();
  await page.keyboard.press('Escape');
  // The route has 14 slides. One is hidden, and the slide on show is not among them.
  await expect(progress(page)).toHaveText('7/14');

  const other = await visitAsStranger(await savedAddress(page));
  await expect(heading(other, 'A hit that does not name the word')).toBeVisible();
  await expect(progress(other)).toHaveText('7/14');
});

test('the notes follow the slides, hold the answers, and drive the lecture', async ({ page, context }) => {
  const [notes] = await Promise.all([context.waitForEvent('page'), button(page, 'Notes').click()]);
  await expect(notes.getByRole('timer')).toBeVisible();
  // Escape in the notes shows all slides to the speaker alone, and the notes can close a dialog on the projector.
  await notes.keyboard.press('Escape');
  await expect(notes.getByRole('dialog', { name: 'All slides' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await next(notes);
  await expect(notes.getByRole('dialog')).toBeHidden();
  for (const key of ['PageDown', 'ArrowRight']) {
    await button(page, 'Set up').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await notes.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(progress(page)).toHaveText(/^1\//);
  }

  await goToSlide(page, 'What we proved');
  await expect(notes.getByText('This slide: minute 45 to 46')).toBeVisible();
  await goToSlide(page, 'How few vertices dominate?');
  await expect(notes.getByText(/The answer is 3, for example/)).toBeVisible();
  await next(notes);
  await expectValue(page, '\\gamma = 3');
  await goToSlide(page, 'Put the words to the test');
  await expect(notes.getByText(/a is a miss, d is a hit, . is a miss\./)).toBeVisible();
  await notes.keyboard.press('Home');
  await button(notes, 'Next').click();
  await notes.keyboard.type('qzxjvw');
  await expect(heading(page, 'The setter wins')).toBeVisible();

  await notes.keyboard.press('.');
  await expect(notes.getByText('The screen is blank.')).toBeVisible();
  await button(notes, 'Next').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading(page, 'The setter wins')).toBeVisible();

  await expectNotesOutlastReloads(page, notes);
  await expect(heading(page, 'The setter wins')).toBeVisible();
  await Promise.all([notes.waitForEvent('close'), page.close()]);
});

test('a reload keeps the class, while the title slide and an hour’s pause end it', async ({
  page,
  context,
}) => {
  await swapGraph(page, /^Cube/);
  await next(page);
  await page.keyboard.type('qz');
  await reload(page);
  await expect(button(page, /^z, /)).toBeVisible();
  await page.keyboard.press('Home');
  await expect(vertices(page)).toHaveCount(8);
  await next(page);
  await next(page);
  await expect(button(page, 'Guess q')).toBeVisible();
  await expect(button(page, /^e, /)).toBeVisible();

  await button(page, 'My work').click();
  await page.getByText('that a change cleared from a page').click();
  await expect(page.getByText('With the class’s moves.')).toBeVisible();
  await button(page, 'Close').click();
  await page.keyboard.type('x');
  const link = await savedAddress(page);

  const tomorrow = await context.newPage();
  await tomorrow.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await visit(tomorrow, '#/lecture');
  await expect(progress(tomorrow)).toHaveText(/^1\//);
  await visit(tomorrow, link);
  await next(tomorrow);
  await expect(button(tomorrow, /^x, /)).toBeVisible();
});

test('a clicker’s blank button costs no miss, and the key or click that ends it moves nothing', async ({
  page,
}) => {
  const blank = page.getByRole('dialog', { name: 'The screen is blank' });
  await next(page);
  for (const [key, comeBack] of [
    ['b', () => next(page)],
    ['.', () => page.keyboard.press('e')],
    ['B', () => page.keyboard.press('Escape')],
    ['b', () => page.mouse.click(640, 360)],
  ]) {
    await page.keyboard.press(key);
    expect(await blank.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await comeBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, /^Guess .$/)).toHaveCount(26);
  }
  await button(page, 'Set up').click();
  await page.getByLabel('I type the class’s guesses').check();
  await expectAccessible(page);
  await next(page);
  await page.keyboard.press('b');
  await expect(button(page, /^b, /)).toBeVisible();
  await expect(blank).toBeHidden();
});

test('neither the overview nor a clicked button stops the clicker, and full screen hides the header', async ({
  page,
}) => {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await next(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const key of ['PageUp', 'ArrowRight', 'ArrowDown']) {
    await button(page, 'Set up').click();
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(progress(page)).toHaveText(/^1\//);
  await button(page, 'Share or save').click();
  await button(page, 'Close').click();
  await page.keyboard.press('Space');
  await expect(heading(page, 'Guess my word')).toBeVisible();

  await button(page, 'Full screen').click();
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(button(page, 'Set up')).toHaveCSS('opacity', '0');
  await page.mouse.move(300, 300);
  await expect(button(page, 'Set up')).toHaveCSS('opacity', '1');
});

test('long text is made smaller to fit, and a slide says so if that is not enough', async ({ page }) => {
  const slide = (title, lines) => `# ${title}\n\n${'One more line.\n\n'.repeat(lines)}`;
  const source = [slide('Short', 1), slide('Long', 10), slide('Too long', 40)].join('---\n');
  const { file } = PAGES.find(({ name }) => name === 'v1-lecture.json');
  const buffer = Buffer.from(JSON.stringify({ ...file, state: { ...file.state, source, slide: 'long' } }));
  await button(page, 'Share or save').click();
  await page.getByLabel('Open a saved file').setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
  await expect(heading(page, 'Long')).toBeVisible();
  const hidden = () =>
    page.locator('.lecture .side').evaluate((side) => side.scrollHeight - side.clientHeight);
  await expect.poll(hidden).toBeLessThan(8);
  await expect(page.getByText('This text does not fit')).toBeHidden();
  await next(page);
  await expect(page.getByText('This text does not fit')).toBeVisible();
});

async function printAs(page, format) {
  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Set up').click();
  await button(page, 'Print').click();
  await page.getByRole('dialog').getByRole('button', { name: format, exact: true }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printout')).toBeVisible();
  return page.locator('.printout');
}

test('the shortest route prints every line with its reason, on the lecturer’s graph', async ({ page }) => {
  await chooseRoute(page, 25);
  await swapGraph(page, /^Dodecahedron/);
  const printout = await printAs(page, 'Slides');
  const lines = dominatingSet.arguments.flatMap(({ lines }) => lines);
  const cards = await printout.locator('.argument .card:has(.reason)').allTextContents();
  expect(cards).toHaveLength(lines.length);
  for (const [i, { claim, reason }] of lines.entries())
    for (const words of `${claim}$$${reason}`.split(/\$[^$]*\$/)) expect(cards[i]).toContain(words.trim());
  await expect(printout).toContainText('The 20 vertices become 20 words');
  await expect(printout).not.toContainText('Pause at line 4');
  const { width, height } = await printout.locator('section').first().boundingBox();
  expect([width, height]).toEqual([1280, 720]);
});

test('the handout has the answers, the notes and the Wordle board, and keeps the place', async ({ page }) => {
  await chooseRoute(page, 75);
  await goToSlide(page, 'How few vertices dominate?');
  const printout = await printAs(page, 'Handout with notes');
  for (const text of [
    'not one less',
    'The whole proof of Lemma 9',
    'That is how we would solve the game',
    'Evil Hangman is coNP-hard',
    'Wordle is NP-hard',
    '1/390',
    'Pause at line 4',
  ])
    await expect(printout).toContainText(text);
  await expect(printout.locator('.turn').last()).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.getByText('Ask the class')).toBeVisible();
});
