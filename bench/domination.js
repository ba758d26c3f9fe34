// Times γ beside HiGHS and, when it is on PATH, CBC.
//   npm run bench -- domination [FILE] [--cap SECONDS]
// FILE is any graph file, or a table with tabs and the columns graph6 and gamma.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mean } from 'd3-array';
import { tsvParse } from 'd3-dsv';
import loadHighs from 'highs';
import which from 'which';
import { dominate, randomRegularGraph, readGraphs, seededRandom } from '../dist/index.js';
import { fileAndCap, timed } from './measure.js';

/** The geometric mean is over the graphs of up to this many vertices. */
const MEAN_ORDER = 120;

const { file, cap } = fileAndCap(60);

const cubic = (order, seed) => randomRegularGraph(order, 3, seededRandom(seed));

function instances() {
  if (!file) return [40, 60, 80, 100, 120, 150].map((order) => ({ graph: cubic(order, 1) }));
  const text = readFileSync(file, 'utf8');
  if (!/^(.*\t)?graph6\t/.test(text)) return readGraphs(text);
  return tsvParse(text, (row) => ({ ...readGraphs(row.graph6)[0], gamma: Number(row.gamma) || undefined }));
}

/** The usual integer programme, in LP format: a chosen vertex in every closed neighbourhood. */
function programme({ neighbours }) {
  const names = neighbours.map((_, v) => `x${v}`);
  const rows = neighbours.map((list, v) => ` c${v}: ${[v, ...list].map((u) => names[u]).join(' + ')} >= 1`);
  return [
    'Minimize',
    ` size: ${names.join('\n + ')}`,
    'Subject To',
    ...rows,
    'Binary',
    ...names,
    'End\n',
  ].join('\n');
}

function cbc(graph) {
  const folder = mkdtempSync(join(tmpdir(), 'domination-'));
  try {
    const model = join(folder, 'model.lp');
    writeFileSync(model, programme(graph));
    const log = execFileSync('cbc', [model, 'sec', `${cap}`, 'solve'], { encoding: 'utf8' });
    return {
      exact: log.includes('Optimal solution found'),
      upper: Math.round(log.match(/Objective value:\s+(\S+)/)?.[1]),
      // CBC prints hundredths.
      seconds: Math.max(0.01, log.match(/Total time \(CPU seconds\):\s+(\S+)/)[1]),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const solvers = { ours: (graph) => timed(() => dominate(graph, { timeLimit: cap })) };
if (which.sync('cbc', { nothrow: true })) solvers.CBC = cbc;
else console.log('CBC is not on PATH, so it is left out.');
const highs = await loadHighs();
solvers.HiGHS = (graph) => {
  const model = programme(graph);
  const { Status, ObjectiveValue, seconds } = timed(() => highs.solve(model, { time_limit: cap }));
  return { exact: Status === 'Optimal', upper: Math.round(ObjectiveValue), seconds };
};

// Compiling JavaScript and WebAssembly would otherwise be charged to the first graphs.
for (const solver of Object.values(solvers)) for (const seed of [2, 3, 4]) solver(cubic(70, seed));

console.log(`CPU seconds. ">" marks a run stopped by the cap of ${cap} s.`);
console.log(['vertices', 'degree', 'γ', ...Object.keys(solvers)].join('\t'));
const rows = instances().map(({ graph, gamma }) => {
  const runs = Object.fromEntries(Object.entries(solvers).map(([name, solver]) => [name, solver(graph)]));
  const { lower, upper, exact } = runs.ours;
  const proved = [gamma, ...Object.values(runs).map((run) => (run.exact ? run.upper : undefined))];
  if (proved.some((value) => value < lower || value > upper)) throw new Error(`γ differs: ${proved}`);
  const order = graph.labels.length;
  const times = Object.values(runs).map((run) => `${run.exact ? '' : '>'}${run.seconds.toPrecision(3)}`);
  const degree = mean(graph.neighbours, (list) => list.length);
  console.log([order, +degree.toFixed(1), exact ? upper : `${lower}–${upper}`, ...times].join('\t'));
  return { order, ...runs };
});

for (const name of Object.keys(solvers).slice(1)) {
  const compared = rows.filter((row) => row.order <= MEAN_ORDER && row.ours.exact);
  if (compared.length === 0) continue;
  const ratio = Math.exp(mean(compared, (row) => Math.log(row[name].seconds / row.ours.seconds)));
  const atLeast = compared.every((row) => row[name].exact) ? '' : 'at least ';
  console.log(
    `${name} takes ${atLeast}${ratio.toFixed(1)} times as long: the geometric mean over the ` +
      `${compared.length} graphs of up to ${MEAN_ORDER} vertices that ours solved.`,
  );
}
