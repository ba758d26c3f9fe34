import { expect, test } from 'vitest';
import { CUBIC_FILE } from '../core/instances.ts';
import { run } from './command.ts';

test('--relabel replaces the labels', async () => {
  const { stdout } = await run('convert tests/fixtures/graphs/markup.txt --to adjacency-list --relabel');
  expect(stdout).toBe('a: b c d\nb: a c d\nc: a b d\nd: a b c\n');
});

test('--graph picks one of many', async () => {
  const convert = (flags) => run(`convert ${CUBIC_FILE} ${flags}`);
  expect((await convert('--to graph6 --graph 1')).stdout).toBe('C~\n');
  expect((await convert('--to dot')).stderr).toContain('Choose one with --graph');
  expect((await convert('--to dot --graph 4682')).stderr).toContain('no graph 4682');
});
