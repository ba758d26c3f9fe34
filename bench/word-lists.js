// Times the word-list reader on lists of doubling size, in each layout. Run `npm run build` first.
import { range } from 'd3-array';
import { readWordList, seededRandom } from '../dist/index.js';

const SIZES = [100_000, 200_000, 400_000];
const LAYOUTS = {
  'one word a line': (words) => words.join('\n'),
  'one line, commas': (words) => words.join(', '),
  'CSV with counts': (words) => `word,count\n${words.map((word, i) => `${word},${i}`).join('\n')}`,
  JSON: (words) => JSON.stringify({ words }),
};

const random = seededRandom(1);
const letter = () => String.fromCharCode(97 + random() * 26);
const words = range(SIZES.at(-1)).map(() => Array.from({ length: 5 + random() * 10 }, letter).join(''));

/** Processor time, which other programs disturb less than they do the clock. */
function seconds(text) {
  const start = process.cpuUsage();
  readWordList(text);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for (const [name, format] of Object.entries(LAYOUTS)) {
  const texts = SIZES.map((size) => format(words.slice(0, size)));
  const times = texts.map((text) => seconds(text).toFixed(2));
  console.log(`${name}: ${times.map((time, i) => `${SIZES[i]} words ${time} s`).join(', ')}`);
}
