/** Wordle's Theorem 2: a 4-regular graph as words of length 5, with γ ≤ W ≤ γ + 4. */
import { undominated, type Graph } from '../../graph/graph.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { WordleGame } from '../../wordle/game.ts';
import { GREEN, YELLOW, type Marking } from '../../wordle/marking.ts';
import { encodedDictionary, properEncoding } from '../dominating-set/encoding.ts';
import type { Mirror } from '../reduction.ts';

export const WORDLE_DEGREE = 4;

/** Word v is v followed by its neighbours, and word n + v is vvvvv. Any order of neighbours would do. */
export function dominationDictionary(
  graph: Graph,
  encoding = properEncoding(graph, WORDLE_DEGREE),
): Dictionary {
  const { symbols, words } = encodedDictionary(graph, encoding);
  return { symbols, words: [...words, ...words.map((word, v) => word.map(() => v))] };
}

/** After the first coloured tile of a neighbour word, at most this many words are left. So W ≤ γ + 4. */
export const SLACK = 4;

const hasColour = (marking: Marking) => marking.includes(GREEN) || marking.includes(YELLOW);

/**
 * What a game means on the graph, up to the first answer that is not all grey. Until then, the word vvvvv is feasible
 * for each open vertex v.
 */
export interface DominationMirror extends Mirror {
  /** The vertices v whose vvvvv was all grey. That rules out v, but none of its neighbours. */
  readonly alone: readonly number[];
  /** The vertex whose word got the first coloured tile. */
  readonly hit?: number;
}

export function dominationMirror(graph: Graph, { turns }: WordleGame): DominationMirror {
  const order = graph.labels.length;
  const end = turns.findIndex(({ marking }) => hasColour(marking));
  const grey = [...new Set((end < 0 ? turns : turns.slice(0, end)).map(({ guess }) => guess))];
  const set = grey.filter((w) => w < order);
  const alone = grey.filter((w) => w >= order).map((w) => w - order);
  const open = undominated(graph, set).filter((v) => !alone.includes(v));
  return { set, alone, open, hit: end < 0 ? undefined : turns[end].guess % order };
}

/**
 * The guesser from the proof of the upper bound. It plays the neighbour words of a dominating set until a tile has
 * colour, and then feasible words.
 */
export function dominatingGuess(dominatingSet: readonly number[], { turns, words }: WordleGame): number {
  if (turns.some(({ marking }) => hasColour(marking))) return words[0];
  return dominatingSet.find((v) => turns.every(({ guess }) => guess !== v)) ?? words[0];
}

/** The article's figure: approximating γ on 4-regular graphs within 1 + 1/390 is NP-hard. */
export const HARDNESS_DENOMINATOR = 390;

/** How many times a graph must be doubled before `SLACK` is less than γ / `HARDNESS_DENOMINATOR`. */
export const doublingsToHardness = (gamma: number): number =>
  Math.max(0, Math.floor(Math.log2((SLACK * HARDNESS_DENOMINATOR) / gamma)) + 1);
