import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEMORY_CAP_BYTES, mix, NONE, PositionTable } from '../../../../src/lib/core/hangman/search/table.ts';

const unknown = () => ({ lower: 0, upper: 99, guess: undefined });

const names = fc.tuple(fc.nat(5), fc.tuple(fc.constantFrom(0, 1, 3, -1, 1 << 31), fc.nat(3)));
const entries = fc.record({ lower: fc.nat(9), upper: fc.integer({ min: 9, max: 20 }), guess: fc.nat(63) });
const writes = fc.array(fc.tuple(names, entries), { maxLength: 200, size: 'max' });

test('a table with room keeps the best bounds written, and the guess of the best upper bound', () => {
  fc.assert(
    fc.property(writes, (all) => {
      const table = new PositionTable(64, MEMORY_CAP_BYTES);
      for (const [name, entry] of all) table.write(...name, NONE, entry);
      for (const [name] of all) {
        const own = all.filter(([other]) => `${other}` === `${name}`).map(([, entry]) => entry);
        const best = own.reduce((a, b) => (b.upper < a.upper ? b : a));
        const lower = Math.max(...own.map((entry) => entry.lower));
        expect(table.read(...name, unknown())).toEqual({ ...best, lower });
      }
    }),
    { numRuns: 30 },
  );
});

test.each([0, 5000, 50_000])('a table capped at %i bytes forgets, but confuses nothing', (cap) => {
  const table = new PositionTable(32, cap);
  const entryOf = (i) => ({ lower: i % 7, upper: 7 + (i % 11), guess: i % 32 });
  for (const i of range(5000)) table.write(i % 50, [i], NONE, entryOf(i));
  const read = range(5000).map((i) => [i, table.read(i % 50, [i], unknown())]);
  const kept = read.filter(([, entry]) => entry.guess !== undefined);
  expect(kept).toEqual(kept.map(([i]) => [i, entryOf(i)]));
  expect(kept.at(-1)[0]).toBe(4999);
  // A row takes 20 bytes, and the smallest table has 16.
  expect(kept.length).toBeLessThanOrEqual(Math.max(16, cap / 20));
});

test('positions with the same hash stay apart', () => {
  // A name's hash is mix(mix(first + 1) ^ open), so these agree in all 32 bits.
  const colliding = range(40).map((first) => [first, [mix(first + 1)]]);
  const table = new PositionTable(32);
  for (const [first, open] of colliding.slice(1))
    table.write(first, open, NONE, { lower: first, upper: first });
  expect(colliding.map((name) => table.read(...name, unknown()).upper)).toEqual([99, ...range(1, 40)]);
});
