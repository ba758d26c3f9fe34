// Times the Wordle solver on a word list, on the optimal setter's first replies, and on Theorem 2's dictionaries.
//   npm run bench -- wordle [WORDS] [--cap SECONDS]
// WORDS has one length. Without it, the bundled everyday words of five letters are used.
import { readFileSync } from 'node:fs';
import { max, median, range } from 'd3-array';
import {
  dominate,
  dominationDictionary,
  englishDictionary,
  formatWordsJson,
  randomRegularGraph,
  readWords,
  seededRandom,
  WordleSolver,
} from '../dist/index.js';
import { fileAndCap, timed, timedCommand } from './measure.js';

const BUDGETS = [5, 4];
const OPENINGS = 20;
const ORDERS = [20, 25, 30, 35];
const SEEDS = range(1, 6);

const { file, cap } = fileAndCap(120);
const watch = { timeLimit: cap };
const dictionary = file ? readWords(readFileSync(file, 'utf8')).dictionary : englishDictionary('everyday', 5);

const times = (runs) => ({
  'median CPU s': median(runs, (run) => run.seconds).toFixed(2),
  'worst CPU s': max(runs, (run) => run.seconds).toFixed(2),
});
const value = ({ lower, upper, exact }) => (exact ? lower : `${lower}–${upper}`);

console.log(`${dictionary.words.length} words. Each row is a run of the command, Node's start included.`);
const questions = [...BUDGETS.map((budget) => ['--within', `${budget}`]), [], ['--feasible-only']];
console.table(
  questions.map((flags) => {
    const args = ['wordle', 'solve', '-', '--time-limit', `${cap}`, ...flags];
    const { json, seconds, megabytes } = timedCommand(args, formatWordsJson(dictionary));
    return {
      question: flags.join(' ') || 'value',
      answer: 'wins' in json ? (json.wins ?? 'unknown') : value(json),
      'CPU s': seconds.toFixed(2),
      'peak MB': Math.round(megabytes),
    };
  }),
);

console.log(
  `The optimal setter's replies in ${OPENINGS} games, each with a new solver and feasible guesses.`,
);
const games = range(OPENINGS).map((i) => {
  const solver = new WordleSolver(dictionary);
  const opening = Math.floor((i * dictionary.words.length) / OPENINGS);
  const first = timed(() => solver.reply(opening, undefined, watch));
  return [first, timed(() => solver.reply(first.words[0], first.words, watch))];
});
console.table(
  ['first', 'second'].map((reply, turn) => {
    const runs = games.map((game) => game[turn]);
    return { reply, proved: runs.filter((run) => run.isHardest).length, ...times(runs) };
  }),
);

console.log(`Theorem 2 on ${SEEDS.length} random 4-regular graphs of each order.`);
console.table(
  ORDERS.map((vertices) => {
    const runs = SEEDS.map((seed) => {
      const graph = randomRegularGraph(vertices, 4, seededRandom(seed));
      const words = dominationDictionary(graph);
      const gamma = dominate(graph).upper;
      const run = timed(() => new WordleSolver(words).value(undefined, watch));
      if (run.upper < gamma || run.lower > gamma + 4)
        throw new Error(`γ = ${gamma}, but W is ${value(run)}.`);
      return { ...run, gamma };
    });
    return {
      vertices,
      γ: runs.map((run) => run.gamma).join(' '),
      W: runs.map(value).join(' '),
      ...times(runs),
    };
  }),
);
