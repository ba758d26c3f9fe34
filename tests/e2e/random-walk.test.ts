// Whatever is made in either of two tabs must stay in the browser's database, whichever moves follow.
import { pick, seededRandom } from '../../src/lib/core/random';
import { formatLink } from '../../src/lib/core/saved/link';
import { button, expect, follow, reload, savedAddress, test, vertices, visit } from './fixtures';

const at = (route, state) => `#${route}?${formatLink(state)}`;

/** Selects all of a text box and pastes over it. */
const pasting = (address, textFor, name?) => async (page, mark) => {
  await follow(page, address);
  await page.getByRole('textbox', { name }).first().fill(textFor(mark));
  return mark;
};

/** For each kind of work, a way to make some. It returns text by which that work can be found. */
const MAKERS = {
  formula: pasting('#/sat/edit', (mark) => `${mark} or not ${mark}x`),
  sets: pasting('#/hitting-set/edit', (mark) => `${mark} ${mark}x`),
  words: pasting(at('/counterexamples', { tab: 'find' }), (mark) => `${mark} x${mark.slice(1)}`, 'Words'),
  transcript: pasting(
    at('/counterexamples', { tab: 'diagnosis' }),
    (mark) => `${mark}\n${mark}`,
    'Transcript',
  ),
  expression: pasting(at('/languages', { tab: 'project' }), (mark) => `${mark} | ${mark}`),
  machine: pasting(
    at('/languages', { tab: 'membership' }),
    (mark) => `start: ${mark}\naccept: ${mark}`,
    /Bounded automaton/,
  ),
  answers: pasting(at('/exercises', { seed: '1', tab: 'gap', attempts: {} }), (mark) => mark, /Your words/i),
  async classList(page, mark) {
    await follow(page, '#/exercises');
    await button(page, 'Print…').click();
    await page.getByRole('textbox', { name: 'Class list' }).fill(`${mark} ${mark}son`);
    await page.keyboard.press('Escape');
    return mark;
  },
  async graph(page, mark) {
    await follow(page, '#/graph');
    await vertices(page).first().press('F2');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(`${mark}\n`);
    await page.keyboard.press('Escape');
    return mark;
  },
  async setFamily(page) {
    await follow(page, at('/wordle', { tab: 'cover' }));
    await page.locator('main').getByRole('button', { pressed: false, name: /S₁/ }).first().click();
    return undefined;
  },
};

/** Every state of every entry, from the database, since that is all that a new visit has. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('evil-hangman-lab'));
    const records = await result(database.transaction('records').objectStore('records').getAll());
    database.close();
    return records
      .filter(({ kind }) => kind && kind !== 'page')
      .flatMap((entry) => [entry, ...(entry.earlier ?? [])].map(({ json }) => `${entry.kind} ${json}`));
  });

async function pressKeysInDialog(page) {
  const before = await savedAddress(page);
  await button(page, 'My work').click();
  await button(page, /^Delete/)
    .first()
    .click();
  await page.evaluate(() => document.activeElement.blur());
  for (const key of ['ControlOrMeta+z', 'n', 'e', 'Delete', 'ArrowRight']) await page.keyboard.press(key);
  await button(page, 'Put it back').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await savedAddress(page)).toBe(before);
}

test('a random walk in two tabs loses no work of any kind', async ({ context }) => {
  test.slow();
  const random = seededRandom(11);
  const opened = async () => {
    const page = await context.newPage();
    await visit(page, '#/graph');
    return page;
  };
  const tabs = [await opened(), await opened()];
  const [marks, oldLinks] = [[], []];
  const upsets = [
    (tab) => follow(tabs[tab], pick(oldLinks, random)),
    (tab) => follow(tabs[tab], pick(oldLinks, random)),
    (tab) => pressKeysInDialog(tabs[tab]),
    (tab) => pressKeysInDialog(tabs[tab]),
    (tab) => reload(tabs[tab]),
    async (tab) => {
      await tabs[tab].close();
      tabs[tab] = await opened();
    },
  ];

  const kinds = Object.keys(MAKERS);
  for (const kind of kinds) {
    await test.step(kind, async () => {
      // Twice in one tab, so that the second replaces the first, and then once in the other.
      const first = pick([0, 1], random);
      for (const tab of [first, first, 1 - first]) {
        const letter = String.fromCharCode(97 + (marks.length % 26));
        const mark = await MAKERS[kind](tabs[tab], `q${letter.repeat(2)}${marks.length < 26 ? letter : 'z'}`);
        if (mark) marks.push(mark);
        oldLinks.push(new URL(tabs[tab].url()).hash);
      }
      await pick(upsets, random)(pick([0, 1], random));
      const lost = async () => {
        const all = (await stored(tabs[0])).join();
        return marks.filter((mark) => !all.includes(mark));
      };
      await expect.poll(lost).toEqual([]);
    });
  }
  const kindsStored = new Set((await stored(tabs[1])).map((state) => state.split(/ ["{]/)[0]));
  expect(kindsStored.size).toBe(kinds.length);
});
