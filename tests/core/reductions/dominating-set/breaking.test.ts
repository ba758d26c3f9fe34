import { min } from 'd3-array';
import { expect, test } from 'vitest';
import { catalogued } from '../../../../src/lib/core/graph/catalogue.ts';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { smallCubicGraphs } from '../../../../src/lib/core/graph/small-cubic-graphs.ts';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { findBreakingEncoding } from '../../../../src/lib/core/reductions/dominating-set/breaking.ts';
import { tabulateEncodings } from '../../../../src/lib/core/reductions/dominating-set/census.ts';
import {
  clashesOf,
  encodedDictionary,
  isEncodingOf,
} from '../../../../src/lib/core/reductions/dominating-set/encoding.ts';
import { chordedCycle } from '../../instances.ts';

const fewestBreakingClashes = (graph, options?) => {
  const gamma = dominate(graph).lower;
  const broken = tabulateEncodings(graph, options).rows.filter(({ misses }) => misses !== gamma - 1);
  return min(broken, ({ clashes }) => clashes);
};

test.each(['K4', 'K3,3', 'Prism'])('agrees with solving every encoding of %s', (name) => {
  const { graph } = catalogued(name);
  const clashes = fewestBreakingClashes(graph);
  expect(findBreakingEncoding(graph)).toMatchObject(
    clashes ? { outcome: 'found', clashes, isFewest: true } : { outcome: 'none' },
  );
});

test('what it finds breaks, and no sampled encoding does better', { timeout: 60_000 }, () => {
  const outcomes = smallCubicGraphs()
    .slice(3, 27)
    .map(({ graph }) => {
      const result = findBreakingEncoding(graph);
      expect(result.clashes ?? Infinity).toBeLessThanOrEqual(
        fewestBreakingClashes(graph, { sample: 150 }) ?? Infinity,
      );
      if (result.outcome === 'found') {
        expect(isEncodingOf(graph, result.encoding)).toBe(true);
        expect(clashesOf(result.encoding)).toHaveLength(result.clashes);
        expect(solve(encodedDictionary(graph, result.encoding), { plain: true }).lower).toBe(result.misses);
        expect(result.misses).toBeGreaterThanOrEqual(result.gamma);
      }
      return result.outcome;
    });
  expect(new Set(outcomes)).toEqual(new Set(['found', 'none']));
});

test('reports each better encoding, and calls only the last the fewest', () => {
  const reports = [];
  const result = findBreakingEncoding(catalogued('Frucht').graph, {
    onProgress: (best) => reports.push(best),
  });
  expect(result).toEqual({ ...reports.at(-1), isFewest: true });
  expect(reports.filter(({ isFewest }) => isFewest)).toEqual([]);
});

test('no encoding of the Petersen graph breaks', () => {
  expect(findBreakingEncoding(catalogued('Petersen').graph)).toEqual({ outcome: 'none', gamma: 3 });
});

test('a search cut short does not say that there is none', () => {
  expect(findBreakingEncoding(chordedCycle(200), { timeLimit: 0 }).outcome).toBe('unknown');
});
