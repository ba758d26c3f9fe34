import { expect, test } from 'vitest';
import { Clock } from '../../../../src/lib/core/clock.ts';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { smallCubicGraphs } from '../../../../src/lib/core/graph/small-cubic-graphs.ts';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { seededRandom } from '../../../../src/lib/core/random.ts';
import { encodedDictionary } from '../../../../src/lib/core/reductions/dominating-set/encoding.ts';
import {
  endingsOf,
  ordersOf,
  smallestDominatingSets,
} from '../../../../src/lib/core/reductions/dominating-set/endings.ts';

test('some ending is safe exactly when plain game search gives W = γ − 1', { timeout: 60_000 }, () => {
  const random = seededRandom(1);
  let broken = 0;
  for (const { graph } of smallCubicGraphs().slice(0, 112)) {
    const gamma = dominate(graph).lower;
    const endings = endingsOf(graph, smallestDominatingSets(graph, gamma, new Clock()));
    for (let i = 0; i < 20; i++) {
      // Words near the sorted order clash most, and so break most often.
      const choices = graph.labels.map(() => (random() < i / 20 ? Math.floor(6 * random()) : 0));
      const encoding = choices.map((choice, v) => ordersOf(graph.neighbours[v])[choice]);
      const misses = solve(encodedDictionary(graph, encoding), { plain: true }).lower;
      expect(endings.some((ending) => ending.isSafe(choices))).toBe(misses === gamma - 1);
      if (misses >= gamma) broken++;
    }
  }
  expect(broken).toBeGreaterThan(20);
});
