// Installs the working tree into empty folders, from `npm pack` and from a git URL, and uses it as a user would.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { libraryExamples } from './library-example.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const scratch = mkdtempSync(join(tmpdir(), 'hangman-lab-'));
const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

async function tarball() {
  const output = await run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(scratch, output.trim().split('\n').at(-1));
}

/** A repository of its own, so that uncommitted changes are checked too. */
async function gitUrl() {
  const repository = join(scratch, 'repository.git');
  const git = (...args) => run('.', 'git', '--git-dir', repository, '--work-tree', '.', ...args);
  await run('.', 'git', 'init', '--bare', repository);
  await git('add', '--all');
  const tree = (await git('write-tree')).trim();
  const commit = await git(
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@localhost',
    'commit-tree',
    tree,
    '-m',
    'Check',
  );
  await git('update-ref', 'HEAD', commit.trim());
  return `git+${pathToFileURL(repository)}`;
}

async function checkSite(folder, command) {
  const server = spawn(command, ['serve', '--port', '0', '--json'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert.ok(line, 'serve ended without an address');
    const { url } = JSON.parse(line);
    const assets = (await (await fetch(url)).text()).match(/_app\/[^"]+\.js/g);
    assert.ok(assets, 'the page loads no script');
    for (const asset of assets) assert.equal((await fetch(url + asset)).status, 200, asset);
  } finally {
    server.kill();
  }
}

async function checkCommands(folder, command) {
  const json = async (...args) => JSON.parse(await run(folder, command, ...args, '--json'));
  writeFileSync(join(folder, 'petersen.g6'), 'IheA@GUAo\n');
  writeFileSync(join(folder, 'words.txt'), await run(folder, command, 'encode', 'petersen.g6'));
  assert.equal((await json('dominate', 'petersen.g6')).gamma, 3);
  assert.equal((await json('solve', 'words.txt')).misses, 2);
  // The same file runs in the command's sandbox and in Node.
  writeFileSync(
    join(folder, 'rule.mjs'),
    `import { arrange } from 'evil-hangman-lab/rules';
    export const encode = (graph) => arrange(graph.edges);`,
  );
  assert.equal((await json('sweep', 'petersen.g6', '--rule', 'rule.mjs')).rows[0].misses, 5);
  await run(folder, process.execPath, 'rule.mjs');
}

/** A program that passes only if the entry point has its types, and shares its code with the root. */
const entryCheck = (subpath) => ({
  code: `import * as root from 'evil-hangman-lab';
    import * as entry from 'evil-hangman-lab${subpath.slice(1)}';
    // If the types were lost and all became \`any\`, the expected error would not come.
    // @ts-expect-error
    export const misuse = () => entry.${subpath === './rules' ? 'arrange' : 'formatTikz'}('fun');
    const shared: unknown[] = Object.values(root);
    console.log(Object.values(entry).every((x) => shared.includes(x)));`,
  output: 'true\n',
});

async function checkLibrary(folder) {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const subpaths = Object.keys(exports).filter((subpath) => exports[subpath].types);
  const programs = [...libraryExamples(readFileSync('docs/library.md', 'utf8')), ...subpaths.map(entryCheck)];
  programs.forEach(({ code }, i) => writeFileSync(join(folder, `${i}.mts`), code));
  const files = programs.map((_, i) => `${i}.mts`);
  await run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', ...files);
  for (const [i, { output }] of programs.entries()) {
    assert.equal(await run(folder, process.execPath, `${i}.mjs`), output);
  }
}

async function checkInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  await run(folder, 'npm', 'install', '--prefix', folder, source);
  const command = join(folder, 'node_modules', '.bin', 'hangman-lab');
  await checkSite(folder, command);
  await checkCommands(folder, command);
  await checkLibrary(folder);
  console.log(`Installed from ${name}: the site, the command and the library work.`);
}

try {
  const url = await gitUrl();
  // Both must end before their folders are removed.
  const results = await Promise.allSettled([
    checkInstall('git', url),
    tarball().then((file) => checkInstall('tarball', file)),
  ]);
  for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
    console.error(reason);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
