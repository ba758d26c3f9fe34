/** Each caption is read against its own picture, on graphs and encodings that are not in the catalogue. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { graphFromEdges } from '../../../../src/lib/core/graph/graph.ts';
import { familiesOf } from '../../../../src/lib/core/hangman/families.ts';
import { newGame, play, winner } from '../../../../src/lib/core/hangman/game.ts';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { inLabelOrder, nameOfOrder } from '../../../../src/lib/core/label-order.ts';
import { pick, shuffled } from '../../../../src/lib/core/random.ts';
import { illustrate, setterWinsIn } from '../../../../src/lib/core/reductions/argument.ts';
import { theorem2 } from '../../../../src/lib/core/reductions/dominating-set/reduction.ts';
import { DOMINATING_SET } from '../../../../src/lib/core/reductions/dominating-set/problem.ts';
import { lastTurnCaption } from '../../../../src/lib/core/reductions/hitting-set/turn-caption.ts';
import {
  secondPositionPicture,
  sortedWordPicture,
} from '../../../../src/lib/core/reductions/dominating-set/captions/letter-order.ts';
import { openingCaption } from '../../../../src/lib/core/reductions/dominating-set/captions/mirror.ts';
import {
  encodedDictionary,
  properEncoding,
  randomEncoding,
  sortedEncoding,
} from '../../../../src/lib/core/reductions/dominating-set/encoding.ts';
import { BROKEN_K33 } from '../../../../src/lib/core/reductions/dominating-set/examples.ts';
import { mirrorScene } from '../../../../src/lib/core/reductions/dominating-set/mirror-scene.ts';
import { playUntilHit } from '../../../../src/lib/core/reductions/guesses.ts';
import { plainText } from '../../../../src/lib/core/reductions/sentence.ts';
import { wordsInOrder } from '../../../../src/lib/core/rules/encodings/order-rule.ts';
import { drawn, oddlyLabelledGraphs, seeds } from '../../instances.ts';

const encoders = fc.constantFrom(sortedEncoding, randomEncoding, (graph) => properEncoding(graph));
const ascending = (list) => list.toSorted((a, b) => a - b);
const named = (sentence, kind) => sentence.flatMap((piece) => (piece[kind] ? [ascending(piece[kind])] : []));
const drawnAs = (scene, ...roles) =>
  scene.vertices.filter(({ role }) => roles.includes(role)).map(({ vertex }) => vertex);
const undominatedIn = (scene) =>
  scene.vertices.filter(({ role }) => role !== 'chosen' && role !== 'dominated').map(({ vertex }) => vertex);

/** Sorts as a reader would, with no help from `Intl`. */
const sortKey = (label) =>
  label
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(4, '0'));

test.each([
  ['10 2 1', '1 2 10', 'numerical order'],
  ['v10 v2 u30', 'u30 v2 v10', 'alphabetical and numerical order'],
  ['Zoë émile B a', 'a B émile Zoë', 'alphabetical order'],
])('%s is sorted as %s', (given, sorted, name) => {
  const labels = given.split(' ');
  expect([
    inLabelOrder(labels)
      .map((v) => labels[v])
      .join(' '),
    nameOfOrder(labels),
  ]).toEqual([sorted, name]);
});

test('a graph whose file names f before e still gives d the word dcef', () => {
  const labels = [...'abcfed'];
  const edges = 'ab ac af bc be cd de df ef'
    .split(' ')
    .map((edge) => [...edge].map((end) => labels.indexOf(end)));
  const { sentence, dictionary } = sortedWordPicture(drawn(graphFromEdges(labels, edges)), 5);
  expect(plainText(sentence, dictionary)).toBe(
    'Vertex d has the neighbours c, e and f, so its word is dcef. Here the neighbours are in alphabetical order.',
  );
});

test('words that are said to be sorted are sorted, and are those of the rule “sorted”', () => {
  fc.assert(
    fc.property(oddlyLabelledGraphs, (graph) => {
      for (const v of graph.labels.keys()) {
        const { sentence, dictionary, scene } = sortedWordPicture(drawn(graph), v);
        const keys = dictionary.words[v].slice(1).map((u) => sortKey(graph.labels[u]));
        expect(keys).toEqual(keys.toSorted());
        expect(named(sentence, 'symbols')).toEqual([drawnAs(scene, 'selected'), drawnAs(scene, 'reached')]);
        expect(dictionary).toEqual(wordsInOrder({ graph }, { order: 'sorted' }));
      }
    }),
  );
});

test('the hit in position 2 leaves three sorted words and one proper word, and names those that are drawn', () => {
  fc.assert(
    fc.property(oddlyLabelledGraphs, (graph) => {
      for (const [proper, role, count] of [
        [undefined, 'faulty', 3],
        [properEncoding(graph), 'survivor', 1],
      ]) {
        const { sentence, scene, marks } = secondPositionPicture(drawn(graph), proper);
        expect(marks.left).toHaveLength(count);
        expect([named(sentence, 'words'), drawnAs(scene, role)]).toEqual([[marks.left], marks.left]);
        expect(named(sentence, 'symbols')).toEqual([drawnAs(scene, 'hit')]);
      }
    }),
  );
});

/** Each thing that the mirror can say, and what must then be true of the words and of the picture. */
const CLAIMS = {
  'joins the set': ({ scene, guess }) => expect(drawnAs(scene, 'chosen')).toContain(guess),
  'It newly dominates': ({ text, scene, earlier, struck }) => {
    const newly = undominatedIn(earlier).filter((v) => !undominatedIn(scene).includes(v));
    expect([named(text, 'symbols'), struck]).toEqual([[newly], newly]);
  },
  'That leaves': ({ said, scene, game }) =>
    expect(said).toMatch(
      new RegExp(`leaves ${game.words.length} words? and ${undominatedIn(scene).length} undom`),
    ),
  wasted: ({ struck }) => expect(struck).toEqual([]),
  'could still drop': ({ text, struck }) => expect(named(text, 'words')).toEqual([struck]),
  'had already dominated': ({ text, struck, graph, earlier }) => {
    const [, [hit]] = named(text, 'symbols');
    expect(earlier.vertices[hit].badge).toBe('hit');
    expect(graph.neighbours[hit]).toEqual(expect.arrayContaining(struck));
  },
  'the mirror fails': ({ text, scene }) => expect(named(text, 'words')).toEqual([drawnAs(scene, 'faulty')]),
  'A forced hit': ({ answers }) => expect(answers.map(({ positions }) => positions)).not.toContainEqual([]),
  'could have said': ({ answers }) => expect(answers.map(({ positions }) => positions)).toContainEqual([]),
  'Only one word has it': ({ text, sharing }) => expect(named(text, 'words')).toEqual([sharing]),
  'Only one of the words that were left': ({ game, sharing }) =>
    expect([game.words.length, sharing.length > 1]).toEqual([1, true]),
  'The word is': ({ text, scene }) => expect(named(text, 'words')).toEqual([drawnAs(scene, 'survivor')]),
  'It never lied': ({ text, game }) => expect(game.words).toContain(named(text, 'words')[0][0]),
  'dominate the graph': ({ scene }) => expect(drawnAs(scene, undefined)).toEqual([]),
};

test('whatever the mirror says of a turn is true of its picture, on any encoding', () => {
  const met = new Set();
  fc.assert(
    fc.property(
      oddlyLabelledGraphs,
      encoders,
      seeds,
      fc.integer({ min: 2, max: 9 }),
      (graph, encode, random, d) => {
        const dictionary = encodedDictionary(graph, encode(graph, random));
        let game = newGame(dictionary);
        for (const guess of shuffled(game.words, random)) {
          if (winner(game, d)) break;
          const [before, answers] = [game, familiesOf(dictionary, game.words, guess)];
          const { positions } = pick(answers, random);
          game = play(game, { guess, positions });
          const { heading, text } = lastTurnCaption(DOMINATING_SET, graph, game, d);
          const said = plainText([...heading, '. ', ...text], dictionary);
          const [earlier, scene] = [before, game].map((each) => mirrorScene(drawn(graph), each));
          const struck = before.words.filter((w) => !game.words.includes(w));
          const sharing = [...graph.labels.keys()].filter((w) => dictionary.words[w][positions[0]] === guess);
          const claims = Object.keys(CLAIMS).filter((claim) => said.includes(claim));
          expect(claims).not.toEqual([]);
          expect(said).not.toMatch(/undefined|NaN| {2}| [.,]/);
          for (const claim of claims) {
            met.add(claim);
            CLAIMS[claim]({ graph, game, guess, answers, text, said, earlier, scene, struck, sharing });
          }
        }
      },
    ),
    { numRuns: 400, seed: 19 },
  );
  expect([...met].sort()).toEqual(Object.keys(CLAIMS).sort());
});

test('on the sorted K3,3, the miss on b after the hit on d is said to join the set, as it is drawn', () => {
  const { drawing, encoding } = BROKEN_K33;
  const start = newGame(encodedDictionary(drawing.graph, encoding));
  const turns = [
    { guess: 0, positions: [] },
    { guess: 3, positions: [1] },
    { guess: 1, positions: [] },
  ];
  const game = turns.reduce(play, start);
  expect(drawnAs(mirrorScene(drawing, game), 'chosen')).toEqual([0, 1]);
  expect(plainText(lastTurnCaption(DOMINATING_SET, drawing.graph, game, 3).text, game.dictionary)).toBe(
    'The hit had not named the word, so the setter could still drop bdef. Now b joins the set, although d had already dominated that word’s vertex.',
  );
});

test('vertices that share one word are not drawn as a choice that the setter still has', () => {
  const { drawing } = BROKEN_K33;
  const words = wordsInOrder(drawing, { order: 'sorted', vertex: 'omitted' });
  const scene = mirrorScene(drawing, play(newGame(words), { guess: 3, positions: [0] }));
  expect(new Set(words.words.map(String)).size).toBe(2);
  expect([drawnAs(scene, 'faulty'), drawnAs(scene, 'survivor')]).toEqual([[], [0, 1, 2]]);
});

test('the article’s mirror names the misses, the vertices and the word that it draws', () => {
  fc.assert(
    fc.property(oddlyLabelledGraphs, seeds, fc.integer({ min: 1, max: 6 }), (graph, random, count) => {
      const dictionary = encodedDictionary(graph, properEncoding(graph));
      const game = playUntilHit(dictionary, shuffled([...graph.labels.keys()], random).slice(0, count));
      const [sentence, scene] = [openingCaption(graph, game), mirrorScene(drawn(graph), game)];
      if (game.misses === game.turns.length)
        expect(named(sentence, 'symbols')).toEqual([drawnAs(scene, 'chosen'), undominatedIn(scene)]);
      else
        expect([named(sentence, 'words'), drawnAs(scene, undefined)]).toEqual([
          [drawnAs(scene, 'survivor')],
          [],
        ]);
    }),
  );
});

test('Theorem 2’s diagram marks the answer that game search gives, on any encoding and at every d', () => {
  let astray = 0;
  fc.assert(
    fc.property(oddlyLabelledGraphs, encoders, seeds, (graph, encode, random) => {
      const dictionary = encodedDictionary(graph, encode(graph, random));
      const [smallest, value] = [dominate(graph).set, solve(dictionary, { plain: true })];
      for (const d of [1, 2, 3, 4]) {
        const example = { ...drawn(graph), instance: graph, dictionary, smallest, value, d };
        const [sixth, seventh] = illustrate(theorem2, example).slice(5);
        const wins = value.lower >= d;
        expect([sixth, seventh].map(({ crossing }) => setterWinsIn(crossing))).toEqual([wins, wins]);
        expect(plainText(sixth.sentence, dictionary)).toMatch(
          wins ? /setter (can |says yes)/ : /setter (cannot|says no)/,
        );
        if (wins === sixth.crossing.answer) astray++;
        // Until the search ends, only what is proved may be marked.
        const [unsearched] = illustrate(theorem2, { ...example, value: undefined }).slice(5);
        expect([wins, undefined]).toContain(setterWinsIn(unsearched.crossing));
      }
    }),
    { seed: 19 },
  );
  expect(astray).toBeGreaterThan(0);
});
