import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Forbids `files` to import from the named folders and packages. */
const layer = (files, folders, packages = []) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [...folders.map((folder) => `**/${folder}/**`), ...packages],
            message: 'Imports point down only: routes → components → state → worker → core, and cli → core.',
          },
        ],
      },
    ],
  },
});

const framework = ['svelte', 'svelte/*', '$app/*'];

export default defineConfig(
  { ignores: ['dist', '.svelte-kit', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, __HAS_OFFLINE_COPY__: 'readonly' } },
    // Kit's resolve() breaks under file://, where literal hash links work.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  layer('src/lib/components/**', ['routes', 'cli']),
  layer('src/lib/state/**', ['routes', 'cli', 'components']),
  layer('src/lib/worker/**', ['routes', 'cli', 'components', 'state'], framework),
  layer('src/lib/core/**', ['routes', 'cli', 'components', 'state', 'worker'], [...framework, 'node:*']),
  layer('src/cli/**', ['routes', 'components', 'state', 'worker'], framework),
  {
    files: ['src/lib/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
);
