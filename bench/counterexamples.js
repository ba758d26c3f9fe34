// Times the search for each of several gaps over many seeds. Run `npm run build` first.
// `node bench/counterexamples.js [WORDS]` searches a word list in place of the bundled one.
import { readFileSync } from 'node:fs';
import { extent, max, median, range } from 'd3-array';
import { englishDictionary, findCounterexample, readWordList } from '../dist/index.js';
import { timed } from './measure.js';

const SEEDS = range(1, 21);
const CASES = [
  ...[4, 5].flatMap((length) => [1, 2, 3].map((gap) => ({ length, gap, seconds: 5 }))),
  ...[5, 7].map((gap) => ({ length: 4, gap, seconds: 60 })),
];

const [file] = process.argv.slice(2);
const list = file && readWordList(readFileSync(file, 'utf8'));

const rows = CASES.map(({ length, gap, seconds }) => {
  const source = list ? list.byLength.get(length) : englishDictionary('full', length);
  const runs = SEEDS.map((seed) =>
    timed(() => findCounterexample({ gap, source, seed }, { timeLimit: seconds })),
  );
  const figure = (statistic) => statistic(runs, (run) => run.seconds).toFixed(2);
  return {
    length,
    gap,
    'limit s': seconds,
    found: `${runs.filter(({ dictionary }) => dictionary).length} of ${runs.length}`,
    'median CPU s': figure(median),
    'worst CPU s': figure(max),
    words: [...new Set(extent(runs, ({ dictionary }) => dictionary?.words.length))].join(' to '),
  };
});
console.table(rows);
