// Whether --time-limit holds on large input, and the peak memory of dominate on large grids.
//   npm run bench -- limits [PATTERN] [--cap SECONDS]
// PATTERN chooses among the commands, and the cap is their time limit.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { edgesOf, randomRegularGraph, seededRandom } from '../dist/index.js';
import { fileAndCap, timedCommand } from './measure.js';

const { file: pattern = '', cap } = fileAndCap(2);
const folder = mkdtempSync(join(tmpdir(), 'limits-'));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

const lines = (rows) => rows.map((row) => row.join(' ')).join('\n');
const cubic = (order) => lines(edgesOf(randomRegularGraph(order, 3, seededRandom(1))));

const grid = (width, height) =>
  lines(
    range(1, width * height + 1).flatMap((v) => [
      ...(v % width > 0 ? [[v, v + 1]] : []),
      ...(v <= width * (height - 1) ? [[v, v + width]] : []),
    ]),
  );

function randomWords(count, lengthOf) {
  const random = seededRandom(1);
  const letter = () => String.fromCharCode(97 + random() * 26);
  return range(count)
    .map((i) => Array.from({ length: lengthOf(i) }, letter).join(''))
    .join('\n');
}

const GRAPH = ['20,000 vertices', () => cubic(20_000)];
const WORDS = ['100,000 words', () => randomWords(100_000, () => 6)];
const WORDLE = ['15,000 words', () => randomWords(15_000, () => 5)];

const SLOW = 'for (let i = 0; i < 3e5; i++);';
const encoding = saved('encoding.js', `export function encode(g) { ${SLOW} return g.edges; }`);
const setter = saved('setter.js', `export function keep(families) { ${SLOW} return families[0]; }`);
const machine = saved(
  'machine.txt',
  'type: turing\ninput: a b\nstart: q\naccept: yes\nq a -> q a R\nq b -> q b R\nq _ -> q a R\n',
);
const silent = saved('silent.js', 'for (;;);');

const RUNS = [
  ['solve -', ...WORDS],
  ['solve - --setter greedy', ...WORDS],
  ['solve - --setter greedy --certificate proof.json', ...WORDS],
  ['solve - --length all', '100,000 words of 20 lengths', () => randomWords(100_000, (i) => 3 + (i % 20))],
  ['explain -', ...WORDS],
  [`explain - --rule ${setter}`, ...WORDS],
  ['replay - --guesses e,t,a', ...WORDS],
  ['counterexample --gap 15 --from -', ...WORDS],
  [`counterexample --gap 5 --rule ${setter} --from -`, ...WORDS],
  ['wordle solve -', ...WORDLE],
  ['wordle solve - --within 4', ...WORDLE],
  ['dominate -', ...GRAPH],
  ['verify -', ...GRAPH],
  ['sweep - --order clockwise', ...GRAPH],
  [`sweep - --rule ${encoding}`, ...GRAPH],
  ['encodings -', ...GRAPH],
  ['encodings - --breaking', ...GRAPH],
  ['encodings - --breaking', '100 vertices', () => cubic(100)],
  [`language --machine ${machine} --length 19 --steps 10000000`, '524,288 strings', () => ''],
  [`test -- node ${silent}`, 'a program that never answers', () => ''],
];

const GRIDS = [
  ['dominate -', 'the 5 × 9,900 grid', () => grid(5, 9900), 60],
  ['dominate -', 'the 700 × 700 grid', () => grid(700, 700), 60],
];

console.log(
  '"wait" is by the clock, from the end of reading. The CPU seconds and peak MB are for the whole run.',
);
console.log(['limit', 'wait', 'CPU', 'MB', 'status', 'command'].join('\t'));
process.chdir(folder);
try {
  for (const [command, input, generate, limit = cap] of [...RUNS, ...GRIDS]) {
    const title = `${command}, on ${input}`;
    if (!new RegExp(pattern).test(title)) continue;
    const [own, program] = command.split(/ (?=-- )/).map((part) => part.split(' '));
    const run = timedCommand([...own, '--time-limit', `${limit}`], generate(), program);
    const figures = [
      limit,
      run.wait.toFixed(1),
      run.seconds.toFixed(1),
      run.megabytes.toFixed(0),
      run.status,
    ];
    console.log([...figures, title].join('\t'));
  }
} finally {
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
}
