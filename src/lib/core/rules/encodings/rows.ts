/** What a sweep keeps of each graph, as plain data. */
import { csvFormatRows } from 'd3-dsv';
import { edgeCount, type Graph } from '../../graph/graph.ts';
import { InputError } from '../../input-error.ts';
import { wordLength } from '../../words/dictionary.ts';
import { QUANTITIES, type Quantity } from '../quantities.ts';
import { codeOf } from './graph-names.ts';
import type { Trial } from './trial.ts';

export interface SweepRow {
  /** The graph's place in the list that was swept, counted from 0. */
  readonly index: number;
  readonly graph6: string;
  readonly vertices: number;
  readonly edges: number;
  /** W, exactly. */
  readonly misses: number;
  readonly claimed?: number;
  readonly wordCount: number;
  readonly wordLength: number;
  /** By the `id` in QUANTITIES. One is undefined if the graph has none, or is too large to find it in time. */
  readonly quantities: Readonly<Record<string, number | undefined>>;
}

function measured(quantity: Quantity, graph: Graph): number | undefined {
  try {
    return quantity.of(graph);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const rowOf = ({ graph, words, misses, claimed }: Trial, index: number): SweepRow => ({
  index,
  graph6: codeOf(graph),
  vertices: graph.labels.length,
  edges: edgeCount(graph),
  misses,
  claimed,
  wordCount: words.words.length,
  wordLength: wordLength(words),
  quantities: Object.fromEntries(QUANTITIES.map((quantity) => [quantity.id, measured(quantity, graph)])),
});

export function formatRowsCsv(rows: readonly SweepRow[]): string {
  const header = [
    'graph6',
    'misses',
    'claimed',
    'wordCount',
    'wordLength',
    ...QUANTITIES.map(({ id }) => id),
  ];
  const lines = rows.map((row) => [
    // The code of a single vertex is @, with which a spreadsheet begins a formula.
    row.graph6.replace(/^@/, "'@"),
    ...[row.misses, row.claimed, row.wordCount, row.wordLength].map((value) => `${value ?? ''}`),
    ...QUANTITIES.map(({ id }) => `${row.quantities[id] ?? ''}`),
  ]);
  return `${csvFormatRows([header, ...lines])}\n`;
}
