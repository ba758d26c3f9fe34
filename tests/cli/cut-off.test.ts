/** A command that is cut off at any step of its search still prints what is true. Steps are counted, and not timed. */
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { interruptAfter } from '../../src/cli/cut-off.ts';
import { Clock, setCutOff, withinSeconds } from '../../src/lib/core/clock.ts';
import { formatGraph6, parseGraph6 } from '../../src/lib/core/graph/formats/graph6.ts';
import { undominated } from '../../src/lib/core/graph/graph.ts';
import { InputError } from '../../src/lib/core/input-error.ts';
import { ruleGraph } from '../../src/lib/core/rules/rule-graph.ts';
import { withEncodingRule } from '../../src/lib/core/rules/sandbox.ts';
import { chordedCycle } from '../core/instances.ts';
import { json, run } from './command.ts';

const PETERSEN = 'IheA@GUAo';
const WORDS = 'abbc abcb abcc dddd eeee ffgh hgfa bead';
const folder = mkdtempSync(join(tmpdir(), 'cut-off-'));

afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  setCutOff(undefined);
  vi.restoreAllMocks();
});

/** Runs a line, and cuts off its search at that step, or before it begins at step 0. */
async function cutAt(step, line, input) {
  const cut = new Error('Cut off.');
  let steps = 0;
  vi.spyOn(Clock.prototype, 'isUpAfter').mockImplementation(() => {
    if (++steps === step) throw cut;
    return false;
  });
  setCutOff((_, work) => {
    try {
      if (step > 0) work();
    } catch (error) {
      if (error !== cut) throw error;
    }
  });
  const { status, stdout } = await run(`${line} --time-limit 1000 --json`, input);
  return { status, steps, document: JSON.parse(stdout) };
}

function expectWithin({ lower, upper }, value) {
  expect(lower).toBeLessThanOrEqual(value);
  expect(upper).toBeGreaterThanOrEqual(value);
}

const graph = chordedCycle(40);

/** Each line with its input, and what must hold between a result that was cut off and the whole one. */
const CASES = [
  ['solve -', WORDS, (cut, whole) => expectWithin(cut, whole.misses)],
  ['solve - --setter greedy', WORDS, (cut, whole) => expectWithin(cut, whole.misses)],
  [
    'dominate -',
    formatGraph6(graph),
    (cut, whole) => {
      expectWithin(cut, whole.gamma);
      expect(cut.set).toHaveLength(cut.upper);
      const set = cut.set.map((label) => Number(label) - 1);
      expect(undominated(graph, set)).toEqual([]);
    },
  ],
  [
    'verify -',
    `${PETERSEN}\n${PETERSEN}`,
    ({ graphs, unchecked, failures, unfinished }) => {
      expect([graphs + unchecked, failures]).toEqual([2, 0]);
      if (!unfinished) return;
      expect(unfinished.graph).toBe(graphs + 1);
      expectWithin(unfinished.gamma, 3);
      expectWithin(unfinished.misses, 2);
    },
  ],
  [
    'sweep - --order sorted --vertex sorted',
    `C~\n${PETERSEN}\n${PETERSEN}`,
    (cut, whole) => {
      expect(cut.rows).toEqual(whole.rows.slice(0, cut.graphs));
      expect(cut.graphs + cut.unchecked).toBe(3);
      expect(cut.failures).toBe(cut.rows.filter(({ misses, claimed }) => misses !== claimed).length);
      expect(cut.fits).toEqual([]);
    },
  ],
  ['encodings - --sample 20', PETERSEN, (cut) => expect(cut.counted).toBeLessThan(20)],
  ['encodings - --breaking', 'E{Sw', (cut) => expect(cut.outcome === 'unknown' || !cut.fewest).toBe(true)],
  [
    'explain -',
    WORDS,
    (cut, whole) => {
      expectWithin(cut.bounds.greedy, whole.greedy);
      expectWithin(cut.bounds.optimal, whole.optimal);
      expect(cut.turns).toBeNull();
    },
  ],
  [
    'replay - --guesses a,d,e',
    WORDS,
    (cut, whole) => {
      expect(cut.turns).toEqual(whole.turns.slice(0, cut.turns.length));
      expect(cut.unfinished.upper + cut.misses).toBeGreaterThanOrEqual(whole.misses);
    },
  ],
  [
    'counterexample --gap 1 --count 3 --alphabet a-f --length 3',
    '',
    (cut, whole) => {
      expect(cut.outcome).toBe('gave up');
      expect(cut.dictionaries).toEqual(whole.dictionaries.slice(0, cut.dictionaries.length));
    },
  ],
  ['wordle solve -', 'bill fill hill pill mill dumb', (cut, whole) => expectWithin(cut, whole.guesses)],
  [
    'wordle solve - --within 3',
    'bill fill hill pill mill bump',
    (cut) => expect(cut).toEqual({ wins: null }),
  ],
  ['language --length 3 --regex (a|b)*', '', (cut) => expect(cut).toMatchObject({ words: [], exact: false })],
];

test.each(CASES)('%s', async (line, input, expectTrue) => {
  const whole = await cutAt(Infinity, line, input);
  expect(whole.status).toBeLessThan(2);
  for (const share of [0, 0.1, 0.5, 0.9]) {
    const step = Math.ceil(share * whole.steps);
    const { status, document } = await cutAt(step, line, input);
    // The last steps may come after the bounds have met.
    if (step === 0 || status !== 0) expect(status, `at step ${step}`).toBe(3);
    expectTrue(document, whole.document);
  }
});

test('a certificate that is cut off is not written', async () => {
  setCutOff(() => {});
  const result = await json(
    `solve - --time-limit 1000 --certificate ${join(folder, 'proof.json')}`,
    WORDS,
    3,
  );
  expect(result).toMatchObject({ misses: null, certificate: null });
  expect(readdirSync(folder)).toEqual([]);
});

test("the limit covers building a course's program", async () => {
  const result = await json(`test --course duke ${folder} --time-limit 0`, '', 3);
  expect(result).toMatchObject({ passed: null, games: 0 });
});

describe('interrupting', () => {
  function forever(work = () => {}) {
    for (;;) work();
  }

  test('ends code that never reads the clock, and puts back the limits around it', () => {
    setCutOff((_, work) => interruptAfter(0.01, work));
    expect(new Clock(0).enforce(() => withinSeconds(0, forever))).toBeUndefined();
    expect(new Clock().secondsLeft).toBe(Infinity);
  });

  test('is for the outermost search alone, and only if that has a limit', () => {
    const cutOff = vi.fn((_, work) => work());
    setCutOff(cutOff);
    const inner = () => new Clock(100).enforce(() => 7);
    expect([new Clock(100).enforce(inner), new Clock().enforce(inner)]).toEqual([7, 7]);
    expect(cutOff).toHaveBeenCalledOnce();
  });

  test('passes errors on, under however long a limit', () => {
    const refuse = () => {
      throw new InputError('Bad input.');
    };
    expect(() => interruptAfter(1e12, refuse)).toThrow(InputError);
  });

  test("leaves a user's rule fit to be called again", async () => {
    const source = 'export function encode(g) { for (let i = 0; i < 1e4; i++); return [g.vertices]; }';
    const k4 = ruleGraph(parseGraph6('C~'));
    await withEncodingRule(source, ({ encode }) => {
      interruptAfter(0.05, () => forever(() => void encode(k4)));
      expect(encode(k4)).toEqual([['a', 'b', 'c', 'd']]);
    });
  });
});
