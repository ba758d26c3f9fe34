/** The entry point `evil-hangman-lab/reductions`. */
import * as v from 'valibot';
import { sceneFigure } from '../figure/scene-figure.ts';
import type { Drawing } from '../graph/drawing.ts';
import type { Graph } from '../graph/graph.ts';
import { requireRegular } from '../graph/regularity.ts';
import type { Game } from '../hangman/game.ts';
import * as listed from '../reductions/all.ts';
import * as breaking from '../reductions/dominating-set/breaking.ts';
import * as census from '../reductions/dominating-set/census.ts';
import * as encodings from '../reductions/dominating-set/encoding.ts';
import { lemma9Scene } from '../reductions/dominating-set/lemma9-scene.ts';
import * as lemma9 from '../reductions/dominating-set/lemma9.ts';
import { mirrorScene } from '../reductions/dominating-set/mirror-scene.ts';
import * as theorem2 from '../reductions/dominating-set/reduction.ts';
import * as sets from '../reductions/hitting-set/read.ts';
import { SETS_INPUT } from '../reductions/hitting-set/input.ts';
import type { ListedReduction, Mirror, Reduction } from '../reductions/reduction.ts';
import * as formulas from '../reductions/sat/formats/read.ts';
import { wordTableFigure } from '../reductions/word-table.ts';
import type { SetFamily } from '../reductions/hitting-set/set-family.ts';
import * as wordleTheorem1 from '../reductions/wordle-cover/reduction.ts';
import * as wordleWords from '../reductions/wordle-domination/encoding.ts';
import * as wordleTheorem2 from '../reductions/wordle-domination/reduction.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { withArgumentChecks, demand } from './argument-checks.ts';
import * as is from './schemas.ts';

export * from './common.ts';
export * from './encoding-rules.ts';
export { smallCubicGraphs } from '../graph/small-cubic-graphs.ts';
export { smallConnectedGraphs } from '../graph/small-connected-graphs.ts';
export type { Breaking } from '../reductions/dominating-set/breaking.ts';
export type { Census, EncodingTable } from '../reductions/dominating-set/census.ts';
export type { Encoding } from '../reductions/dominating-set/encoding.ts';
export type { Lemma9Trace } from '../reductions/dominating-set/lemma9.ts';
export type { Mirror, Reduction } from '../reductions/reduction.ts';
export type { Formula } from '../reductions/sat/formula.ts';
export type { SetFamily } from '../reductions/hitting-set/set-family.ts';

const { drawing, game, graph, random, watch } = is;
const positive = v.pipe(is.count, v.minValue(1));

/**
 * Checks that a game is played on the encoded words. Their symbols may be in any order, so that any encoding is
 * accepted.
 */
const demandGameOn = (encoded: Dictionary, { dictionary }: { dictionary: Dictionary }) =>
  demand(is.haveSameMembers(encoded.words, dictionary.words), 'The game is played on other words.');

function reductionWithChecks<Instance, Played extends { dictionary: Dictionary }, Seen extends Mirror>(
  reduction: Reduction<Instance, Played, Seen>,
  instance: v.GenericSchema,
  game: v.GenericSchema,
): Reduction<Instance, Played, Seen> {
  return {
    quantity: reduction.quantity,
    solve: withArgumentChecks(reduction.solve, { instance, watch: is.coverWatch }),
    encode: withArgumentChecks(reduction.encode, { instance }),
    valueFor: withArgumentChecks(reduction.valueFor, { size: positive }),
    mirror: withArgumentChecks(reduction.mirror, { instance, game }, (instance, game) =>
      demandGameOn(reduction.encode(instance), game),
    ),
  };
}

type Listed = typeof listed;

/** The reductions to Hangman that go beyond the paper. */
export const reductions = Object.fromEntries(
  Object.entries<ListedReduction<unknown>>(listed).map(([name, reduction]) => [
    name,
    reductionWithChecks(reduction, reduction.input === 'graph' ? graph : reduction.input.schema, game),
  ]),
) as { readonly [Name in keyof Listed]: Reduction<Parameters<Listed[Name]['encode']>[0]> };
export const { anyDominatingSet, hittingSet, sat, twoLetterCover, vertexCover } = reductions;

export const dominatingSet = reductionWithChecks(theorem2.dominatingSet, graph, game);
export const readSets = withArgumentChecks((text: string): SetFamily => sets.readSets(text), {
  text: v.string(),
});
export const readFormula = withArgumentChecks((text: string) => formulas.parseFormula(text), {
  text: v.string(),
});
export const wordleDomination = reductionWithChecks(wordleTheorem2.wordleDomination, graph, is.wordleGame);
export const wordleCover = reductionWithChecks(wordleTheorem1.wordleCover, SETS_INPUT.schema, is.wordleGame);

const encoding = v.pipe(
  v.array(is.counts),
  v.nonEmpty(),
  v.check(
    (rows) => rows.every((row, u) => row.length === rows[0].length && row.every((w) => rows[w]?.includes(u))),
    'An encoding lists the neighbours of each vertex of a regular graph.',
  ),
);

const demandCubic = (graph: Graph) => requireRegular(graph, 3);
/** Checks that the graph is regular, of any degree, so that all its words have the same length. */
const demandRegular = (graph: Graph) => requireRegular(graph, graph.neighbours[0]?.length ?? 3);

function demandEncoding(graph: Graph, encoding?: encodings.Encoding): void {
  if (!encoding) return;
  demandRegular(graph);
  demand(is.haveSameMembers(encoding, graph.neighbours), 'The encoding is not one of this graph.');
}

export const properEncoding = withArgumentChecks(encodings.properEncoding, {
  graph,
  degree: v.optional(positive),
});
export const sortedEncoding = withArgumentChecks(encodings.sortedEncoding, { graph }, demandRegular);
export const randomEncoding = withArgumentChecks(encodings.randomEncoding, { graph, random }, demandRegular);
export const randomProperEncoding = withArgumentChecks(
  encodings.randomProperEncoding,
  { graph, random },
  demandCubic,
);
export const clashesOf = withArgumentChecks(encodings.clashesOf, { encoding });
export const isProper = (encoding: encodings.Encoding): boolean => clashesOf(encoding).length === 0;
export const encodedDictionary = withArgumentChecks(
  encodings.encodedDictionary,
  { graph, encoding: v.array(is.counts) },
  demandEncoding,
);
export const dominationDictionary = withArgumentChecks(
  wordleWords.dominationDictionary,
  { graph, encoding: v.optional(encoding) },
  demandEncoding,
);

export const countProperEncodings = withArgumentChecks(
  (graph: Graph, watch?: { timeLimit?: number }) => census.countProperEncodings(graph, watch?.timeLimit),
  { graph, watch },
  demandCubic,
);
export const encodingCensus = withArgumentChecks(census.encodingCensus, { graph, watch }, demandCubic);
export const tabulateEncodings = withArgumentChecks(
  census.tabulateEncodings,
  { graph, options: is.options({ ...is.watching, sample: positive, seed: is.count }) },
  demandCubic,
);
export const findBreakingEncoding = withArgumentChecks(
  breaking.findBreakingEncoding,
  { graph, watch },
  demandCubic,
);

export const lemma9Trace = withArgumentChecks(
  (graph: Graph, showPaths = false) => lemma9.lemma9Trace(graph, showPaths),
  { graph, showPaths: is.flag },
  demandCubic,
);

export const lemma9Figures = withArgumentChecks(
  (drawing: Drawing, showPaths = false) => {
    const { matchings, steps } = lemma9Trace(drawing.graph, showPaths);
    const encoding = encodings.encodingFromMatchings(matchings);
    return steps.map((step) => sceneFigure(lemma9Scene(drawing, encoding, step)));
  },
  { drawing },
);
export const encodingFigure = (graph: Graph, encoding: encodings.Encoding) =>
  wordTableFigure(encodedDictionary(graph, encoding), { clashes: clashesOf(encoding) });
export const mirrorFigure = withArgumentChecks(
  (drawing: Drawing, game: Game) => sceneFigure(mirrorScene(drawing, game)),
  { drawing, game },
  (drawing, game) => demandGameOn(dominatingSet.encode(drawing.graph), game),
);
