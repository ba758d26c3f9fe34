// Opening the home page and Learn on a phone: an empty cache, a window of 390 px, and the CPU slowed four times.
// Arguments: [--runs N] [--page Home|Learn] [--slowdown 1|4] [--no-scrolling] [ADDRESS…].
// Each address is a site that is already being served, to compare with this one.
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { median, pairs, sum } from 'd3-array';
import { withSite } from './site.js';

/** A page has settled when it has not changed for this many milliseconds. */
const QUIET = 2000;
const TASK = 'ThreadControllerImpl::RunTask';
const PAGES = { Home: '#/', Learn: '#/read' };

/** Runs in the page. Both pages open on a game, and are ready once its keys and the text have been painted. */
function watch() {
  const seen = (globalThis.seen = { changed: 0 });
  const onChange = () => {
    seen.changed = performance.now();
    if (seen.hasGame || !document.querySelector('[aria-label="A game of Hangman"] button')) return;
    seen.hasGame = true;
    requestAnimationFrame(() => setTimeout(() => (seen.ready = performance.mark('ready').startTime)));
  };
  new MutationObserver(onChange).observe(document, { childList: true, subtree: true });
}

const settle = (page) =>
  page.waitForFunction(
    (quiet) => globalThis.seen.ready && performance.now() - globalThis.seen.changed > quiet,
    QUIET,
    { polling: 250, timeout: 0 },
  );

/** Runs in the page. Scrolls to the end, by half the window at a time. */
async function readToTheEnd(staysAtTop) {
  performance.mark('scrolling');
  while (!staysAtTop && scrollY + innerHeight < document.documentElement.scrollHeight - 2) {
    scrollBy(0, innerHeight / 2);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/**
 * Chromium's throttle spins the thread, which would count as work, and on a busy machine a clock counts other
 * programs too. So one visit is throttled and timed by the clock, and one is not and is timed in CPU time.
 */
async function visit(browser, address, slowdown) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const sizes = [];
  page.on('response', (response) =>
    sizes.push(
      response.body().then(
        (body) => gzipSync(body).length,
        () => 0,
      ),
    ),
  );
  await page.addInitScript(watch);
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.goto(address, { timeout: 0 });
  await settle(page);
  const ready = await page.evaluate(() => globalThis.seen.ready);
  const { metrics } = await session.send('Performance.getMetrics');
  const loaded = await Promise.all(sizes);
  await page.evaluate(readToTheEnd, values['no-scrolling']);
  await settle(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();

  const [readyMark, scrollMark] = ['ready', 'scrolling'].map((mark) =>
    traceEvents.find(({ name }) => name === mark),
  );
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => name === TASK && pid === readyMark.pid && tid === readyMark.tid)
    .sort((a, b) => a.ts - b.ts);
  // A task's CPU time is counted up to the start of the next, so that no work between the two is lost.
  const lengths = pairs(tasks, (task, next) => ({
    start: task.ts,
    length: (slowdown > 1 ? task.dur : next.tts - task.tts) / 1000 || 0,
  }));
  const milliseconds = (from, to) =>
    lengths.filter(({ start }) => start >= from && start < to).map(({ length }) => length);
  return {
    files: loaded.length,
    kB: sum(loaded) / 1000,
    ready: slowdown > 1 ? ready : sum(milliseconds(0, readyMark.ts)),
    'longest task after': Math.max(0, ...milliseconds(readyMark.ts, scrollMark.ts)),
    'longest while scrolling': Math.max(0, ...milliseconds(scrollMark.ts, Infinity)),
    ...(slowdown === 1 && {
      'all until settled': metrics.find(({ name }) => name === 'TaskDuration').value * 1000,
    }),
  };
}

const { values, positionals } = parseArgs({
  options: {
    'no-scrolling': { type: 'boolean' },
    runs: { type: 'string', default: '3' },
    page: { type: 'string', multiple: true, default: Object.keys(PAGES) },
    slowdown: { type: 'string', multiple: true, default: ['4', '1'] },
  },
  allowPositionals: true,
});

await withSite(async (page, browser) => {
  await page.goto('LICENSES.txt');
  const sites = [new URL('.', page.url()).href, ...positionals];
  for (const slowdown of values.slowdown.map(Number)) {
    const rows = {};
    for (const name of values.page) {
      const visits = sites.map(() => []);
      // The sites take turns, so that a change in the machine's load falls on all of them.
      for (let run = 0; run < Number(values.runs); run++)
        for (const [i, site] of sites.entries())
          visits[i].push(await visit(browser, site + PAGES[name], slowdown));
      for (const [i, all] of visits.entries())
        rows[i === 0 ? name : `${name} at ${sites[i]}`] = Object.fromEntries(
          Object.keys(all[0]).map((key) => [key, Math.round(median(all, (one) => one[key]))]),
        );
    }
    console.log(
      slowdown > 1
        ? `Median milliseconds by the clock, with the CPU slowed ${slowdown} times`
        : 'Median milliseconds of CPU time on the main thread, at full speed',
    );
    console.table(rows);
  }
});
