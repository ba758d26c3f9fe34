import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { json, run } from './command.ts';

const RULES = 'tests/fixtures/rules';
const upTo6 = readFileSync('tests/fixtures/connected-2-8.g6', 'utf8').split('\n').slice(0, 142);

test('sorted neighbours fail on 9 of the 621 graphs as labelled, first on K3,3', async () => {
  const found = await json(`sweep --rule ${RULES}/sorted.js`);
  expect(found).toMatchObject({ graphs: 621, failures: 9, smallest: 'EFz_', unchecked: 0, fits: [] });
  expect(found.rows.filter(({ misses, claimed }) => misses !== claimed)).toHaveLength(9);
  expect(found.counterexample.turns.filter(({ miss }) => miss)).toHaveLength(2);
});

test.each([
  ['edges', 'the vertex cover number, less 1', null],
  ['total-domination', 'the total domination number, less 1', 1],
])('%s.js gives %s', async (name, formula, claimed) => {
  const found = await json(`sweep - --rule ${RULES}/${name}.js`, upTo6.join('\n'));
  expect(found).toMatchObject({ graphs: 142, failures: 0, smallest: null, fits: [formula] });
  expect(found.rows.map(({ graph6 }) => graph6)).toEqual(upTo6);
  expect(found.rows[0].claimed).toBe(claimed);
});

test('a failure in a shuffled order says so, and shows the game', async () => {
  const { status, stdout } = await run(`sweep - --rule ${RULES}/sorted.js`, 'GCZJd_');
  expect(status).toBe(0);
  expect(stdout).toMatch(/fails on 1 of 1 graph.*vertices shuffled.*setter can force \d misses.*words left/s);
});

test.each([
  [`- --rule ${RULES}/miss-first.js`, /miss-first\.js.*encode/],
  [`- --rule ${RULES}/sorted.js`, /sorted\.js.*one length.*the graph BW/],
  [`- --rule ${RULES}/sorted.js --order sorted`, /cannot be used with/],
  ['- --class connected', /not both/],
])('sweep %s is refused', async (line, message) => {
  const { status, stderr } = await run(`sweep ${line}`, upTo6.join('\n'));
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
