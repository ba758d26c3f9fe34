/** Wordle's Theorem 2: a 4-regular graph as words of length 5, with γ ≤ W ≤ γ + 4. */
import type { Graph } from '../graph/graph.ts';
import type { Dictionary } from '../hangman/dictionary.ts';
import { encodedDictionary, properEncoding } from './encoding.ts';

export const WORDLE_DEGREE = 4;

/** Word v is v followed by its neighbours, and word n + v is vvvvv. Any order of neighbours would do. */
export function dominationDictionary(
  graph: Graph,
  encoding = properEncoding(graph, WORDLE_DEGREE),
): Dictionary {
  const { symbols, words } = encodedDictionary(graph, encoding);
  return { symbols, words: [...words, ...words.map((word, v) => word.map(() => v))] };
}
