/** Find an encoding on which the setter forces γ misses, though γ vertices dominate the graph. */
import { least, range } from 'd3-array';
import type { Graph } from '../graph/graph.ts';
import { newGame, play } from '../hangman/game.ts';
import type { Random } from '../random.ts';
import {
  clashesOf,
  encodedDictionary,
  randomEncoding,
  swapNeighbours,
  type Encoding,
} from '../reductions/dominating-set/encoding.ts';
import { changed, encodingParts, wordsOf, type EncodingProblem } from './encoding-problem.ts';
import { dominatingSets, properEncodings } from './enumerate.ts';
import { lineText, misses, wordsIn } from './moves.ts';
import { firstGood, namesOf, right, wrong } from './problem.ts';
import { Referee } from './referee.ts';
import { ringGraph } from './ring-graph.ts';

const ORDER = 8;
const GAMMA = 2;
/** Some graphs have no such encoding, and even on the best graphs only about one encoding in twenty works. */
const TRIES_PER_GRAPH = 30;
const WORDS_TO_CHANGE = 3;

const refereeOf = (graph: Graph, encoding: Encoding) => new Referee(encodedDictionary(graph, encoding));
const breaks = (graph: Graph, encoding: Encoding) => refereeOf(graph, encoding).outcome() >= GAMMA;

function check(graph: Graph, encoding: Encoding) {
  const game = refereeOf(graph, encoding).playOut();
  if (game.misses >= GAMMA) {
    return right({
      text: `The setter now forces ${misses(game.misses)}, though ${GAMMA} vertices dominate the graph. Even a perfect guesser pays them, by guessing ${lineText(game)}.`,
      game,
    });
  }
  const lead =
    clashesOf(encoding).length === 0
      ? 'No position repeats a symbol, so the proof still holds.'
      : 'A position repeats a symbol, but that is not yet enough.';
  // The first miss leaves half the words, so it is the setter's best answer here.
  const [first, second] = game.turns;
  const afterMiss = play(newGame(game.dictionary), first);
  return wrong({
    text: `${lead} A guesser who opens with ${graph.labels[first.guess]} makes only ${misses(game.misses)}. That miss leaves ${wordsIn(afterMiss)}, which can be told apart with no more misses, by guessing ${graph.labels[second.guess]}.`,
    game: afterMiss,
    vertices: [second.guess],
  });
}

function drawInstance(random: Random) {
  const drawing = ringGraph(ORDER, random);
  const { graph } = drawing;
  if (dominatingSets(graph, GAMMA).length === 0) return undefined;
  const found = range(TRIES_PER_GRAPH)
    .map(() => randomEncoding(graph, random))
    .find((encoding) => breaks(graph, encoding));
  if (!found) return undefined;
  const blank = least(properEncodings(graph), (proper) => changed(proper, found).length) ?? found;
  // Undo the changes that are not needed to break the lemma, so that the solution shows only what matters.
  const answer = blank.reduce<Encoding>(
    (encoding, order, u) => (breaks(graph, encoding.with(u, order)) ? encoding.with(u, order) : encoding),
    found,
  );
  if (changed(blank, answer).length !== WORDS_TO_CHANGE) return undefined;
  const isOneSwapAway = blank.some((_, u) =>
    range(3).some((i) => breaks(graph, swapNeighbours(blank, u, i, (i + 1) % 3))),
  );
  return isOneSwapAway ? undefined : { drawing, blank, answer };
}

export function lemma10Problem(random: Random): EncodingProblem {
  const { drawing, blank, answer } = firstGood(() => drawInstance(random));
  const { graph } = drawing;
  const [set] = dominatingSets(graph, GAMMA);
  const words = changed(blank, answer);
  const allButOne = words.slice(0, -1);
  const { text, game } = check(graph, answer);
  return {
    ...encodingParts(drawing, blank, answer, [
      'Many other encodings are right: enter one on the site to check it.',
    ]),
    question: `Here ${namesOf(graph, set)} form a dominating set. While the encoding is proper, with no symbol twice in a column, the setter can force only ${misses(GAMMA - 1)}. Reorder the letters within the words until it can force ${GAMMA}.`,
    check: (encoding) => check(graph, encoding),
    hints: [
      {
        text: 'The proof relies on any hit giving the word away. Two words cost a further miss when every symbol that they share stands at the same position in both.',
      },
      {
        text: `A first guess fails if its miss leaves such a pair, and every first guess must fail. From the start, it is enough to change the words of ${namesOf(graph, words)}.`,
        vertices: words,
      },
      {
        text: `Write ${wordsOf(graph, answer, allButOne)}, and then try each order of the third word.`,
        vertices: allButOne,
      },
    ],
    solution: { answer, text: `Write ${wordsOf(graph, answer, words)}. ${text}`, game },
  };
}
