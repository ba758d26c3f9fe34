// How soon "Test your own rule" answers a keystroke, by the clock and in CPU time. Only the second suits a busy machine.
import { median, range, sum } from 'd3-array';
import { withSite } from './site.js';

const KEYSTROKES = 3;

/** Runs in the page. After the next key, it reports the words, a failure and the verdict as each is drawn. */
function watch() {
  const shows = {
    words: () => document.querySelector('ol[aria-label=Dictionary]'),
    'first failure': () => document.querySelector('h2.fails'),
    verdict: () => /graphs$/.test(document.querySelector('[aria-label=Verdict] h2').textContent),
  };
  globalThis.reported = new Promise((resolve) => {
    const reports = {};
    let start;
    let isWithdrawn = false;
    const observer = new MutationObserver(() => {
      // Whatever is on the page after the old verdict has gone belongs to the new rule.
      if (!(isWithdrawn ||= !shows.verdict())) return;
      for (const [name, isShown] of Object.entries(shows))
        if (isShown()) reports[name] ??= globalThis.report(name, performance.now() - start);
      if (!reports.verdict) return;
      observer.disconnect();
      resolve(Promise.all(Object.values(reports)));
    });
    addEventListener('keydown', () => (start = performance.now()), { capture: true, once: true });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

await withSite(async (page, browser) => {
  const session = await browser.newBrowserCDPSession();
  /** The page and its workers share a process. */
  async function cpuMilliseconds() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return 1000 * sum(processInfo, ({ type, cpuTime }) => (type === 'renderer' ? cpuTime : 0));
  }
  let before;
  await page.exposeFunction('report', async (name, clock) => ({
    name,
    clock,
    cpu: (await cpuMilliseconds()) - before,
  }));

  await page.goto('#/encodings');
  await page.getByRole('button', { name: 'Test your own rule' }).click();
  const table = {};
  for (const example of ['Sorted neighbours', 'Dominating Set', 'Vertex Cover']) {
    await page.getByRole('combobox', { name: 'Example' }).selectOption(example);
    await page.getByRole('heading', { name: /621 graphs$/ }).waitFor({ timeout: 120_000 });
    await page.getByRole('textbox', { name: 'Your rule' }).press('Control+End');
    const runs = [];
    for (const run of range(KEYSTROKES)) {
      await page.evaluate(watch);
      before = await cpuMilliseconds();
      await page.keyboard.press('Space');
      runs[run] = await page.evaluate(() => globalThis.reported);
    }
    runs[0].forEach(({ name }, i) => {
      const typical = (kind) => Math.round(median(runs, (reports) => reports[i][kind]));
      table[`${example}: ${name}`] = { clock: typical('clock'), CPU: typical('cpu') };
    });
  }
  console.log(`Milliseconds after a keystroke, on the 621 cubic graphs (median of ${KEYSTROKES})`);
  console.table(table);
});
