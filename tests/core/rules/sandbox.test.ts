import { expect, test } from 'vitest';
import { graphFromEdges } from '../../../src/lib/core/graph/graph.ts';
import { ruleGraph } from '../../../src/lib/core/rules/rule-graph.ts';
import { RuleError } from '../../../src/lib/core/rules/rule.ts';
import { withEncodingRule, withSetterRule } from '../../../src/lib/core/rules/sandbox.ts';
import * as toolkit from '../../../src/lib/core/rules/toolkit.ts';

const pathOn = (labels) =>
  ruleGraph(
    graphFromEdges(
      labels,
      labels.slice(1).map((_, v) => [v, v + 1]),
    ),
  );
const path = pathOn(['a', 'b', 'c']);
const families = [
  { words: ['ab'], positions: [0] },
  { words: ['cd', 'ef'], positions: [] },
];

const importing = (names) => `import { ${names} } from 'evil-hangman-lab/rules';`;
/** A rule whose `body` begins on line 3. */
const encoding = (body) =>
  `${importing('arrange, dominationNumber')}\nexport function encode(graph) {\n${body}\n}`;
const run = (source, graph = path) =>
  withEncodingRule(source, (rule) => ({ words: rule.encode(graph), claimed: rule.claim?.(graph) }));
const kept = (source) => withSetterRule(source, (rule) => rule.keep(families, 'a'));

async function faultOf(running) {
  const error = await running.then(
    () => 'no fault',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(RuleError);
  return error.message;
}

test('a rule sees the graph, and has the same toolkit as in Node', async () => {
  const graph = pathOn(['__proto__', 'é"\\', '😀\0', 'constructor', '7']);
  const source = `${importing(['arrange', ...toolkit.SOLVERS])}
    const around = (graph) => graph.vertices.map((v) => new Set(graph.neighbours(v)));
    export const encode = (graph) => (graph.neighbours(7).pop(), arrange(around(graph)));
    export const claim = (graph) => Number([fewestTouching(around(graph)), ${toolkit.SOLVERS.slice(1).map((id) => `${id}(graph)`)}].join(''));`;
  expect(await run(source, graph)).toEqual({
    words: toolkit.arrange(graph.vertices.map(graph.neighbours)),
    claimed: 323223254,
  });
});

test.each([
  'families.sort((a, b) => b.words.length - a.words.length)[0]',
  'families.map((family) => ({ ...family, score: 1 })).pop()',
  'families.find(({ words }) => !words[0].includes(letter))',
])('a setter may keep %s', async (choice) => {
  expect(await kept(`export const keep = (families, letter) => ${choice};`)).toBe(families[1]);
});

test('nothing of the host can be reached', async () => {
  const names =
    'fetch XMLHttpRequest WebSocket process require window self document indexedDB Date askHost std os';
  const body = `return ${JSON.stringify(names.split(' '))}.filter((name) => name in graph.neighbours.constructor('return this')());`;
  expect((await run(encoding(body))).words).toEqual([]);
});

test('a call leaves nothing for the next call or for another rule, even if it fails', async () => {
  const source = `let calls = 0;
    export function encode(graph) {
      Array.prototype.seen = ([].seen ?? 0) + 1;
      if (graph.vertices.length === 2) JSON.parse('['.repeat(1e5));
      return [[++calls, [].seen, Math.random(), Math.random()]];
    }`;
  await withEncodingRule(source, async (rule) => {
    const first = rule.encode(path);
    expect(first[0].slice(0, 2)).toEqual([1, 1]);
    expect(first[0][2]).not.toBe(first[0][3]);
    expect(() => rule.encode(pathOn(['a', 'b']))).toThrow('Line 4: The calls are nested too deeply.');
    expect((await run(encoding('return [String([].seen)];'))).words).toEqual(['undefined']);
    expect(rule.encode(path)).toEqual(first);
    expect(rule.encode(pathOn(['a']))).not.toEqual(first);
  });
});

test('a fault that the caller finds in the words gets the line of encode', async () => {
  const refuse = () => {
    throw new RuleError('There are no words.');
  };
  expect(await faultOf(withEncodingRule(encoding(''), refuse))).toBe('Line 2: There are no words.');
});

test('honest work fits the limits', async () => {
  const body = `const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
    return [[depth(1000), Array.from({ length: 200000 }, (_, i) => [i]).length]];`;
  expect((await run(encoding(body))).words).toEqual([[1000, 200000]]);
});

test.each([
  [
    'let i = graph.vertices.indexOf("a");\n\nwhile (i < 3) { try { i *= 2; } catch {} }',
    'Line 5: The rule was still running',
  ],
  ['\nArray.prototype.reverse.call({ length: 2 ** 50 });', 'Line 4: The rule was still running'],
  ['return [{ get toJSON() {\n/(a+)+b/.test("a".repeat(99)); } }];', 'Line 4: The rule was still running'],
  ['const big = new Uint8Array(1e6);\nfor (;;) big.slice();', 'Line 4: The rule was still running'],
  ['for (;;) try { arrange([["a".repeat(999)]]); } catch {}', 'Line 3: The rule was still running'],
  [
    'const all = [];\nfor (;;) try { all.push("x".repeat(999)); } catch {}',
    'Line 4: The rule has used up its 64 MB',
  ],
  ['new ArrayBuffer(2e9);', 'Line 3: The rule has used up its 64 MB'],
  ['return encode(graph);', 'Line 3: The calls are nested too deeply.'],
  ['return ["x".repeat(5e6)];', 'Line 2: The result is too large'],
  ['return dominationNumber(graph);', 'Line 3: dominationNumber works only inside claim'],
  ['\nthrow new Error("no");', 'Line 4: The rule threw “no”.'],
  ['throw graph.edges[0];', 'Line 3: The rule threw “["a","b"]”.'],
  ['throw { get toJSON() { throw 1; } };', 'Line 3: The rule threw something that cannot be shown.'],
  ['graph.nodes.map(String);', "Line 3: Cannot read property 'map' of undefined."],
  [
    'graph.edges;',
    'Line 2: encode must return an array of words, but it returned nothing. Is a “return” missing?',
  ],
  ['return import("node:fs");', 'but it returned a promise.'],
  ['return [new Set("ab")];', 'but word 1 is a Set. To make an array of it'],
  ['return ["ab", ["a", graph.vertices[9]]];', 'but symbol 2 of word 2 is undefined.'],
  [
    'return arrange([graph.edges]);',
    'Line 3: arrange needs sets of strings or numbers, but set 1 holds something else. To name an edge',
  ],
  ['return arrange(Array(1e5).fill(["a"]));', 'Line 3: The sets are too large for arrange'],
  ['throw "\\x1b[2J";', 'The rule threw “ [2J”.'],
  ['return arrange(graph.vertices);', 'but set 1 is not an array.'],
  ['return arrange([["a"], []]);', 'Line 3: Set 2 is empty'],
  ['for v in graph.vertices:', 'Line 3: This looks like Python, but a rule is JavaScript. A loop is written'],
  ['return [[v] for v in graph.vertices]', 'write list.map'],
  [
    'for (const v in graph.vertices)\ngraph.neighbours(v);',
    'Line 4: The graph has no vertex “0”. A loop with “in”',
  ],
  ['return len(graph.edges);', 'Line 3: “len” is not defined. In place of len(x), write x.length.'],
  ['words = [];', 'Line 3: “words” is not defined. Write let before a new variable'],
  ['const words = [];\n  words.append("a");', 'Line 4: “append” is not a function here. To add to an array'],
  ['return [graph.neighbors("a")];', 'It is spelt neighbours.'],
  ['return fewestTouching([]);', 'Add at the top: import { fewestTouching }'],
  ['if (true) {', 'Line 4: The rule ends too soon.'],
])('in encode, %j is a fault', async (body, message) => {
  expect(await faultOf(run(encoding(body)))).toContain(message);
});

const ENCODE = 'export const encode = () => ["a"];\n';

test.each([
  ['', 'An encoding needs: export function encode(graph)'],
  ['\uFEFF// function encode\r\n\r\nfunction encode() {}', 'Line 3: Write “export” before encode'],
  [`${ENCODE}const claim = () => 1;`, 'Line 2: Write “export” before claim'],
  [`${ENCODE}export const claim = 1;`, 'Line 2: claim must be a function'],
  [
    `${ENCODE}export const claim = (graph) => graph.order - 1;`,
    'Line 2: claim must return a number, but it returned NaN',
  ],
  ['export default function encode() {}', 'Line 1: Leave out “default”'],
  ['export const keep = () => {};', 'This rule is a setter.'],
  ['def encode(graph):\n  return []', 'Line 1: This looks like Python'],
  [
    `${ENCODE}import fs from 'node:fs';`,
    "Line 2: A rule can import only 'evil-hangman-lab/rules', and not 'node:fs'.",
  ],
  [ENCODE + importing('gamma'), "Line 2: 'evil-hangman-lab/rules' has no “gamma”. It has arrange, "],
  [`${ENCODE}await 1;`, 'Line 2: A rule cannot wait'],
  [`${ENCODE}for (;;);`, 'Line 2: The rule was still running'],
  [' '.repeat(50_001), 'at most 50,000 characters'],
])('faulty module %#', async (source, message) => {
  expect(await faultOf(run(source))).toContain(message);
});

test.each([
  ['0', 'the number 0'],
  ['families[0].words', 'an array'],
  ['({ words: ["zz"], positions: [] })', 'another object'],
  ['families[2]', 'nothing'],
])('a setter may not keep %s', async (choice, kind) => {
  expect(await faultOf(kept(`\nexport const keep = (families) => ${choice};`))).toContain(
    `Line 2: keep must return one of the families, but it returned ${kind}.`,
  );
});
