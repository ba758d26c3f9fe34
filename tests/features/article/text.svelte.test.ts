import { expect, test } from 'vitest';
import { filled, textOf } from '$lib/core/document/values';
import { catalogued } from '$lib/core/graph/catalogue';
import markdown from '$lib/features/article/article.md?raw';
import { Article } from '$lib/features/article/article.svelte';
import { FIGURE_VIEWS } from '$lib/features/article/figures/views';
import { FIGURES, figureWithId, SECTIONS } from '$lib/features/article/text';
import { articleValues } from '$lib/features/article/values';
import { mounted } from '../../kit/effects.svelte';
import { until } from '../../kit/until';

async function valuesOn(graph) {
  const { made: article } = mounted(() => new Article());
  article.use(catalogued(graph));
  mounted(() => article.connect());
  await until(() => article.stages.solved);
  return articleValues(article);
}

const sentences = (blocks, values) =>
  filled(blocks, values)
    .map(({ inlines = [] }) => textOf(inlines))
    .join(' ')
    .replace(/[{}]/g, '');

test('the figures keep the numbers and the ids that embed codes hold', () => {
  expect(FIGURES.map(({ number, id }) => `${number} ${id}`)).toEqual([
    '1 cheating-game/a',
    '2 greedy-fails/a',
    '3a decision-problem/a',
    '3b decision-problem/b',
    '4 dominating-sets/a',
    '5 graph-as-words/a',
    '6 letter-order/a',
    '7 three-matchings/a',
    '8 mirror/a',
    '9 both-directions/a',
    '10 theorem/a',
    '11 still-open/a',
    '12 counting/a',
  ]);
  expect(FIGURES.map(({ name }) => name)).toEqual(Object.keys(FIGURE_VIEWS));
  expect(figureWithId('decision-problem').name).toBe('plan');
  expect(figureWithId('mirror/b')).toBeUndefined();
});

test.each(['Petersen', 'K4'])(
  'on %s, each section has a question, an answer and no mistake',
  async (graph) => {
    const values = await valuesOn(graph);
    for (const { id, body, question, answer } of SECTIONS)
      for (const blocks of [body, question, answer]) {
        expect(blocks, id).not.toEqual([]);
        expect(JSON.stringify(filled(blocks, values)), id).not.toMatch(/"mistake"|…|ldots|NaN|\$/);
      }
    const unused = Object.keys(values).filter((name) => !new RegExp(`\\{\\{${name}[ }]`).test(markdown));
    expect(unused).toEqual([]);
  },
);

test.each([
  [
    'Petersen',
    'both-directions',
    'gives W ≥ 2. So W = 2. Only Lemma 10 needs a proper encoding, in its line 5.',
  ],
  ['Cube', 'still-open', 'γ ≥ 8/4. As γ is a whole number, γ ≥ 2, and so W ≥ 1. In fact W = 1.'],
  ['K4', 'dominating-sets', 'Yes. Every other vertex'],
  ['K4', 'mirror', 'No. Vertex d dominates the whole graph'],
  ['K4', 'decision-problem', 'plan in Figure 3a. You would check'],
])('on %s, the answer in %s is computed', async (graph, id, expected) => {
  const { answer } = SECTIONS.find((section) => section.id === id);
  expect(sentences(answer, await valuesOn(graph))).toContain(expected);
});
