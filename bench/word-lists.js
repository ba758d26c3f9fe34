// Times the word-list reader in each layout at two sizes, ten times apart.
import { range } from 'd3-array';
import { readWordList, seededRandom } from '../dist/index.js';
import { timed } from './measure.js';

const SIZES = [40_000, 400_000];
const LAYOUTS = {
  'one word a line': (words) => words.join('\n'),
  'one line, commas': (words) => words.join(', '),
  'CSV with counts': (words) => `word,count\n${words.map((word, i) => `${word},${i}`).join('\n')}`,
  JSON: (words) => JSON.stringify({ words }),
};

const random = seededRandom(1);
const letter = () => String.fromCharCode(97 + random() * 26);
const words = range(SIZES.at(-1)).map(() => Array.from({ length: 5 + random() * 10 }, letter).join(''));

for (const [name, format] of Object.entries(LAYOUTS)) {
  const texts = SIZES.map((size) => format(words.slice(0, size)));
  const times = texts.map((text) => timed(() => readWordList(text)).seconds.toFixed(2));
  console.log(`${name}: ${times.map((time, i) => `${SIZES[i]} words ${time} s`).join(', ')}`);
}
