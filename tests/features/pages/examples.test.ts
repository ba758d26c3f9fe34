// Every way into another page, from the Index, a slide or the article, opens that page in working order.
import { beforeEach, expect, test, vi } from 'vitest';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { stateForLink } from '$lib/kit/saving/tabbed';
import { mounted } from '../../kit/effects.svelte';
import { all, click, expectText, nameOf, open, solved, startAfresh, textOf, visit } from './page.svelte';

// jsdom cannot read the article's style for paper, and says so at length.
beforeEach(() => void vi.spyOn(globalThis.jsdom.virtualConsole, 'emit').mockReturnValue(true));

/** Each entry, with something that its example must show. */
const ENTRIES = {
  'Evil Hangman': {
    'Figure 1': 'Hit on u',
    'Equation 1': 'plays on against greedy',
    'Equation 2': 'Every way the game can go on',
    'Algorithm 1': 'The greedy setter has chosen no word',
    'Theorem 1': '17 words of length 5',
    'Figure 2': '5 words of length 4',
    'Theorem 2': 'Cheating perfectly is coNP-hard',
    'Definition 3': 'This graph is 3-regular',
    'Definition 4': 'dominate all 10 vertices. No smaller set does',
    'Theorem 5': 'It is NP-hard to decide whether',
    'Definition 6': 'One word for each vertex',
    'Definition 7': 'Not proper',
    'Definition 8': 'A proper encoding',
    'Lemma 9': 'its neighbours b, c and d',
    'Lemma 10': 'A small dominating set beats the setter',
    'Lemma 11': 'With no small dominating set, the setter wins',
    'Section 5': 'Grammars and expressions are hard too',
    'Definition 12': 'Does C′ accept',
    'Lemma 13': 'Does C accept',
    'Theorem 14': 'C accepts aabbcc',
    'Theorem 15': 'Unknown after',
    'Section 6': 'The search visited',
  },
  Wordle: {
    Marking: 'grey at position 4',
    'The algorithm': 'WordleGuesser',
    'Theorem 1': 'Start from Set Cover',
    'Theorem 2': 'One vertex, two words',
    'Corollary 1': 'within 1 + 1/390 is NP-hard',
    'Lemma 2': 'the time is polynomial. Lemma 2',
    'Lemma 3': 'guesses are enough',
    'Theorem 3': 'Wordle takes polynomial time. Theorem 3',
  },
};

/** Each row of the table of hardness, with the page that it opens and the length of the words there. */
const RESTRICTIONS = {
  'Evil Hangman, 1 letter': ['play', '5 words left'],
  'Evil Hangman, 2 letters': ['two-letters/mirror', 'words are possible', 2],
  'Evil Hangman, 3 letters': ['vertex-cover/mirror', 'words are possible', 3],
  'Evil Hangman, 4 letters': ['proof', 'Cheating perfectly is coNP-hard', 4],
  'Evil Hangman, any length': ['sat/proof', 'rule out every model'],
  'Evil Hangman, few letters in the alphabet, and short words': ['play', 'The search visited'],
  'Evil Hangman, few letters in the alphabet': ['play', 'long words do no harm'],
  'Evil Hangman, few misses': ['mirror', 'All 9 words are possible', 5],
  'Evil Hangman, few misses, and a fixed word length': [
    'read',
    'No plan can put 9 words in the 8 outlined boxes',
  ],
  'Wordle, 5 letters': ['wordle', 'One vertex, two words'],
  'Wordle, few guesses': ['wordle', 'Start from Set Cover'],
  'Wordle, few letters in the alphabet': ['wordle', 'Wordle takes polynomial time. Theorem 3'],
};

/** What each “See it” button of a tab asks to open, by its name. They are gathered first, so that the Index is drawn once. */
async function examplesOf(tab) {
  await visit('#/index');
  await click(new RegExp(`^${tab}`));
  const spy = vi.spyOn(autosave, 'open');
  const examples = {};
  for (const button of all('button[aria-label^="See it: "]')) {
    examples[nameOf(button).replace('See it: ', '')] = await new Promise((resolve) => {
      spy.mockImplementation((...example) => resolve(example));
      button.click();
    });
  }
  spy.mockRestore();
  return examples;
}

/** The rows that open the article, with the heading that they go to. */
const SECTIONS = {
  'Definition 4': 'dominating-sets',
  'Evil Hangman, few misses, and a fixed word length': 'counting',
};

/** The page's text, less its offers to go back to the user's own list or to the editor's graph. */
function pageText() {
  const body = document.body.cloneNode(true);
  for (const option of all('option', body)) option.remove();
  return textOf(body).replace(/This graph was saved with the page.*editor’s graph/, 'Edit the graph');
}

test('every row of the Index opens on its own result, whatever was opened before', async () => {
  const rows = [];
  for (const [paper, entries] of Object.entries(ENTRIES)) {
    const examples = await examplesOf(paper);
    expect(all('section h2').map(textOf)).toEqual(Object.keys(entries));
    for (const [name, shown] of Object.entries(entries)) rows.push({ name, shown, example: examples[name] });
  }
  const examples = await examplesOf('Hardness');
  expect(Object.keys(examples).sort()).toEqual(Object.keys(RESTRICTIONS).sort());
  for (const [name, [route, shown, length]] of Object.entries(RESTRICTIONS)) {
    expect(examples[name][0]).toBe(`/${route}`);
    rows.push({ name, shown, length, example: examples[name] });
  }

  for (const row of rows) {
    const { name, shown, length, example } = row;
    await startAfresh();
    expect(await open(...example), name).toBe(example[0]);
    await expectText(shown);
    if (length) expect(all('.tile', all('[aria-label=Dictionary] li')[0])).toHaveLength(length);
    if (name in SECTIONS) expect(document.activeElement.id).toBe(SECTIONS[name]);
    const { work } = autosave.current;
    Object.assign(row, { work, text: pageText() });
  }

  // Drawing every pair would take minutes, so pairs are compared by their state, and the pages in one order.
  await startAfresh();
  // Solving English at every length is too slow to do again.
  const redrawn = rows.filter(({ shown }) => shown !== 'The search visited');
  for (const { name, example, text } of redrawn.toReversed()) {
    await open(...example);
    expect(pageText(), name).toBe(text);
  }
  await visit('#/index');
  for (const { name, work, example } of rows) {
    // A page reads its own state, and the Languages page also reads the graph in the editor.
    const sharing = rows.filter(
      (before) => before.work === work || (example[0] === '/languages' && before.example[1].drawing),
    );
    const states = sharing.map((before) => {
      restoreWhole(before.work, before.example[1]);
      restoreWhole(work, example[1]);
      return JSON.stringify(stateForLink(work));
    });
    expect(new Set(states).size, name).toBe(1);
  }
}, 300_000);

test('every slide opens its page', async () => {
  const { made: lecture } = mounted(() => new Lecture());
  mounted(() => lecture.connect());
  await solved();
  for (const { id, figure } of lecture.deck.filter(({ figure }) => figure)) {
    expect(await open(...figure.explore(0)), id).not.toBe('/lecture');
    expect(all('[role=alert]').map(textOf), id).toEqual([]);
  }
});

test('every figure of the article opens its full page', async () => {
  await visit('#/read');
  await expectText('Figure 12');
  const links = all('a').filter((link) => textOf(link).startsWith('Open the full page'));
  expect(links).toHaveLength(13);
  for (const address of links.map(({ hash }) => hash)) {
    // A link that is refused fails the visit.
    await visit(address);
    expect(all('[role=alert]'), address).toEqual([]);
    expect(all('h1'), address).toHaveLength(1);
  }
});
