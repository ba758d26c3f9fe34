// Takes the README's pictures from the built site, into docs/images. Run `npm run build` first.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser.js';

const press = (within, name) => within.getByRole('button', { name }).click();

const PICTURES = {
  async lecturer(page) {
    await page.goto('#/lecture');
    await press(page, 'Slides');
    await press(page.getByRole('dialog'), 'One game, seen twice');
    await press(page, 'Edit');
    for (let step = 0; step < 2; step++) await press(page, 'Next step');
  },
  async student(page) {
    await page.goto('#/encodings');
    await press(page, /^Test your own rule/);
    await page.getByRole('heading', { name: 'The claim fails on 9 of the 621 graphs' }).waitFor();
  },
  async assistant(page) {
    await page.goto('#/counterexamples');
    await page.getByRole('heading', { name: 'greedy goes wrong' }).waitFor();
  },
};

async function take(page, path) {
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur(), document.fonts.ready');
  // The graph's canvas is painted a few frames after the page.
  await page.waitForTimeout(1000);
  // Playwright's own screenshots cannot be WebP, which is far smaller than PNG.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 75 });
  writeFileSync(path, data, 'base64');
  console.log(path);
}

const browser = await chromium.launch({ executablePath: findBrowser() });
const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', '0', '--json'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const baseURL = JSON.parse(line).url;
  for (const [name, arrange] of Object.entries(PICTURES)) {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
    await arrange(page);
    await take(page, `docs/images/${name}.webp`);
    await page.close();
  }
} finally {
  server.kill();
  await browser.close();
}
