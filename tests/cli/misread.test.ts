// Files that are easy to misread, with their right values. Each is read rightly, or refused if `mayRefuse` allows.
import { expect, test } from 'vitest';
import expected from '../fixtures/misread/expected.json';
import { json, run } from './command.ts';

const KINDS = ['hitting-set', 'sat'];
const files = Object.entries(expected).filter(([, { kind }]) => KINDS.includes(kind));

test.each(files)('%s', async (file, { kind, words, elements, misses, refused, mayRefuse }) => {
  const { status, stdout, stderr } = await run(`reduce tests/fixtures/misread/${file} --from ${kind} --json`);
  if (refused || (mayRefuse && status !== 0)) {
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^error: Line \\d+.*${refused ?? ''}`));
    return;
  }
  expect(stderr).toMatch(elements ? `Read ${words} sets, made of ${elements} elements` : /^Read /);
  expect(await json('solve -', stdout)).toMatchObject({ wordCount: words, misses });
});

test('named sets keep their names', async () => {
  expect((await run('reduce - --from hitting-set --json', 'Ann: a b\nLee: b c')).stderr).toBe(
    'Read 2 sets (Ann and Lee), made of 3 elements (a, b and c).\n',
  );
});
