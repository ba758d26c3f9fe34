import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What a supported browser lacks, and neither eslint-plugin-compat nor the type checker knows it. */
const TOO_NEW = [
  { object: 'URL', property: 'canParse' },
  { object: 'URL', property: 'parse' },
  { object: 'AbortSignal', property: 'any' },
  ...['checkVisibility', 'currentCSSZoom', 'moveBefore', 'startViewTransition'].map((property) => ({
    property,
  })),
];

export default defineConfig(
  { ignores: ['dist', '.svelte-kit', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    // Kit's resolve() breaks under file://, where literal hash links work.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // Against the browserslist in package.json. `lib` in tsconfig.json refuses the language's newer built-ins.
    extends: [compat.configs['flat/recommended']],
    files: ['src/**'],
    ignores: ['src/cli/**'],
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: { 'no-restricted-properties': ['error', ...TOO_NEW] },
  },
  {
    files: ['src/lib/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
);
