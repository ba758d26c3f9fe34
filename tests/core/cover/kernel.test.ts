import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock, withinSteps } from '../../../src/lib/core/clock.ts';
import { reduceToKernel } from '../../../src/lib/core/cover/kernel.ts';
import { setSystem } from '../../../src/lib/core/cover/set-system.ts';
import { bruteSize, covers, systems } from './systems.ts';

const hasNested = (lists) =>
  lists.some((inner, i) => lists.some((outer, j) => i !== j && inner.every((item) => outer.includes(item))));

test('the rules keep the size of a smallest cover, and stop only when none applies', () => {
  fc.assert(
    fc.property(systems(), (system) => {
      const kernel = reduceToKernel(system, new Clock());
      expect(kernel.taken.length + bruteSize(kernel)).toBe(bruteSize(system));
      expect(covers(system, [...kernel.taken, ...kernel.setIds])).toBe(true);
      expect(kernel.holders.every((list) => list.length > 1)).toBe(true);
      expect(hasNested(kernel.sets) || hasNested(kernel.holders)).toBe(false);
    }),
    { numRuns: 500 },
  );
});

test('a ration of steps stops them', () => {
  const path = setSystem(
    Array.from({ length: 99 }, (_, i) => [i, i + 1]),
    100,
  );
  expect(reduceToKernel(path, new Clock()).taken).toHaveLength(50);
  expect(withinSteps(50, () => reduceToKernel(path, new Clock()))).toBeUndefined();
});
