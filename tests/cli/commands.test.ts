import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { COURSE_IDS } from '../../src/lib/core/assignment/courses/courses.ts';
import { formatEdgeList } from '../../src/lib/core/graph/formats/edge-list.ts';
import { formatGraph6 } from '../../src/lib/core/graph/formats/graph6.ts';
import { MAX_FILE_BYTES } from '../../src/lib/core/limits.ts';
import values from '../fixtures/values.json';
import { chordedCycle, cubicGraphs } from '../core/instances.ts';
import { bruteWordle } from '../core/wordle/brute-force.ts';
import { json, run } from './command.ts';

const PETERSEN = 'IheA@GUAo';
const folder = mkdtempSync(join(tmpdir(), 'commands-'));

afterAll(() => rmSync(folder, { recursive: true }));

test('encode feeds solve, which agrees with dominate', async () => {
  const encoding = await json('encode -', PETERSEN);
  expect([encoding.vertices.join(''), encoding.edges.length]).toEqual(['abcdefghij', 15]);
  for (const p of [0, 1, 2, 3])
    expect(encoding.words.map((word) => word[p]).sort()).toEqual(encoding.vertices);
  expect(await json('solve -', JSON.stringify(encoding))).toMatchObject({
    wordCount: 10,
    misses: 2,
    exact: true,
    lower: 2,
    upper: 2,
  });
  expect(await json('dominate -', PETERSEN)).toMatchObject({ gamma: 3, exact: true, set: { length: 3 } });
});

test('the text of encode feeds solve, whatever the labels', async () => {
  expect((await run('encode -', PETERSEN)).stdout).toMatch(/^([a-j]{4}\n){10}$/);
  const { stdout } = await run('encode -', 'a A\na 12\na Zoë\nA 12\nA Zoë\n12 Zoë');
  expect(await json('solve -', stdout)).toMatchObject({ wordCount: 4, misses: 0 });
});

test('an oversized file is refused', async () => {
  const file = `${folder}/large.txt`;
  writeFileSync(file, '');
  truncateSync(file, MAX_FILE_BYTES + 1);
  expect(await run(`solve ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('limit') });
});

test('encode takes 100,000 vertices', async () => {
  const { words } = await json('encode -', formatEdgeList(chordedCycle(100_000)));
  for (const p of [0, 1, 2, 3]) expect(new Set(words.map((word) => word[p])).size).toBe(100_000);
});

test('Theorem 2 holds on every connected cubic graph up to 16 vertices', async () => {
  const graphs = cubicGraphs();
  const { counts, ...totals } = await json('verify -', graphs.map(formatGraph6).join('\n'));
  expect(totals).toMatchObject({ graphs: 4681, failures: 0, unchecked: 0 });
  for (const { vertices, gamma, graphs } of counts) {
    expect(graphs).toBe(values.connectedCubicGraphsByOrderAndGamma[vertices][gamma]);
  }
});

test('family feeds solve, as JSON or as text', async () => {
  expect(await json('family 30')).toMatchObject({ words: { length: 61 }, greedy: 0, optimal: 30 });
  const text = (await run('family 30')).stdout;
  expect((await run('solve -', text)).stdout).toContain('W = 30');
  expect((await json('solve - --setter greedy --ties any', text)).misses).toBe(0);
});

describe('certificates', () => {
  const words = 'abbc abcb abcc dddd eeee';

  test('check accepts what solve writes, and only for those words', async () => {
    const file = `${folder}/optimal.json`;
    expect(await json(`solve - --length 4 --certificate ${file}`, `${words} fun`)).toMatchObject({
      misses: 2,
      certificate: file,
    });
    expect(await json(`check - ${file}`, words)).toEqual({ valid: true, misses: 2, setter: 'optimal' });
    expect(await json(`check - ${file}`, `${words} ffff`, 1)).toMatchObject({ valid: false, misses: null });
  });

  test('check names a greedy setter', async () => {
    const file = `${folder}/greedy.json`;
    await json(`solve - --setter greedy --certificate ${file}`, words);
    expect((await run(`check - ${file}`, words)).stdout).toContain(
      'W = 0 against greedy (ties: alphabetical)',
    );
  });

  test('nothing is written when time runs out', async () => {
    const file = `${folder}/late.json`;
    const { stdout } = await run('encode - --json', formatEdgeList(chordedCycle(400)));
    expect(await json(`solve - --time-limit 0 --certificate ${file}`, stdout, 3)).toMatchObject({
      certificate: null,
    });
    expect(() => readFileSync(file)).toThrow('ENOENT');
  });

  test.each([
    'solve - --certificate',
    'assignment --from - --out',
    `assignment --from - --course ${COURSE_IDS[0]} --gradescope`,
  ])('%s refuses a name that is taken, before it reads any words', async (line) => {
    const file = `${folder}/taken.zip`;
    writeFileSync(file, 'my work');
    expect(await run(`${line} ${file}`, words)).toEqual({
      status: 2,
      stdout: '',
      stderr: `error: Cannot write ${file}. It exists already: give a new name.\n`,
    });
    expect(readFileSync(file, 'utf8')).toBe('my work');
  });
});

describe('replay', () => {
  const words = 'abbc abcb abcc dddd eeee';

  test('the setters part on the first guess', async () => {
    expect((await json('replay - --guesses a --setter greedy', words)).turns).toEqual([
      { guess: 'a', pattern: ['a', null, null, null], miss: false, remaining: 3 },
    ]);
    expect((await json('replay - --guesses a', words)).turns).toEqual([
      { guess: 'a', pattern: [null, null, null, null], miss: true, remaining: 2 },
    ]);
  });

  test('a letter in no word misses once, and case does not matter', async () => {
    const { turns, misses } = await json('replay - --guesses z,Z,A,d,e,q', words);
    expect(turns.map((turn) => turn.miss)).toEqual([true, false, true, true, false, true]);
    expect(misses).toBe(3);
  });

  test('follows the tie rule', async () => {
    expect(
      (await run('replay - --guesses e --setter greedy --ties rightmost', 'else been')).stdout,
    ).toContain('e--e');
  });
});

test('a time limit gives status 3 and bounds, never a value', async () => {
  const graph = formatEdgeList(chordedCycle(400));
  const words = (await run('encode - --json', graph)).stdout;
  expect(await json('dominate - --time-limit 0', graph, 3)).toMatchObject({ gamma: null, exact: false });
  expect(await json('solve - --time-limit 0', words, 3)).toMatchObject({ misses: null, exact: false });
  expect(await json('verify - --time-limit 0', graph, 3)).toMatchObject({ graphs: 0, unchecked: 1 });
  expect((await json('replay - --guesses 1,2 --time-limit 0', words, 3)).turns).toEqual([]);
  expect((await run('solve - --time-limit 0', words)).stdout).toMatch(/^\d+ ≤ W ≤ \d+/);
});

test.each([
  ['encode -', 'a b', 'not 3-regular'],
  ['encode -', 'C~\nC~', '2 graphs'],
  ['verify -', 'C~\nDQc', 'Graph 2: The graph is not 3-regular'],
  ['dominate missing.g6', '', 'no such file'],
  ['solve -', Buffer.from('café', 'latin1'), 'UTF-8'],
  ['solve -', '1 2 3 4\n2 1 4 3', 'as JSON'],
  ['solve -', 'fun form', '--length'],
  ['solve - --time-limit soon', 'fun', 'seconds'],
  ['replay - --guesses fu', 'fun', 'commas'],
  ['replay - --guesses f --ties any', 'fun', 'alphabetical, fewest, rightmost'],
  ['solve - --length all --certificate proof.json', 'fun', 'one length'],
  ['solve - --certificate tests', 'fun', 'exists already'],
  ['solve - --certificate -', 'fun', 'Name a file'],
  ['check - -', 'fun', 'Only one'],
  ['check - package.json', 'fun', 'no certificate'],
  ['family 0', '', 'from 1 to'],
  ['serve --port 70000', '', 'from 0 to 65535'],
  ['juggle', '', 'unknown command'],
])('%s is bad input', async (line, input, cause) => {
  const { status, stdout, stderr } = await run(line, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a run does not keep the options or the status of the one before', async () => {
  await json('solve - --setter greedy', 'form from quiz');
  await json('counterexample --gap 2 --from -', 'form from quiz', 1);
  expect(await run('solve -', 'form from quiz')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^W = 1/),
  });
});

test('help is not an error', async () => {
  expect(await run('solve --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--ties') });
});

describe('counterexample and explain', () => {
  test('what is found feeds solve and explain, as text and as JSON', async () => {
    const found = await json('counterexample --gap 2 --length 5 --seed 3');
    expect(found.optimal - found.greedy).toBeGreaterThanOrEqual(2);
    const { stdout } = await run('counterexample --gap 2 --length 5 --seed 3');
    expect(stdout).toBe(found.words.map((word) => `${word.join('')}\n`).join(''));
    expect(await json('solve -', stdout)).toMatchObject({ misses: found.optimal });
    expect(await json('explain -', JSON.stringify(found))).toMatchObject({ greedy: found.greedy });
  });

  test('each line of a class set is a dictionary that other commands read', async () => {
    const line = 'counterexample --gap 2 --words 12 --count 3';
    const [{ dictionaries }, { stdout }] = [await json(line), await run(line)];
    const lines = stdout.trimEnd().split('\n');
    expect(lines).toEqual(dictionaries.map(({ words }) => words.map((word) => word.join('')).join(' ')));
    expect(dictionaries.map(({ words }) => words.length)).toEqual([12, 12, 12]);
    expect(await json('explain -', lines[2])).toMatchObject({ gap: 2, greedy: dictionaries[2].greedy });
  });

  test('an alphabet may be typed with commas and capitals', async () => {
    const { words } = await json('counterexample --gap 1 --alphabet X,Y,z --length 3 --ties rightmost');
    expect(words.map((word) => word.join('')).join(' ')).toMatch(/^[xyz]{3}( [xyz]{3})+$/);
  });

  test('the status tells none exists from gave up, and neither prints words', async () => {
    const none = await json('counterexample --gap 2 --from -', 'form from quiz', 1);
    expect(none).toMatchObject({ outcome: 'impossible', words: null });
    const late = await run('counterexample --gap 5 --time-limit 0');
    expect(late).toMatchObject({ status: 3, stdout: '', stderr: expect.stringContaining('gave up') });
  });

  test.each([
    ['--gap 0', 'at least 1'],
    ['--gap 1 --alphabet 012', 'not a letter'],
    ['--gap 1 --alphabet abc --from -', 'cannot be used with'],
    ['--gap 1 --length 40', 'no words of 40 letters'],
  ])('%s is refused', async (flags, cause) => {
    const result = await run(`counterexample ${flags}`);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test('explain gives both families at the first wrong reply', async () => {
    expect(await json('explain -', 'form from quiz')).toMatchObject({
      gap: 1,
      mistake: {
        turn: 1,
        guess: 'f',
        kept: { pattern: ['f', null, null, null], miss: false, value: 0, words: [[...'form'], [...'from']] },
        best: { pattern: [null, null, null, null], miss: true, value: 1, words: [[...'quiz']] },
      },
    });
  });
});

describe('assignment and diagnose', () => {
  test('an exported case grades a transcript, with a status for each outcome', async () => {
    const out = `${folder}/suite`;
    const { cases } = await json(`assignment --fair --ties fewest --out ${out}`);
    expect(cases.map(({ name }) => name)).toEqual(['by-count', 'by-last', 'charges-hits', 'no-narrowing']);
    const diagnose = `diagnose ${out}/charges-hits/dictionary.txt -`;
    const [turn] = cases[2].turns;
    expect(await json(diagnose, JSON.stringify([turn]))).toMatchObject({
      follows: true,
      missesChecked: true,
      departure: null,
    });
    expect((await json(diagnose, JSON.stringify([{ ...turn, misses: 1 }]), 1)).departure).toMatchObject({
      turn: 1,
      cause: 'misses',
      expected: turn.pattern,
      suspects: [{ fault: 'charges-hits', turns: 1 }],
    });
    expect(await run(diagnose, '\ne --')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Line 2'),
    });
    expect(await run(`assignment --fair --out ${out}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exists already'),
    });
  });

  test('what replay prints follows its own rule and no other', async () => {
    const words = `${folder}/army.txt`;
    writeFileSync(words, 'army\ndata\n');
    const { stdout } = await run(`replay ${words} --guesses z,a --setter greedy --ties fewest`);
    expect(await json(`diagnose ${words} - --ties fewest`, stdout)).toMatchObject({
      turnCount: 2,
      follows: true,
    });
    expect((await json(`diagnose ${words} -`, stdout, 1)).departure).toMatchObject({ turn: 2, cause: 'tie' });
  });

  test('a case that is not found fails the run', async () => {
    expect((await json('assignment --fair --from -', 'cat cot', 1)).missing).toContain('by-count');
  });
});

describe('language', () => {
  const SEEKER = 'input: a b\nseek b -> accept b S\nseek * -> seek * R';

  test('lists words that feed solve', async () => {
    const { words } = await json('language --grammar - --length 4', 'S -> aSb | bSa | ε');
    expect(words.map((word) => word.join(''))).toEqual(['aabb', 'abab', 'baba', 'bbaa']);
    const { stdout } = await run('language --regex [A-C]1 --length 2');
    expect(await json('solve -', stdout)).toMatchObject({ wordCount: 3, misses: 2 });
  });

  test('a Turing machine past its budget is unknown, and a bounded one is decided', async () => {
    const line = 'language --machine - --length 1 --steps 50';
    expect(await json(line, SEEKER, 3)).toEqual({
      words: [['b']],
      exact: false,
      unknownCount: 1,
      unknown: [['a']],
    });
    expect(await json(line, `type: bounded\n${SEEKER}`)).toMatchObject({ words: [['b']], exact: true });
  });

  test.each([
    ['--regex abc --length 2', 1, 'nearest length with words is 3'],
    ['--regex [a-z]* --length 9', 2, 'more than 100,000 words'],
    ['--regex a( --length 1', 2, 'Line 1, column 2'],
    ['--length 1', 2, '--regex, --grammar or --machine'],
    ['--regex a --grammar - --length 1', 2, 'cannot be used with'],
  ])('%s', async (flags, status, cause) => {
    expect(await run(`language ${flags}`)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('wordle', () => {
  const RHYMES = 'bat cat hat mat bch';
  const K5 = 'D~{';
  const manyWords = Array.from({ length: 1000 }, (_, i) =>
    (i + 1000).toString(26).replace(/\d/g, (d) => 'qrstuvwxyz'[d]),
  );

  test('encode feeds solve, as text and as JSON', async () => {
    const encoding = await json('wordle encode -', K5);
    expect(encoding.words.map((word) => word.toSorted().join(''))).toEqual([
      ...Array(5).fill('abcde'),
      ...[...'abcde'].map((letter) => letter.repeat(5)),
    ]);
    const solution = await json('wordle solve -', JSON.stringify(encoding));
    expect(solution).toMatchObject({ wordCount: 10, exact: true, guesses: bruteWordle(encoding)() });
    expect(await json('wordle solve -', (await run('wordle encode -', K5)).stdout)).toEqual(solution);
  });

  test('--within gives only its verdict, and either verdict is a success', async () => {
    expect(await json('wordle solve - --within 2', RHYMES)).toEqual({ wins: true });
    expect(await json('wordle solve - --within 1', RHYMES)).toEqual({ wins: false });
  });

  test('--feasible-only can cost guesses', async () => {
    // Theorem 1's dictionary for the sets {1}, {2, 5} and {3, 4}, with y and n for 1 and 0.
    const words = 'ynnnnn nynnyn nnyynn yaaaaa bybbbb ccyccc dddydd eeeeye';
    expect((await json('wordle solve -', words)).guesses).toBe(3);
    expect((await json('wordle solve - --feasible-only', words)).guesses).toBe(4);
  });

  test('--strategy prints the tree', async () => {
    expect((await run('wordle solve - --length 3 --strategy', `${RHYMES} other`)).stdout).toContain(
      'bch  (5 words left)\n  G-- bat\n  -Y- cat\n  --Y hat\n  --- mat\n',
    );
    expect((await json('wordle solve - --within 2 --strategy', 'ab ba')).strategy).toEqual({
      guess: ['a', 'b'],
      branches: [{ marking: 'YY', guess: ['b', 'a'], branches: [] }],
    });
  });

  test('out of time, it prints no value and no verdict', async () => {
    const input = manyWords.join('\n');
    expect(await json('wordle solve - --time-limit 0', input, 3)).toMatchObject({
      guesses: null,
      exact: false,
    });
    expect(await json('wordle solve - --time-limit 0 --within 5', input, 3)).toEqual({ wins: null });
  });

  test.each([
    ['wordle', '', 'Usage'],
    ['wordle encode -', PETERSEN, '4-regular'],
    ['wordle solve - --within 0', RHYMES, 'at least 1'],
    ['wordle solve -', 'bat bath', '--length'],
  ])('%s is bad input', async (line, input, cause) => {
    expect(await run(line, input)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('limits that hold', () => {
  const loneSymbols = (length) => JSON.stringify({ words: Array.from({ length }, (_, i) => [i]) });

  test('explain keeps its values when time runs out among the turns', async () => {
    const result = await json('explain - --time-limit 0', loneSymbols(2000), 3);
    expect(result).toMatchObject({ guesses: null, bounds: { optimal: { upper: 1999 } } });
  });

  test('a Wordle strategy that is too long leaves its bounds', async () => {
    const result = await json('wordle solve - --strategy --time-limit 0', loneSymbols(600), 3);
    expect(result).toMatchObject({ strategy: null, upper: 600 });
  });

  test('a certificate may hold any JSON as its version', async () => {
    writeFileSync(folder + '/odd.json', '{"format":"evil-hangman-certificate","version":{"toString":1}}');
    expect((await json('check - ' + folder + '/odd.json', 'fun', 1)).reason).toMatch('damaged');
  });
});
