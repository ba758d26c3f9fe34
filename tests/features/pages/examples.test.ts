// Every way into another page, from the Index, a slide or the article, opens that page in working order.
import { expect, test, vi } from 'vitest';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { mounted } from '../../kit/effects.svelte';
import { all, click, expectText, nameOf, open, solved, textOf, visit } from './page.svelte';

/** Each entry, with something that its example must show. */
const ENTRIES = {
  'Evil Hangman': {
    'Figure 1': 'Hit on u',
    'Equation 1': 'The greedy setter has chosen no word',
    'Equation 2': 'Every way the game can go on',
    'Algorithm 1': 'The greedy setter has chosen no word',
    'Theorem 1': '17 words of length 5',
    'Figure 2': '5 words of length 4',
    'Theorem 2': 'Cheating perfectly is coNP-hard',
    'Definition 3': 'This graph is 3-regular',
    'Definition 4': 'Click a vertex',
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
    'Section 6': 'Solved now',
  },
  Wordle: {
    Marking: 'grey at position 4',
    'The algorithm': 'WordleGuesser',
    'Theorem 1': 'Start from Set Cover',
    'Theorem 2': 'One vertex, two words',
    'Corollary 1': 'W is within 4 of γ',
    'Lemma 2': 'WordleGuesser',
    'Lemma 3': 'guesses are enough',
    'Theorem 3': 'guesses are enough',
  },
};

/** Each row of the table of hardness, with the page that it opens and the length of the words there. */
const RESTRICTIONS = {
  'Evil Hangman, 1 letter': ['play', '5 words left'],
  'Evil Hangman, 2 letters': ['two-letters/mirror', 'words are possible', 2],
  'Evil Hangman, 3 letters': ['vertex-cover/mirror', 'words are possible', 3],
  'Evil Hangman, 4 letters': ['proof', 'Cheating perfectly is coNP-hard', 4],
  'Evil Hangman, any length': ['sat/proof', 'rule out every model'],
  'Evil Hangman, few letters in the alphabet, and short words': ['play', 'Solved now'],
  'Evil Hangman, few letters in the alphabet': ['play', 'Every way the game can go on'],
  'Evil Hangman, few misses': ['mirror', 'All 9 words are possible', 5],
  'Evil Hangman, few misses, and a fixed word length': ['proof', 'Cheating perfectly is coNP-hard', 4],
  'Wordle, 5 letters': ['wordle', 'One vertex, two words'],
  'Wordle, few guesses': ['wordle', 'Start from Set Cover'],
  'Wordle, few letters in the alphabet': ['wordle', 'guesses are enough'],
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

test.each(Object.keys(ENTRIES))('every result of %s opens its live example', async (paper) => {
  const examples = await examplesOf(paper);
  expect(all('section h2').map(textOf)).toEqual(Object.keys(ENTRIES[paper]));
  for (const [name, shown] of Object.entries(ENTRIES[paper])) {
    expect(await open(...examples[name])).not.toBe('/index');
    await expectText(shown);
  }
});

test('every row of the table of hardness opens a live instance', async () => {
  const examples = await examplesOf('Hardness');
  expect(Object.keys(examples).sort()).toEqual(Object.keys(RESTRICTIONS).sort());
  for (const [name, [route, shown, length]] of Object.entries(RESTRICTIONS)) {
    expect(await open(...examples[name])).toBe(`/${route}`);
    await expectText(shown);
    if (length) expect(all('.tile', all('[aria-label=Dictionary] li')[0])).toHaveLength(length);
  }
});

test('every slide opens its page', async () => {
  const { made: lecture } = mounted(() => new Lecture());
  mounted(() => lecture.connect());
  await solved();
  for (const { id, explore } of lecture.deck) {
    expect(await open(...explore(0)), id).not.toBe('/lecture');
    expect(all('[role=alert]').map(textOf), id).toEqual([]);
  }
});

test('every figure of the article opens its full page', async () => {
  // jsdom cannot read the article's style for paper, and says so at length.
  vi.spyOn(globalThis.jsdom.virtualConsole, 'emit').mockReturnValue(true);
  await visit('#/read');
  const links = all('a').filter((link) => textOf(link).startsWith('Open the full page'));
  expect(links).toHaveLength(12);
  for (const address of links.map(({ hash }) => hash)) {
    // A link that is refused fails the visit.
    await visit(address);
    expect(all('[role=alert]'), address).toEqual([]);
    expect(all('h1'), address).toHaveLength(1);
  }
});
