import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from '../../../src/lib/core/clock.ts';
import { setSystem } from '../../../src/lib/core/cover/set-system.ts';
import { smallestCover } from '../../../src/lib/core/cover/smallest-cover.ts';
import { seeds } from '../instances.ts';
import { grid } from '../structured-graphs.js';
import { covers } from './systems.ts';

/** Each element is in three sets that lie near one another on a ring. */
const ringSystems = seeds.map((random) => {
  const near = (i) => [0, 1, 4].map((from) => (i + from + (from && Math.floor(3 * random()))) % 45);
  return setSystem(
    range(90).map((e) => near(e >> 1)),
    45,
  );
});

test('with no head start, the methods together agree with the search alone', () => {
  fc.assert(
    fc.property(ringSystems, (system) => {
      const alone = smallestCover(system, new Clock(), undefined, { steps: Infinity });
      const seen = [];
      const { sets, ...size } = smallestCover(system, new Clock(), (b) => seen.push(b), { steps: 0 });
      expect(size).toEqual({ lower: alone.lower, upper: alone.upper, exact: true });
      expect(seen.at(-1)).toEqual(size);
      expect(sets).toHaveLength(size.upper);
      expect(covers(system, sets)).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('a smallest vertex cover of a grid has half its vertices, even with no head start', () => {
  const [order, edges] = grid(7, 40);
  expect(smallestCover(setSystem(edges, order), new Clock(), undefined, { steps: 0 })).toMatchObject({
    lower: order / 2,
    exact: true,
  });
});
