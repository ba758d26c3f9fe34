// Times `hangman-lab test` on the Python example, as it is and with one line made wrong.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const RIGHT = readFileSync(new URL('../examples/hangman.py', import.meta.url), 'utf8');
const CHOICE = /self\.pattern = min.*/;
const TARGET_SECONDS = { right: 5, wrong: 10 };

const PROGRAMS = {
  right: RIGHT,
  'compares with the previous family': RIGHT.replace(
    CHOICE,
    'k = sorted(families); self.pattern = [b for a, b in zip(k[:1] + k, k) if a == b or len(families[b]) > len(families[a])][-1]',
  ),
  'never updates the maximum': RIGHT.replace(
    CHOICE,
    'k = sorted(families); self.pattern = [b for b in k if b == k[0] or len(families[b]) > len(families[k[0]])][-1]',
  ),
  'chooses between all hits and the miss': RIGHT.replace(
    CHOICE,
    'self.pattern = min(families, key=lambda k: (-len(families[k]) * (letter in k or 2 * len(families[k]) >= len(self.words)), k))',
  ),
  'breaks ties by a hash': RIGHT.replace(
    CHOICE,
    'self.pattern = max(set(families), key=lambda k: len(families[k]))',
  ),
  'keeps longer words': RIGHT.replace('== length', '>= length'),
};

const table = {};
for (const [name, source] of Object.entries(PROGRAMS)) {
  // The shell's clock also counts the processor time of the program under test.
  const command = [process.execPath, CLI, 'test', '--json', '--', 'python3', '-c', source];
  const { stdout, stderr } = spawnSync('bash', ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', '-', ...command], {
    encoding: 'utf8',
  });
  const { passed, games, counterexample } = JSON.parse(stdout);
  if (passed !== (name === 'right')) throw new Error(`The verdict on "${name}" is wrong.`);
  const [wall, user, system] = stderr.trim().split(' ').map(Number);
  table[name] = {
    games,
    words: counterexample?.words.length ?? '',
    'wall s': wall,
    'CPU s': Number((user + system).toFixed(1)),
    'target s': TARGET_SECONDS[passed ? 'right' : 'wrong'],
  };
}
console.table(table);
