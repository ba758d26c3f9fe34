import { Command } from 'commander';
import { lettersOf } from '../lib/core/formats/read-words.ts';
import { edgesOf } from '../lib/core/graph/graph.ts';
import { spell, spellings } from '../lib/core/hangman/dictionary.ts';
import { counted } from '../lib/core/prose.ts';
import { encodedDictionary, properEncoding } from '../lib/core/reductions/encoding.ts';
import { loadGraph } from './input.ts';
import { GRAPH_FILE, jsonOption, type JsonFlag } from './options.ts';
import { note, print } from './output.ts';

const areLetters = (labels: readonly string[]) =>
  labels.every((label) => /^\p{L}$/u.test(label)) &&
  new Set(labels.flatMap(lettersOf)).size === labels.length;

async function encode(file: string, flags: JsonFlag): Promise<void> {
  const graph = await loadGraph(file);
  const dictionary = encodedDictionary(graph, properEncoding(graph));
  const edges = edgesOf(graph).map((edge) => edge.map((v) => graph.labels[v]));
  if (!flags.json && !areLetters(graph.labels)) {
    note('A word list has one letter for each symbol, so add --json to pass these words to solve or replay.');
  }
  print(flags, { vertices: graph.labels, edges, words: spellings(dictionary) }, () => [
    `# A proper encoding of ${counted(graph.labels.length, 'vertex', 'vertices')}: each, then its neighbours.`,
    ...dictionary.words.map((word) => spell(dictionary, word)),
  ]);
}

export const encodeCommand = new Command('encode')
  .description('encode a 3-regular graph as a dictionary (Lemma 9)')
  .argument('<graph>', GRAPH_FILE)
  .addOption(jsonOption())
  .action(encode);
