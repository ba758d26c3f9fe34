import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import aliases from './scripts/aliases.js';

const fakeRouter = fileURLToPath(new URL('tests/kit/app', import.meta.url));

// The core's modules hold only caches, so test files share them. A file that mocks one needs its own copies.
const mockingFiles = ['core', 'cli', 'docs']
  .flatMap((folder) =>
    readdirSync(`tests/${folder}`, { recursive: true }).map(
      (name) => `tests/${folder}/${name.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => file.endsWith('.test.ts') && /vi\.(mock|doMock)\(/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    setupFiles: ['tests/setup.ts'],
    isolate: false,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // These only guard against hangs: speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 5 } },
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/{core,cli,docs}/**/*.test.ts'], exclude: mockingFiles },
      },
      { extends: true, test: { name: 'mocking', include: mockingFiles, isolate: true } },
      {
        extends: true,
        plugins: [svelte()],
        // Effects run only in Svelte's build for browsers.
        resolve: {
          conditions: ['browser'],
          alias: { ...aliases.resolve.alias, $app: fakeRouter },
        },
        test: {
          name: 'site',
          include: ['tests/{kit,features,migrations}/**/*.test.ts'],
          environment: 'jsdom',
          setupFiles: ['tests/kit/browser.ts', 'tests/kit/query/fake-worker.ts'],
        },
      },
    ],
  },
});
