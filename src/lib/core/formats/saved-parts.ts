/** The parts that many pages save: each a schema that reads it, and a function that writes it. */
import * as v from 'valibot';
import { MAX_DRAWN_VERTICES, type Drawing } from '../graph/drawing.ts';
import { edgesOf, graphFromEdges } from '../graph/graph.ts';
import type { Turn } from '../hangman/game.ts';
import { spell, type Dictionary } from '../hangman/dictionary.ts';
import { MAX_WORD_LENGTH } from '../limits.ts';

export const wholeNumber = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Index = wholeNumber();

export const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Whether these are different members of a list of `count`. */
export const areDistinctBelow = (indices: readonly number[], count: number): boolean =>
  areDistinct(indices) && indices.every((index) => index < count);

const Coordinate = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));

export const SavedDrawing = v.pipe(
  v.object({
    labels: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.maxLength(MAX_DRAWN_VERTICES)),
    edges: v.array(v.strictTuple([Index, Index])),
    positions: v.array(v.strictTuple([Coordinate, Coordinate])),
  }),
  v.check(
    ({ labels, edges, positions }) =>
      areDistinct(labels) &&
      positions.length === labels.length &&
      edges.every((edge) => areDistinctBelow(edge, labels.length)),
  ),
  v.transform(({ labels, edges, positions }): Drawing => ({
    graph: graphFromEdges(labels, edges),
    positions: positions.map(([x, y]) => ({ x, y })),
  })),
);

export const saveDrawing = ({ graph, positions }: Drawing): v.InferInput<typeof SavedDrawing> => ({
  labels: [...graph.labels],
  edges: edgesOf(graph).map(([u, w]) => [u, w]),
  positions: positions.map(({ x, y }) => [x, y]),
});

/** Each turn is its guess followed by the positions revealed. */
export const SavedTurns = v.pipe(
  v.array(v.pipe(v.array(Index), v.nonEmpty())),
  v.transform((turns) => turns.map(([guess, ...positions]): Turn => ({ guess, positions }))),
);

export const saveTurns = (turns: readonly Turn[]): number[][] =>
  turns.map(({ guess, positions }) => [guess, ...positions]);

/** Words are spelled and separated by spaces or, where a symbol is not one plain character, given as indices. */
export const SavedDictionary = v.pipe(
  v.object({
    symbols: v.array(v.pipe(v.string(), v.nonEmpty())),
    words: v.union([v.string(), v.array(v.array(Index))]),
  }),
  v.transform(({ symbols, words }): Dictionary => {
    if (typeof words !== 'string') return { symbols, words };
    const index = new Map(symbols.map((label, symbol) => [label, symbol]));
    return {
      symbols,
      words: words.split(' ').map((word) => Array.from(word, (label) => index.get(label) ?? Infinity)),
    };
  }),
  v.check(
    ({ symbols, words }) =>
      words[0]?.length > 0 &&
      words[0].length <= MAX_WORD_LENGTH &&
      words.every(
        (word) => word.length === words[0].length && word.every((symbol) => symbol < symbols.length),
      ) &&
      areDistinct(symbols) &&
      areDistinct(words.map(String)),
  ),
);

export function saveDictionary(dictionary: Dictionary): v.InferInput<typeof SavedDictionary> {
  const { symbols, words } = dictionary;
  const isPlain = symbols.every((label) => /^[^ \p{Cs}]$/u.test(label));
  return {
    symbols: [...symbols],
    words: isPlain ? words.map((word) => spell(dictionary, word)).join(' ') : words.map((word) => [...word]),
  };
}
