// How soon "Test your own rule" answers a keystroke. The page times itself by the clock, so run this on an idle machine.
import { max, median, range } from 'd3-array';
import { withSite } from './site.js';

const KEYSTROKES = 7;

/** Milliseconds from the next key or choice until the words are drawn, a failure is named, and the verdict is in. */
function watch() {
  const shows = {
    words: () => document.querySelector('ol[aria-label=Dictionary]'),
    'first failure': () => document.querySelector('h2.fails'),
    verdict: () => /graphs$/.test(document.querySelector('[aria-label=Verdict] h2').textContent),
  };
  globalThis.times = new Promise((resolve) => {
    const times = {};
    let start;
    const observer = new MutationObserver(() => {
      // Whatever is on the page after the verdict has been withdrawn belongs to the new rule.
      if (!('withdrawn' in times) && shows.verdict()) return;
      times.withdrawn = undefined;
      for (const [name, isShown] of Object.entries(shows))
        if (isShown()) times[name] ??= performance.now() - start;
      if (!times.verdict) return;
      observer.disconnect();
      resolve(times);
    });
    const begin = () => (start ??= performance.now());
    for (const type of ['keydown', 'change']) addEventListener(type, begin, { capture: true, once: true });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

await withSite(async (page) => {
  await page.goto('#/encodings');
  await page.getByRole('button', { name: 'Test your own rule' }).click();
  const table = {};
  for (const example of ['Sorted neighbours', 'Dominating Set', 'Vertex Cover']) {
    await page.getByRole('combobox', { name: 'Example' }).selectOption(example);
    await page.getByRole('heading', { name: /621 graphs$/ }).waitFor();
    await page.getByRole('textbox', { name: 'Your rule' }).press('Control+End');
    const runs = [];
    for (const run of range(KEYSTROKES)) {
      await page.evaluate(watch);
      await page.keyboard.press('Space');
      runs[run] = await page.evaluate(() => globalThis.times);
    }
    const summary = (name) =>
      runs[0][name] && [median, max].map((of) => Math.round(of(runs, (run) => run[name]))).join(', ');
    table[example] = Object.fromEntries(
      ['words', 'first failure', 'verdict'].map((name) => [name, summary(name)]),
    );
  }
  console.log(
    `Milliseconds after a keystroke, on the 621 cubic graphs: the median and the worst of ${KEYSTROKES}`,
  );
  console.table(table);
});
