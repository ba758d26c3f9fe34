// Times the command's sweeps, with Node's start and the shuffled orders, and the search for an encoding that breaks.
import { importSource, timed, timedCommand } from './measure.js';

const { CUBIC_CATALOGUE, ENCODING_EXAMPLES, findBreakingEncoding } = await importSource(
  'core/graph/catalogue',
  'core/reductions/dominating-set/breaking',
  'core/rules/encodings/examples',
);

const TARGET_SECONDS = { cubic: 2, connected: 10 };

function timeSweep(name, source, graphClass) {
  const { json, seconds } = timedCommand(['sweep', '--rule', '-', '--class', graphClass], source);
  const target = TARGET_SECONDS[graphClass];
  console.log(
    `${name}: fails on ${json.failures} of ${json.graphs}, ${json.shuffles} shuffles, ${seconds.toFixed(2)} s (target ${target} s)`,
  );
  if (seconds > target) process.exitCode = 1;
}

for (const { name, source } of ENCODING_EXAMPLES) {
  timeSweep(name, source, 'cubic');
  // Without arrange, words of neighbours have one length only on regular graphs.
  if (source.includes('arrange')) timeSweep(name, source, 'connected');
}

for (const { name, drawing } of CUBIC_CATALOGUE) {
  const { outcome, clashes, isFewest, seconds } = timed(() =>
    findBreakingEncoding(drawing.graph, { timeLimit: 5 }),
  );
  const found = `${isFewest ? '' : 'at most '}${clashes} clashes`;
  console.log(`Breaking ${name}: ${outcome === 'found' ? found : outcome}, ${seconds.toFixed(2)} s`);
}
