// Time and peak memory of the commands, each at two sizes ten times apart.
//   npm run bench -- growth [WORDS]
import { readFileSync } from 'node:fs';
import { greatest, range, shuffler } from 'd3-array';
import {
  edgesOf,
  englishDictionary,
  formatGraph6,
  randomRegularGraph,
  readWordList,
  seededRandom,
  spellings,
} from '../dist/index.js';
import { timedCommand } from './measure.js';

const TIME_LIMIT = '20';

const [file] = process.argv.slice(2);
const dictionary = file
  ? greatest(readWordList(readFileSync(file, 'utf8')).byLength.values(), ({ words }) => words.length)
  : englishDictionary('full', 8);
const english = shuffler(seededRandom(1))(spellings(dictionary));

const cubic = (order, seed = 1) => randomRegularGraph(order, 3, seededRandom(seed));
const edgeList = (order) =>
  edgesOf(cubic(order))
    .map(([u, v]) => `v${u} v${v}\n`)
    .join('');
const graphStream = (count) =>
  range(count)
    .map((seed) => formatGraph6(cubic(16, seed)))
    .join('\n');
const someEnglish = (count) => JSON.stringify({ words: english.slice(0, count) });
const encoding = (order) => JSON.stringify(timedCommand(['encode', '-'], edgeList(order)).json);

function randomWords(count) {
  const random = seededRandom(1);
  const letter = () => String.fromCharCode(97 + random() * 26);
  return range(count)
    .map(() => Array.from({ length: 10 }, letter).join(''))
    .join('\n');
}

const RUNS = [
  ['solve', `words of length ${english[0].length}`, english.length, someEnglish],
  ['solve --setter greedy', `words of length ${english[0].length}`, english.length, someEnglish],
  ['solve', 'words of an encoded cubic graph', 160, encoding],
  ['replay --setter greedy --guesses e,t,a', 'random words', 400_000, randomWords],
  ['dominate', 'vertices', 160, edgeList],
  ['dominate', 'vertices', 16_000, edgeList],
  ['encode', 'vertices', 100_000, edgeList],
  ['verify', 'graphs of 16 vertices', 5000, graphStream],
];

console.log(`CPU seconds and peak MB, Node's start included. ">" marks a search stopped at ${TIME_LIMIT} s.`);
const rows = RUNS.map(([command, input, size, generate]) => {
  const args = [...command.split(' '), '-', ...(command === 'encode' ? [] : ['--time-limit', TIME_LIMIT])];
  const sizes = [Math.ceil(size / 10), size];
  const runs = sizes.map((each) => timedCommand(args, generate(each)));
  const seconds = runs.map(({ json, seconds }) => `${json.exact === false ? '>' : ''}${seconds.toFixed(2)}`);
  const megabytes = runs.map((run) => run.megabytes.toFixed(0));
  return {
    command,
    input: `${sizes.join(' → ')} ${input}`,
    seconds: seconds.join(' → '),
    MB: megabytes.join(' → '),
  };
});
console.table(rows);
