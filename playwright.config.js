import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

const port = process.env.TEST_PORT ?? 4179;

// Each test starts a browser context of its own, and fewer processes and threads make that cheaper.
const LEAN_BROWSER = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--single-threaded --min-semi-space-size=32',
];

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: `test-results/${port}`,
  snapshotPathTemplate: 'tests/fixtures/figures/{arg}{ext}',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // These only guard against hangs: speed is measured in bench/.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findBrowser(), args: LEAN_BROWSER },
  },
  webServer: { command: `node dist/cli.js serve --port ${port}`, url: `http://localhost:${port}/` },
});
