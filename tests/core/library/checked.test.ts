/** Every published function, given the right thing and the wrong thing. */
import { describe, expect, test } from 'vitest';
import * as library from '../../../src/lib/core/index.ts';

const { InputError, WordleSolver, dominatingSet, wordleCover, wordleDomination } = library;

const drawing = library.catalogued('Prism');
const { graph, positions } = drawing;
const quartic = library.catalogued('K5').graph;
const path = library.graphFromEdges(
  ['a', 'b', 'c'],
  new Map([
    [0, 1],
    [1, 2],
  ]),
);
const encoding = library.properEncoding(graph);
const dictionary = library.dictionaryOf(['bat', 'cat', 'hat']);
const game = library.newGame(dictionary);
const miss = { guess: 0, positions: [] };
const graphGame = library.play(library.newGame(dominatingSet.encode(graph)), miss);
const wordleGame = library.playWordle(library.newWordleGame(dictionary), { guess: 0, marking: '-GG' });
const family = { elements: ['1', '2', '3'], sets: [[0], [1, 2]] };
const sets = library.readSets('a b\nb c');
const formula = library.readFormula('a or b\nnot a');
const figure = library.graphFigure(drawing);
const random = library.seededRandom(1);
const watch = { timeLimit: 60 };
const options = { setter: 'greedy', ties: 'any', plain: true, ...watch };
const request = { notation: 'expression', text: 'a|b', length: 1 };
const ruleSets = [['a', 'b'], new Set(['b', 3])];
const ruleGraph = { vertices: ['a', 'b'], edges: [['a', 'b']] };

const reductionCalls = (name, instance, played) => ({
  [`${name}.solve`]: [instance, watch],
  [`${name}.encode`]: [instance],
  [`${name}.valueFor`]: [2],
  [`${name}.mirror`]: [instance, played],
});

/** A valid call of each function, with every argument that it takes. */
const CALLS = {
  seededRandom: [1],
  formatSvg: [figure, 'Prism'],
  formatTikz: [figure],
  readGraphs: ['C~'],
  formatGraph: [graph, 'dot', positions],
  formatGraph6: [graph],
  graphFromEdges: [['a', 'b'], [[0, 1]]],
  edgesOf: [graph],
  randomRegularGraph: [6, 3, random],
  catalogueOf: [3],
  catalogued: ['K4'],
  dominate: [path, watch],
  drawGraph: [graph, positions],
  graphFigure: [drawing],
  readWordList: ['bat cat'],
  readWords: ['bat cat', { length: 3 }],
  formatWordsText: [dictionary],
  formatWordsJson: [dictionary],
  dictionaryOf: [['ab', ['c', 'd']]],
  englishDictionary: ['common', 3],
  spellings: [dictionary],
  spell: [dictionary, [0, null]],
  solve: [dictionary, options],
  bestGuess: [game, options],
  certify: [dictionary, options],
  checkCertificate: [dictionary, library.certify(dictionary).certificate],
  newGame: [dictionary],
  familiesOf: [dictionary, [0, 1], 1],
  greedyReply: [library.familiesOf(dictionary, [0, 1], 1), 'fewest'],
  play: [game, { guess: 1, positions: [] }],
  adversarialFamily: [2],
  findCounterexample: [{ gap: 1, source: dictionary }, watch],
  findCounterexamples: [{ gap: 1, source: dictionary, words: 3, count: 2 }, watch],
  explainGap: [dictionary, 'any'],
  boardFigure: [game, 6],
  familiesFigure: [game, 1],
  ...reductionCalls('dominatingSet', graph, graphGame),
  ...reductionCalls('anyDominatingSet', path, library.newGame(library.anyDominatingSet.encode(path))),
  ...reductionCalls('hittingSet', sets, library.newGame(library.hittingSet.encode(sets))),
  readSets: ['a b'],
  ...reductionCalls('vertexCover', path, library.newGame(library.vertexCover.encode(path))),
  ...reductionCalls('twoLetterCover', path, library.newGame(library.twoLetterCover.encode(path))),
  ...reductionCalls('sat', formula, library.newGame(library.sat.encode(formula))),
  'reductions.sat.encode': [formula],
  readFormula: ['a or b'],
  ...reductionCalls('wordleDomination', quartic, library.newWordleGame(wordleDomination.encode(quartic))),
  ...reductionCalls('wordleCover', family, library.newWordleGame(wordleCover.encode(family))),
  properEncoding: [quartic, 4],
  sortedEncoding: [graph],
  randomEncoding: [graph, random],
  randomProperEncoding: [graph, random],
  clashesOf: [encoding],
  isProper: [encoding],
  encodedDictionary: [quartic, quartic.neighbours],
  dominationDictionary: [quartic, quartic.neighbours],
  lemma9Trace: [graph, true],
  countProperEncodings: [graph, watch],
  encodingCensus: [library.catalogued('K4').graph, watch],
  tabulateEncodings: [graph, { sample: 2, seed: 3 }],
  findBreakingEncoding: [graph, watch],
  smallCubicGraphs: [],
  dictionaryByRule: [drawing, { order: 'clockwise', vertex: 'sorted' }],
  smallConnectedGraphs: [],
  sweepRule: [[drawing], { order: 'random', seed: 2 }, watch],
  encodingFigure: [graph, encoding],
  lemma9Figures: [drawing, true],
  mirrorFigure: [drawing, graphGame],
  markingOf: [
    [0, 1],
    [1, 1],
  ],
  bucketsOf: [dictionary, [0, 1], 2],
  newWordleGame: [dictionary],
  playWordle: [wordleGame, { guess: 1, marking: 'GGG' }],
  wordleBoardFigure: [wordleGame],
  WordleSolver: [dictionary, { feasibleOnly: true }],
  'solver.value': [[0, 1], watch],
  'solver.plan': [[0, 1], watch],
  'solver.winsWithin': [2, [0, 1], watch],
  'solver.reply': [0, [0, 1], watch],
  'solver.strategy': [[0, 1]],
  projectLanguage: [request, watch],
  arrange: [ruleSets],
  fewestTouching: [ruleSets],
  dominationNumber: [ruleGraph],
  totalDominationNumber: [ruleGraph],
  edgeDominationNumber: [ruleGraph],
  vertexCoverNumber: [ruleGraph],
  independenceNumber: [ruleGraph],
  matchingNumber: [ruleGraph],
  order: [ruleGraph],
  size: [ruleGraph],
};

function call(name, args) {
  if (name === 'WordleSolver') return new WordleSolver(...args);
  const [owner, ...path] = name.split('.');
  const method = path.pop();
  if (!method) return library[name](...args);
  const top = owner === 'solver' ? new WordleSolver(dictionary) : library[owner];
  return path.reduce((part, key) => part[key], top)[method](...args);
}

const withWords = (...words) => ({ ...dictionary, words });
const withNeighbours = (...neighbours) => ({ labels: ['a', 'b'], neighbours });
const GRAPHS = [
  dictionary,
  withNeighbours([1], []),
  withNeighbours([2], [0]),
  withNeighbours([0], [1]),
  withNeighbours([1, 1], [0, 0]),
  withNeighbours([]),
  { ...graph, labels: graph.labels.map(() => 'a') },
];
const DICTIONARIES = [
  graph,
  withWords(),
  withWords([0, 1], [0]),
  withWords([0], [99]),
  withWords([0], [0.5]),
  withWords([0], [0]),
  withWords('bat', 'cat'),
];
const games = (each) => [dictionary, ...[[], [99], [0, 0]].map((words) => ({ ...each, words }))];

/** What looks like a valid argument, and is not. */
const LOOKALIKES = new Map([
  ...[graph, quartic, path].map((each) => [each, GRAPHS]),
  [dictionary, DICTIONARIES],
  [sets, [graph, { ...sets, sets: [[0], []] }, { ...sets, sets: [[0, 3]] }]],
  [formula, [sets, ...[[], [4], [0, 0]].map((clause) => ({ ...formula, clauses: [clause] }))]],
  [ruleSets, [sets, ['ab'], [[]], [[null]], [[['a', 'b']]]]],
  [
    ruleGraph,
    [graph, ...[['a'], ['a', 'a'], ['a', 'c'], 'ab'].map((edge) => ({ ...ruleGraph, edges: [edge] }))],
  ],
  [drawing, [graph, { graph, positions: [] }]],
  [positions, [[], [1]]],
  [game, [...games(game), wordleGame, { ...game, mask: [] }, { ...game, mask: [99, 0, 0] }]],
  [graphGame, [...games(graphGame), game]],
  [wordleGame, [...games(wordleGame), { ...wordleGame, turns: [{ guess: 9, marking: 'GGG' }] }]],
  [encoding, [[], path.neighbours, encoding.with(0, [9, 9, 9])]],
  [
    family,
    [graph, { ...family, sets: [[0, 1, 3]] }, { ...family, sets: [[2, 1, 0]] }, { ...family, sets: [] }],
  ],
  [figure, [drawing, [{ kind: 'circle' }], [{ ...figure[0], stroke: 'mauve' }]]],
  [watch, [{ timeLimit: '1' }, { timeLimit: NaN }, { onProgress: 1 }]],
  [options, [{ setter: 'Greedy' }, { ties: 'first' }]],
  [
    request,
    [
      { ...request, notation: 'regex' },
      { ...request, text: 1 },
    ],
  ],
]);

test('the table covers every export', () => {
  const names = new Set(Object.keys(CALLS).map((name) => name.split('.')[0]));
  expect(Object.keys(library).filter((name) => !names.has(name))).toEqual(['InputError']);
});

describe.each(Object.entries(CALLS))('%s', (name, args) => {
  test('takes the right thing', () => expect(call(name, args)).toBeDefined());

  test('refuses the wrong thing in each place', () => {
    args.forEach((right, i) => {
      const otherType = typeof right === 'object' ? [7, 'bat'] : [{}, []];
      for (const wrong of [null, NaN, ...otherType, ...(LOOKALIKES.get(right) ?? [])]) {
        expect(() => call(name, args.with(i, wrong)), `${i}: ${JSON.stringify(wrong)}`).toThrow(InputError);
      }
    });
  });
});

test.each([
  ['encodedDictionary', [path, path.neighbours], 'is not 1-regular: b has degree 2'],
  ['encodedDictionary', [graph, library.catalogued('K3,3').graph.neighbours], 'not one of this graph'],
  ['sortedEncoding', [path], 'regular'],
  ['randomEncoding', [path, random], 'regular'],
  ['randomProperEncoding', [quartic, random], 'not 3-regular'],
  ['encodingCensus', [quartic], 'not 3-regular'],
  ['findBreakingEncoding', [quartic], 'not 3-regular'],
  ['sweepRule', [[{ graph: path }], { order: 'sorted' }], 'not 3-regular'],
  ['countProperEncodings', [path], 'not 3-regular'],
  ['lemma9Trace', [path], 'not 3-regular'],
  ['dominationDictionary', [graph], 'not 4-regular'],
  ['solve', [], 'The argument dictionary is wrong. A dictionary has symbols and words.'],
  ['solve', [withWords([0, 1], [0])], 'Its words differ in length.'],
  ['solve', [dictionary, { ties: 'first' }], 'The argument options.ties is wrong.'],
  ['graphFromEdges', [['a'], [[0, 1]]], 'A vertex must be a number from 0 to 0.'],
  ['graphFromEdges', [['a'], [[0, 0]]], 'two different vertices'],
  ['spell', [dictionary, [5]], 'A symbol must be a number from 0 to 4.'],
  ['familiesOf', [dictionary, [3], 0], 'A word must be a number from 0 to 2.'],
  ['familiesOf', [dictionary, [0], 5], 'A guess must be a number from 0 to 4.'],
  ['play', [game, { guess: 5, positions: [] }], 'A guess must be'],
  ['familiesFigure', [game, 5], 'A guess must be'],
  ['greedyReply', [[]], 'families'],
  ['markingOf', [[0], [0, 1]], 'differ in length'],
  ['bucketsOf', [dictionary, [0], 3], 'A guess must be'],
  ['solver.value', [[0, 0]], 'listed twice'],
  ['solver.reply', [3], 'A guess must be'],
])('%s says what is wrong (%#)', (name, args, message) => {
  expect(() => call(name, args)).toThrow(InputError);
  expect(() => call(name, args)).toThrow(message);
});

test('neighbours may be listed in any order', () => {
  const reversed = { ...graph, neighbours: graph.neighbours.map((list) => list.toReversed()) };
  expect(library.sortedEncoding(reversed)).toEqual(graph.neighbours);
  expect(library.encodedDictionary(reversed, encoding)).toEqual(dominatingSet.encode(graph));
});

test('edges that can be listed only once are not used up by the check', () => {
  expect(library.graphFromEdges(graph.labels, library.edgesOf(graph).values())).toEqual(graph);
});

test('every published figure can be written in both formats', () => {
  const figures = Object.entries(CALLS).filter(([name]) => name.endsWith('Figure'));
  for (const each of [...figures.map((row) => call(...row)), ...library.lemma9Figures(drawing, true)]) {
    const written = library.formatSvg(each, 'A title') + library.formatTikz(each);
    expect(written).toMatch(/<text.*tikzpicture/s);
    expect(written).not.toMatch(/NaN|undefined/);
  }
});
