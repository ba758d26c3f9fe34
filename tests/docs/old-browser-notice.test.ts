import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');

test('the notice’s script is in ES5', () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(read('src/app.html'));
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual(
    [],
  );
});

test('the notice and the README name the versions in the browserslist', () => {
  for (const query of JSON.parse(read('package.json')).browserslist)
    for (const path of ['src/app.html', 'README.md'])
      expect(
        read(path)
          .toLowerCase()
          .replace(/<script>.*<\/script>/s, '')
          .replace(/\s+/g, ' '),
        path,
      ).toContain(query.replace(' >= ', ' '));
});
