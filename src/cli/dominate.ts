import { Command } from 'commander';
import { describeBounds } from '../lib/core/bounds.ts';
import { dominate } from '../lib/core/graph/domination.ts';
import { loadGraph } from './input.ts';
import {
  GRAPH_FILE,
  graphOption,
  jsonOption,
  type GraphFlag,
  timeLimitOption,
  type JsonFlag,
  type TimeLimitFlag,
} from './options.ts';
import { outOfTime, print, valueOrNull, watching } from './output.ts';

async function printDomination(file: string, flags: GraphFlag & JsonFlag & TimeLimitFlag): Promise<void> {
  const graph = await loadGraph(file, flags.graph);
  const { set: vertices, ...gamma } = dominate(graph, watching('γ', flags));
  const set = vertices.map((v) => graph.labels[v]);
  print(flags, { gamma: valueOrNull(gamma), set, ...gamma }, () => [
    describeBounds('γ', gamma),
    `${gamma.exact ? 'A smallest dominating set' : 'The smallest dominating set found'}: ${set.join(', ')}`,
  ]);
  if (!gamma.exact) outOfTime('these are only bounds');
}

export const dominateCommand = new Command('dominate')
  .description('find γ and a smallest dominating set of any graph')
  .argument('<graph>', GRAPH_FILE)
  .addOption(graphOption())
  .addOption(timeLimitOption())
  .addOption(jsonOption())
  .action(printDomination);
