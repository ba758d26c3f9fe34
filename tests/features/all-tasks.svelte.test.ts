import { expect, test } from 'vitest';
import { MAX_M } from '$lib/core/counterexamples/adversarial-family';
import { CUBIC_CATALOGUE } from '$lib/core/graph/catalogue';
import { DominatingSetStages } from '$lib/features/dominating-set/stages.svelte';
import { Theorem1 } from '$lib/features/greedy/theorem1.svelte';
import { Rewriting } from '$lib/features/languages/graph-as-language.svelte';
import { languageTasks } from '$lib/features/languages/tasks';
import { runAtOnce } from '$lib/kit/query/task';

test.each(CUBIC_CATALOGUE)(
  'the page finds W = γ − 1 on $name, as words, an expression and a grammar',
  ({ drawing }) => {
    const { gamma, value, dictionary } = new DominatingSetStages(drawing);
    expect(value.result.lower).toBe(gamma.result.lower - 1);
    for (const notation of ['expression', 'grammar']) {
      expect(new Rewriting(notation, () => dictionary).value.result.lower).toBe(value.result.lower);
    }
  },
);

test.each([4, 26, MAX_M])('the page finds the m misses of Theorem 1 at m = %i', (m) => {
  const theorem = Object.assign(new Theorem1(), { m });
  expect(theorem.values.result[m - 1].optimal.lower).toBe(m);
  expect(theorem.duel.games.status).toBe('done');
});

test('a short expression with many words is not run where it would freeze the page', () => {
  const request = { notation: 'expression', text: '[a-m]*', length: 4 };
  expect(runAtOnce(languageTasks.projectLanguage, request)).toBeUndefined();
});
