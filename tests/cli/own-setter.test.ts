import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { SETTER_EXAMPLES } from '../../src/lib/core/rules/setters/examples.ts';
import { json, run } from './command.ts';

const folder = mkdtempSync(join(tmpdir(), 'setter-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const missFirst = fileOf('miss-first.js', SETTER_EXAMPLES[0].source);

test('the words found for a rule feed explain, and both say forced in place of greedy', async () => {
  const found = await json(`counterexample --rule ${missFirst} --gap 2`);
  expect(found).not.toHaveProperty('greedy');
  expect(found.optimal - found.forced).toBe(2);
  const explained = await json(`explain - --rule ${missFirst}`, JSON.stringify(found));
  expect(explained).toMatchObject({ forced: found.forced, gap: 2, ties: null, rule: null });
  expect(explained.turns.filter(({ miss }) => miss)).toHaveLength(found.forced);
  expect(explained.mistake.kept.value).toBeLessThan(explained.mistake.best.value);
  expect(Object.keys(explained.bounds)).toEqual(['forced', 'optimal']);
});

test('a time limit leaves bounds, or says what was searched', async () => {
  const bounded = await json(`explain - --rule ${missFirst} --time-limit 0`, 'bill fill hill pill dumb', 3);
  expect(bounded).toMatchObject({ forced: null, gap: null });
  const search = await json(`counterexample --rule ${missFirst} --gap 2 --time-limit 0`, '', 3);
  expect(search).toMatchObject({
    outcome: 'gave up',
    forced: null,
    reason: expect.stringContaining('4 letters'),
  });
});

test.each([
  ['', /bad\.js, line 2: .*“best” is not defined.*the guess “f” with the words form, from,? and quiz/],
  [' --ties fewest', /cannot be used with/],
])('a fault is bad input%s', async (flags, message) => {
  const bad = fileOf('bad.js', 'export function keep(families) {\n  return best;\n}');
  const result = await run(`explain - --rule ${bad}${flags}`, 'form from quiz');
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
