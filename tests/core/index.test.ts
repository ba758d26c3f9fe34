import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { exports } from '../../package.json';
import { libraryExamples } from '../../scripts/library-example.js';
import * as library from '../../src/lib/core/index.ts';

const doc = readFileSync('docs/library.md', 'utf8');
const captured = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);
const [, ...sections] = doc.split('\n### ');
const documented = (texts) => captured(texts.join('\n'), /`(\w+)`/g);

const entries = { 'evil-hangman-lab': library };
const subpaths = captured(Object.keys(exports).join('\n'), /^\.\/(\w+)$/gm);
for (const name of subpaths) {
  entries[`evil-hangman-lab/${name}`] = await import(`../../src/lib/core/library/${name}.ts`);
}

test('the exports are exactly those documented', () => {
  const folder = 'src/lib/core/library';
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const types = captured(source.join(''), /export type \{([^}]+)\}/g).flatMap((names) =>
    captured(names, /(\w+)\s*(?:,|$)/g),
  );
  types.push(...captured(source.join(''), /export interface (\w+)/g));
  expect([...Object.keys(library), ...types].sort()).toEqual(documented(sections).sort());
});

test.each(subpaths)('/%s exports the functions documented for it', (name) => {
  const heading = new RegExp(name === 'rules' ? '^/rules' : `^(Every subpath|.*/${name})`);
  const functions = documented(sections.filter((text) => heading.test(text))).filter(
    (each) => each in library,
  );
  expect(Object.keys(entries[`evil-hangman-lab/${name}`]).sort()).toEqual(functions.sort());
});

test.each(libraryExamples(doc))('example %# prints what its comments say', ({ code, output }) => {
  let printed = '';
  const log = (...values) => (printed += `${values.join(' ')}\n`);
  const script = transformSync(code, { format: 'cjs' }).code;
  new Function('require', 'console', script)((name) => entries[name], { log });
  expect(printed).toBe(output);
  expect(printed).not.toBe('');
});
