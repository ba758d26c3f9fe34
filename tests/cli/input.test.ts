import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from './command.ts';

const LGL = 'tests/fixtures/graphs/tools/large-graph-layout.lgl';

test('--format says how a file is read', async () => {
  expect((await run(`dominate ${LGL}`)).stderr).toMatch(/Read 6 vertices .* as LGL/);
  expect((await run(`convert ${LGL} --format lgl --to pace`)).stdout).toMatch(/^p \w+ 6 /m);
  const { stderr } = await run('solve tests/fixtures/words/words-one-line.txt --format json');
  expect(stderr).toContain('not valid JSON');
});

const readers = readdirSync('src/cli').filter(
  (name) =>
    /(?<!function )load(Graph|Readings|Dictionary)\(/.test(readFileSync(`src/cli/${name}`, 'utf8')) &&
    name !== 'input.ts',
);

test.each(readers)('the commands of %s take --format', async (name) => {
  const exported = Object.values<{ commands?; options? }>(
    await import(`../../src/cli/${name.replace('.ts', '')}.ts`),
  );
  const commands = exported
    .filter(({ options }) => options)
    .flatMap((command) => (command.commands.length > 0 ? command.commands : command));
  expect(commands).not.toEqual([]);
  for (const { options } of commands) expect(options.map(({ long }) => long)).toContain('--format');
});
