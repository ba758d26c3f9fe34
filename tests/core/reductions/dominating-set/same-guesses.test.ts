import { expect, test } from 'vitest';
import { catalogued } from '../../../../src/lib/core/graph/catalogue.ts';
import { smallCubicGraphs } from '../../../../src/lib/core/graph/small-cubic-graphs.ts';
import { gameTrace } from '../../../../src/lib/core/hangman/game.ts';
import { crackIn, playSameGuesses } from '../../../../src/lib/core/reductions/dominating-set/same-guesses.ts';
import { orderRule, wordsInOrder } from '../../../../src/lib/core/rules/encodings/order-rule.ts';
import { sweepRule } from '../../../../src/lib/core/rules/encodings/sweep.ts';

const graphs = smallCubicGraphs().slice(0, 112);

test.each(['sorted', 'clockwise', 'random'])(
  'a failure of the %s order cracks and costs more, and Lemma 9 does neither',
  (order) => {
    const failures = sweepRule(graphs, orderRule({ order }), { shuffle: false }).sizes.flatMap(
      ({ first }) => first ?? [],
    );
    expect(failures).not.toEqual([]);
    for (const { graph, words, claimed, misses } of failures) {
      const wordings = [wordsInOrder({ graph }, { order: 'matchings' }), words];
      const [proper, failing] = playSameGuesses(graph, wordings).sides.map(({ turns }, i) =>
        gameTrace(wordings[i], turns),
      );
      expect(crackIn(proper)).toBeUndefined();
      expect(proper.at(-1).misses).toBe(claimed);
      expect(crackIn(failing)).toBeLessThanOrEqual(claimed + 1);
      expect(failing.at(-1).misses).toBeGreaterThanOrEqual(misses);
    }
  },
);

test('the user’s guesses come first', () => {
  const { graph } = catalogued('Petersen');
  const { guesses } = playSameGuesses(graph, [wordsInOrder({ graph }, { order: 'sorted' })], [9, 4]);
  expect(guesses.slice(0, 2)).toEqual([9, 4]);
});
