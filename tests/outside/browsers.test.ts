// The main path, in the oldest Firefox that we support and in a recent one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Key } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EXPLORE, TEACH } from '../../src/lib/features/site/pages.ts';
import { FIREFOXES, startFirefox } from './firefox.ts';
import { soon, Visitor } from './visitor.ts';

const MISS = { light: '91,52,196', dark: '183,158,255' };

let server, site;

beforeAll(async () => {
  server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', '0', '--json']);
  const [output] = await once(server.stdout, 'data');
  site = JSON.parse(output).url.replace('localhost', '127.0.0.1');
});
afterAll(() => server.kill());

describe.each(Object.entries(FIREFOXES))('%s', (_, binary) => {
  let folder, log, user;

  async function start() {
    user = new Visitor(
      await startFirefox(binary, { profile: join(folder, 'profile'), downloads: folder, log }),
    );
    await user.resize(1280, 720);
  }

  async function restart() {
    await user.driver.quit();
    await start();
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'hangman-firefox-'));
    mkdirSync(join(folder, 'profile'));
    log = openSync(join(folder, 'log'), 'a');
    await start();
  }, 120_000);

  afterAll(async () => {
    await user?.driver.quit();
    closeSync(log);
    rmSync(folder, { recursive: true });
  }, 120_000);

  const expectAll = (css, attribute, check) =>
    soon(async () => check(expect(await user.all(css, attribute))));
  const expectVertices = (count) =>
    expectAll('[data-vertex]', 'aria-label', (all) => all.toHaveLength(count));
  const expectValue = (tex) => expectAll('[data-value]', 'data-value', (all) => all.toContain(tex));
  const expectOnCanvas = (colour) => soon(async () => expect(await user.canvasColours()).toContain(colour));
  const goToStage = (route) =>
    user.find(`[aria-label=Stages] [href^="#/${route}"]`).then((link) => link.click());

  async function download(name, format, file) {
    const card = `section[aria-label="${name}"]`;
    await (await user.find(`${card} select`)).findElement({ xpath: `option[.="${format}"]` }).click();
    await user.click('Download', `//section[@aria-label="${name}"]`);
    return soon(() => {
      const bytes = readFileSync(join(folder, file));
      expect(bytes.length).toBeGreaterThan(0);
      return bytes;
    });
  }

  async function drawEncodeAndPlay(page) {
    await user.open(`${page}#/graph`);
    await user.click('Clear');
    await user.sees('An empty page');
    for (const offset of [
      [0, -170],
      [190, 140],
      [-190, 140],
      [0, -55],
      [70, 65],
      [-70, 65],
    ])
      await user.clickAt('[aria-label="Graph editor"]', offset);
    await expectVertices(6);
    for (const edge of ['ab', 'bc', 'ca', 'de', 'ef', 'fd', 'ad', 'be', 'cf'])
      await user.clickVertex(...edge);
    await user.sees('This graph is 3-regular');

    await goToStage('encode');
    await user.click('Skip to the words');
    await user.sees('A proper encoding');
    await expectValue('\\gamma = 2');
    await expectValue('W = 1');

    await goToStage('mirror');
    await user.sees('6 words left');
    await user.clickVertex('a');
    await user.sees('Miss: a joins the set');
    await user.sees('2 words left');
    await expectOnCanvas(MISS.light);
  }

  async function expectPrismOnShelf(page) {
    await user.open(`${page}#/greedy`);
    await user.click('My work');
    await user.sees('6 vertices, 9 edges');
    await (await user.find('dialog[open] [aria-label^="Open "]')).click();
    await expectVertices(6);
  }

  /** The slides wait for the workers' answers, so this shows that workers run. */
  async function giveLecture(page) {
    await user.open(`${page}#/lecture`);
    await user.click('Set up');
    await user.click('75 minutes');
    await user.press(Key.PAGE_DOWN);
    await user.find('.lecture[aria-busy=false]');
    const titles = new Set();
    for (;;) {
      titles.add(...(await user.all('.lecture h1')));
      expect(await user.all('main [role=alert]')).toEqual([]);
      if ((await user.all('.controls .primary', 'aria-disabled'))[0] === 'true') break;
      await user.press(Key.PAGE_DOWN);
    }
    expect(titles.size).toBeGreaterThan(20);
    await user.press(Key.HOME);
    await expectAll('.lecture h1', null, (all) => all.toEqual(['Cheating at Hangman is hard']));
  }

  test('shows no notice about the browser', async () => {
    await user.open(`${site}#/graph`);
    await user.sees('This graph is 3-regular');
    expect(await (await user.find('#old-browser')).isDisplayed()).toBe(false);
  });

  test('a drawn graph is encoded and played, and outlasts a restart in a link and on the shelf', async () => {
    await drawEncodeAndPlay(site);
    await user.click('Share or save');
    const link = await (await user.find('dialog[open] [readonly]')).getAttribute('value');

    await restart();
    await expectPrismOnShelf(site);
    await user.click('Clear');
    await user.sees('An empty page');
    await user.open(link);
    await user.sees('Miss: a joins the set');
    await expectVertices(6);
  });

  test('the theme button recolours the canvas, and exports stay light', async () => {
    await user.open(`${site}#/graph`);
    await user.click('Catalogue');
    await soon(() => user.driver.findElement({ xpath: '//dialog//button[.//*[.="Petersen"]]' }).click());
    await goToStage('mirror');
    await user.sees('10 words left');
    await user.clickVertex('a');
    await expectOnCanvas(MISS.light);
    await user.click('Use the dark theme');
    await expectOnCanvas(MISS.dark);

    await user.click('Export');
    expect(`${await download('Board', 'SVG', 'board.svg')}`).toContain('>6 words left<');
    const png = await download('Graph', 'PNG', 'graph.png');
    expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBe(2400);
    await user.press(Key.ESCAPE);

    // This one is traced from the page, so it reads its colours from the styles.
    await user.driver.get(`${site}#/greedy`);
    await user.find('g.optimal circle');
    await user.click('Export');
    const plot = `${await download('Misses forced plot', 'TikZ', 'misses-forced-plot.tex')}`;
    expect(plot).toMatch(/hangman-miss.* circle/);
  });

  test('the article computes its captions and questions', async () => {
    await user.open(`${site}#/read`);
    await user.sees('Check yourself.');
    await user.sees('dominate all 10 vertices');
  });

  test('a term explains itself', async () => {
    await user.open(`${site}#/`);
    const meaning = await user.find('#meaning');
    expect(await meaning.isDisplayed()).toBe(false);
    await user.click('NP-hard');
    await soon(async () => expect(await meaning.getText()).toContain('every problem in NP reduces to it'));
    await user.press(Key.ESCAPE);
    await soon(async () => expect(await meaning.isDisplayed()).toBe(false));
  });

  test('a clicker goes through the whole lecture', () => giveLecture(site));

  test('every page in the menus opens', async () => {
    for (const { name, route } of [...EXPLORE, ...TEACH].flatMap(({ pages }) => pages)) {
      await user.driver.get(`${site}#${route}`);
      await user.sees(`· ${name}`);
      expect(await user.all('main [role=alert]'), name).toEqual([]);
    }
  });

  test('the offline file does the same from disk', async () => {
    const path = join(folder, 'my lecture.html');
    copyFileSync('dist/site/evil-hangman-lab.html', path);
    const file = pathToFileURL(path).href;
    await drawEncodeAndPlay(file);
    await restart();
    await expectPrismOnShelf(file);
    await giveLecture(file);
  });

  test('no page or worker has reported an error', () => {
    const lines = readFileSync(join(folder, 'log'), 'utf8').split('\n');
    expect(lines.filter((line) => /^JavaScript error: (http|file|blob)/.test(line))).toEqual([]);
  });
});
