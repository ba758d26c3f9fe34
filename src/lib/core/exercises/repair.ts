/** The exercise of changing an encoding until it is proper. */
import { least, range } from 'd3-array';
import type { Edge, Graph } from '../graph/graph.ts';
import { counted } from '../prose.ts';
import { pick, shuffled, type Random } from '../random.ts';
import { clashesOf, type Encoding } from '../reductions/dominating-set/encoding.ts';
import { changed, encodingParts, wordsOf, type EncodingProblem } from './encoding-problem.ts';
import { properEncodings } from './enumerate.ts';
import { firstGood, namesOf, right, wrong } from './problem.ts';
import { ringGraph } from './ring-graph.ts';

const ORDER = 8;
const WORDS_TO_CHANGE = 3;

function check(graph: Graph, encoding: Encoding) {
  const clashes = clashesOf(encoding);
  if (clashes.length === 0)
    return right({ text: 'Every symbol stands once at every position, so any hit gives the word away.' });
  const [{ position, symbol, words }] = clashes;
  const absent = range(ORDER).filter((u) => encoding.every((order) => order[position - 1] !== u));
  const others = clashes.length > 1 ? ` It is one of ${counted(clashes.length, 'clash', 'clashes')}.` : '';
  return wrong({
    text: `Position ${position + 1} has ${graph.labels[symbol]} in ${wordsOf(graph, encoding, words)}, and lacks ${namesOf(graph, absent)}.${others}`,
    clashes,
    vertices: [symbol],
    edges: words.map((u): Edge => [u, symbol]),
  });
}

export function repairProblem(random: Random): EncodingProblem {
  const drawing = ringGraph(ORDER, random);
  const { graph } = drawing;
  const proper = properEncodings(graph);
  const { blank, answer } = firstGood(() => {
    const spoiled = shuffled(range(ORDER), random).slice(0, WORDS_TO_CHANGE);
    const blank = pick(proper, random).map((order, u) =>
      spoiled.includes(u) ? shuffled(order, random) : order,
    );
    const answer = least(proper, (encoding) => changed(blank, encoding).length) ?? blank;
    return changed(blank, answer).length === WORDS_TO_CHANGE ? { blank, answer } : undefined;
  });
  const words = changed(blank, answer);
  return {
    ...encodingParts(drawing, blank, answer, [
      'Any order of the neighbours is right if no position repeats a symbol.',
    ]),
    question:
      'Each word of this encoding is a vertex and then its neighbours. Reorder the neighbours until it is proper: no symbol stands twice in a column.',
    check: (encoding) => check(graph, encoding),
    hints: [
      {
        text: 'Read down each column. A symbol that stands there twice must, in one of the two words, trade places with a symbol that the column lacks.',
      },
      {
        text: `From the start, it is enough to change the words of ${namesOf(graph, words)}.`,
        vertices: words,
      },
      {
        text: `One of them becomes ${wordsOf(graph, answer, words.slice(0, 1))}.`,
        vertices: words.slice(0, 1),
      },
    ],
    solution: {
      answer,
      text: `Change ${wordsOf(graph, blank, words)} to ${wordsOf(graph, answer, words)}. The arrows of each colour then form a perfect matching.`,
    },
  };
}
