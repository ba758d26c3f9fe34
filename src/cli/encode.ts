import { edgesOf } from '../lib/core/graph/graph.ts';
import { spellings } from '../lib/core/words/dictionary.ts';
import { counted } from '../lib/core/prose.ts';
import { clashesAmong } from '../lib/core/reductions/clashes.ts';
import { wordleDomination } from '../lib/core/reductions/wordle-domination/reduction.ts';
import { wordsInOrder, type OrderChoice } from '../lib/core/rules/encodings/order-rule.ts';
import { loadGraph, loadReadings, requireOneGraph } from './input.ts';
import { graphCommand, graphOption, type Flags } from './options.ts';
import { printWords } from './output.ts';
import { orderOption, seedOption } from './rule-options.ts';

async function encode(file: string, flags: Flags & OrderChoice): Promise<void> {
  const readings = await loadReadings(file, flags);
  requireOneGraph(readings);
  const [{ graph, positions }] = readings;
  const dictionary = wordsInOrder({ graph, positions }, flags);
  const proper = clashesAmong(dictionary.words).length === 0;
  const edges = edgesOf(graph).map((edge) => edge.map((v) => graph.labels[v]));
  const vertices = counted(graph.labels.length, 'vertex', 'vertices');
  const caption = `${proper ? 'A proper' : 'An improper'} encoding of ${vertices}: each, then its neighbours.`;
  printWords(
    flags,
    { vertices: graph.labels, edges, words: spellings(dictionary), proper },
    dictionary,
    caption,
  );
}

export const encodeCommand = graphCommand('encode')
  .description('encode a 3-regular graph as a dictionary (Lemma 9)')
  .addOption(orderOption())
  .addOption(seedOption())
  .addOption(graphOption())
  .action(encode);

async function encodeForWordle(file: string, flags: Flags): Promise<void> {
  const graph = await loadGraph(file, flags);
  const dictionary = wordleDomination.encode(graph);
  const vertices = counted(graph.labels.length, 'vertex', 'vertices');
  const caption = `Two words for each of ${vertices}: it and its neighbours, and it five times. γ ≤ W ≤ γ + 4.`;
  printWords(flags, { words: spellings(dictionary) }, dictionary, caption);
}

export const wordleEncodeCommand = graphCommand('encode')
  .description("encode a 4-regular graph as a dictionary (Wordle's Theorem 2)")
  .addOption(graphOption())
  .action(encodeForWordle);
