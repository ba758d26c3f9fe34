// Holds the command and the library to what they gave before. The server and the library need `npm run build` first.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from './command.ts';

const ROOT = process.cwd();

const INPUTS = {
  'petersen.g6': 'IheA@GUAo\n',
  'cubic.g6': 'C~\nEFz_\nEUxo\n',
  'quartic.g6': 'D~{\nE]~o\n',
  'named.txt': 'north east\neast south\nsouth north\nsouth west\n',
  'lengths.txt': 'fun\nabbc\nabcb\nabcc\ndddd\neeee\n',
  'tied.txt': 'army\ndata\nfun\n',
  'grammar.txt': 'S -> aSb | bSa | ε\n',
  'machine.txt': 'input: a b\nseek b -> accept b S\nseek * -> seek * R\n',
};
const FORMATS = 'graph6 sparse6 dot graphml cytoscape dimacs pace edge-list adjacency-list matrix'.split(' ');

/** Each row is a command's arguments, alone or with its standard `input` and the file that it `writes`. */
const COMMANDS = {
  'hangman-lab': ['--help', '--version', 'help wordle', 'unknown'],
  serve: ['--help', '--port 0', '--port 0 --json'],
  reduce: [
    '--help',
    'named.txt --from dominating-set',
    'cubic.g6 --from dominating-set --graph 1 --json',
    { line: '- --from dominating-set', input: 'a b\nb b\n' },
    { line: '- --from hitting-set', input: 'a b c\na d\nb\n' },
    { line: '- --from hitting-set --json', input: 'New York, Oslo\nOslo\n' },
    { line: '- --from hitting-set', input: 'a b\n{}\n' },
    'named.txt --from vertex-cover',
    'named.txt --from vertex-cover --two-letters --json',
    'quartic.g6 --from vertex-cover --two-letters --graph 1',
    { line: '- --from sat', input: 'p cnf 2 2\n1 -2 0\n2 0\n%\n0\n' },
    { line: '- --from sat --json', input: '(a | !b) & b' },
    { line: '- --from sat --format dimacs', input: 'p cnf 2 1\n1 3 0\n' },
    { line: '- --from sat --two-letters', input: '' },
    'named.txt',
  ],
  encode: [
    '--help',
    'petersen.g6',
    'cubic.g6 --graph 2 --json',
    'named.txt',
    'cubic.g6 --graph 2 --order sorted --json',
    'petersen.g6 --order random --seed 4',
  ],
  encodings: [
    '--help',
    'cubic.g6 --graph 2 --json',
    'cubic.g6 --graph 1 --csv',
    'petersen.g6 --sample 20 --seed 3',
    'cubic.g6 --graph 2 --breaking --json',
    'petersen.g6 --breaking --json',
    'petersen.g6 --time-limit 0 --json',
    'named.txt',
  ],
  sweep: [
    '--help',
    '--order sorted',
    'cubic.g6 --order sorted --json',
    'cubic.g6 --vertex omitted --csv',
    'cubic.g6 --time-limit 0 --json',
    { line: 'cubic.g6 --rule -', input: readFileSync('tests/fixtures/rules/sorted.js', 'utf8') },
    { line: 'cubic.g6 --rule - --csv', input: readFileSync('tests/fixtures/rules/edges.js', 'utf8') },
    'quartic.g6',
  ],
  dominate: ['--help', 'petersen.g6 --time-limit 100', 'cubic.g6 --graph 3 --json', 'cubic.g6'],
  verify: ['--help', 'cubic.g6 --time-limit 100', { line: '- --json', input: INPUTS['cubic.g6'] }],
  convert: [
    '--help',
    ...FORMATS.map((format) => `named.txt --to ${format}`),
    'cubic.g6 --graph 2 --to edge-list --relabel --json',
  ],
  family: ['--help', '2', '3 --json', '0'],
  counterexample: [
    '--help',
    '--gap 1 --length 3',
    '--gap 1 --alphabet a-f --length 3 --ties fewest --seed 7 --time-limit 100 --json',
    '--gap 3 --from lengths.txt --length 4 --json',
    '--gap 2 --words 8 --count 2',
    '--gap 1 --words 4 --length 3 --json',
    '--gap 2 --words 4 --count 2 --json',
  ],
  explain: [
    '--help',
    'lengths.txt --length 4 --time-limit 100',
    'lengths.txt --length 4 --ties fewest --json',
    { line: '-', input: 'cdb\ncde\nddc\nbae\nadc\n' },
  ],
  solve: [
    '--help',
    { line: 'words.txt --certificate optimal.json', writes: 'optimal.json' },
    {
      line: 'words.txt --setter greedy --ties rightmost --certificate greedy.json --json',
      writes: 'greedy.json',
    },
    'lengths.txt --length 4 --time-limit 100 --json',
    'missing.txt',
  ],
  check: [
    '--help',
    'words.txt v1-optimal.json',
    'words.txt v1-greedy.json --json',
    'lengths.txt v1-optimal.json --length 4',
  ],
  replay: [
    '--help',
    'words.txt --guesses a,b,c --time-limit 100',
    'tied.txt --length 4 --guesses z,a --setter greedy --ties fewest --json',
  ],
  wordle: [
    '--help',
    'encode --help',
    'encode quartic.g6 --graph 2',
    'encode quartic.g6 --graph 1 --json',
    'solve --help',
    'solve words.txt --strategy --time-limit 100',
    'solve lengths.txt --length 4 --feasible-only --strategy --json',
    'solve words.txt --within 2',
  ],
  language: [
    '--help',
    '--regex [a-c]x|y* --length 2',
    '--grammar grammar.txt --length 4 --time-limit 100 --json',
    '--machine machine.txt --length 2 --steps 50',
  ],
  assignment: [
    '--help',
    { line: '--out suite', writes: 'suite' },
    { line: '--fair --length 3 --ties fewest --seed 2 --out suite.zip --json', writes: 'suite.zip' },
    '--fair --from words.txt --print pytest',
    '--fair --from words.txt --print junit',
    '--fair --course byu --class games.Evil --print junit',
    '--fair --course duke --print pytest',
    '--course duke --print junit',
    '--course texas --class 2fast',
    '--gradescope autograder.zip',
  ],
  diagnose: [
    '--help',
    { line: 'tied.txt - --length 4', input: 'z ----\na a---\n' },
    { line: 'tied.txt - --length 4 --ties rightmost --json', input: 'z ----\na a---\n' },
    { line: 'lengths.txt - --length 4', input: 'd dddd\n' },
  ],
};

const RELEASED_EXPORTS = `
  InputError WordleSolver adversarialFamily bucketsOf certify checkCertificate dictionaryOf dominate
  dominationDictionary edgesOf encodedDictionary englishDictionary explainGap familiesOf findCounterexample
  formatGraph6 formatWordsJson formatWordsText graphFromEdges greedyReply markingOf newGame play
  projectLanguage properEncoding randomRegularGraph readGraphs readWordList readWords seededRandom solve
  spell spellings`
  .trim()
  .split(/\s+/);

// The commands run in this folder, so that no output holds a temporary path.
let folder;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'recorded-'));
  cpSync('tests/fixtures/certificates', folder, { recursive: true });
  for (const [name, text] of Object.entries(INPUTS)) writeFileSync(join(folder, name), text);
  process.chdir(folder);
});

afterAll(() => {
  process.chdir(ROOT);
  rmSync(folder, { recursive: true });
});

/** A server never ends by itself, so it runs in a process of its own, which is stopped at its first output. */
const serve = (line) =>
  new Promise((done) => {
    const args = [join(ROOT, 'dist/cli.js'), ...line.split(' ')];
    const child = execFile(process.execPath, args, (_, stdout, stderr) =>
      done({
        status: child.killed ? 'still running' : child.exitCode,
        stdout: stdout.replace(/localhost:\d+/, 'localhost:PORT'),
        stderr,
      }),
    );
    child.stdout.once('data', () => child.kill());
  });

/** The names and texts of a file, or of the files in a folder or a zip. */
function filesIn(name) {
  const path = join(folder, name);
  if (name.endsWith('.zip')) {
    const files = Object.entries(unzipSync(readFileSync(path)));
    return files.map(([file, bytes]) => [`${name}/${file}`, strFromU8(bytes)]);
  }
  if (statSync(path).isFile()) return [[name.replaceAll(sep, '/'), readFileSync(path, 'utf8')]];
  return readdirSync(path)
    .sort()
    .flatMap((child) => filesIn(join(name, child)));
}

async function record(command, row) {
  const { line, input = '', writes } = typeof row === 'string' ? { line: row } : row;
  const args = command === 'hangman-lab' ? line : `${command} ${line}`;
  const { status, stdout, stderr } = await (args.includes('--port') ? serve(args) : run(args, input));
  const streams = Object.entries({ stdin: input, stdout, stderr }).filter(([, text]) => text !== '');
  return [
    `$ hangman-lab ${args}\n--- status: ${status}\n`,
    ...[...streams, ...(writes ? filesIn(writes) : [])].map(([name, text]) => `--- ${name}\n${text}`),
    '--- end\n',
  ].join('');
}

/** The long games take megabytes, so they are recorded by their digest. */
const withoutLongGames = (text) =>
  text.replace(
    /(?<="lists": ?\[)[^]*?(?=\]\s*\}\n--- )|(?<=GAMES = ("""|\{))[^]*?(?="""|\};)/g,
    (games) => `SHA-256 ${createHash('sha256').update(games).digest('hex')}`,
  );

test.each(Object.keys(COMMANDS))('%s gives its recorded output', async (command) => {
  const records = [];
  for (const row of COMMANDS[command]) records.push(await record(command, row));
  await expect(withoutLongGames(records.join('\n'))).toMatchFileSnapshot(
    `../fixtures/recorded/${command}.txt`,
  );
});

test('the library still exports every released name', async () => {
  const library = await import(pathToFileURL(join(ROOT, 'dist/index.js')).href);
  expect(RELEASED_EXPORTS.filter((name) => typeof library[name] !== 'function')).toEqual([]);
});
