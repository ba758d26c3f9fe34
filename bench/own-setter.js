// Times the whole command as it finds a gap of 2 for each example setter, in the sandbox. Run `npm run build` first.
import { max, median, range } from 'd3-array';
import { importSource, timedCommand } from './measure.js';

const SEEDS = range(1, 11);
const TARGET_SECONDS = 5;

const { SETTER_EXAMPLES } = await importSource('core/rules/setters/examples');
const rows = SETTER_EXAMPLES.map(({ name, source }) => {
  const runs = SEEDS.map((seed) =>
    timedCommand(['counterexample', '--rule', '-', '--gap', '2', '--seed', `${seed}`], source),
  );
  const found = runs.filter(({ json }) => json.outcome === 'found');
  if (found.length < runs.length || max(runs, (run) => run.seconds) > TARGET_SECONDS) process.exitCode = 1;
  return {
    setter: name,
    'target s': TARGET_SECONDS,
    found: `${found.length} of ${runs.length}`,
    'median CPU s': median(runs, (run) => run.seconds).toFixed(2),
    'worst CPU s': max(runs, (run) => run.seconds).toFixed(2),
    'most words': max(found, ({ json }) => json.words.length),
  };
});
console.table(rows);
