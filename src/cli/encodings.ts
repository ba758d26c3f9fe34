import { Option } from 'commander';
import { sum } from 'd3-array';
import type { Graph } from '../lib/core/graph/graph.ts';
import { requireRegular } from '../lib/core/graph/regularity.ts';
import { counted, formatNumber } from '../lib/core/prose.ts';
import { findBreakingEncoding } from '../lib/core/reductions/dominating-set/breaking.ts';
import {
  formatEncodingsCsv,
  rowsByValue,
  SAMPLE_SIZE,
  tabulateEncodings,
  type Sampling,
} from '../lib/core/reductions/dominating-set/census.ts';
import { encodedDictionary } from '../lib/core/reductions/dominating-set/encoding.ts';
import { spellings } from '../lib/core/words/dictionary.ts';
import { loadGraph } from './input.ts';
import { graphCommand, graphOption, timeLimitOption, wholeNumber, type Flags } from './options.ts';
import { outOfTime, print, printWords, showProgress, setStatus, table } from './output.ts';
import { csvOption, seedOption } from './rule-options.ts';

interface EncodingsFlags extends Flags, Sampling {
  csv?: boolean;
  breaking?: boolean;
}

function count(graph: Graph, flags: EncodingsFlags): void {
  const result = tabulateEncodings(graph, {
    ...flags,
    onProgress: ({ examined }) => showProgress(`Solved ${counted(examined, 'encoding')}`),
  });
  const { rows, examined, sampled } = result;
  const proper = sum(rows, ({ clashes, count }) => (clashes === 0 ? count : 0));
  const byValue = rowsByValue(result).map(({ misses, count }) => ({ misses, count }));
  const which = sampled
    ? `a random sample of ${formatNumber(examined)} of the 6^${graph.labels.length}`
    : `all ${formatNumber(examined)}`;
  print(flags, { counted: examined, proper, exact: !sampled, byValue }, () =>
    flags.csv
      ? [formatEncodingsCsv(result).trimEnd()]
      : [
          ...table([
            ['W', 'encodings'],
            ...byValue.map(({ misses, count }) => [misses, formatNumber(count)]),
          ]),
          `Among ${which} encodings, ${formatNumber(proper)} ${proper === 1 ? 'is' : 'are'} proper.`,
        ],
  );
  if (sampled && examined < (flags.sample ?? SAMPLE_SIZE)) outOfTime('the sample is smaller than planned');
}

function findBreaking(graph: Graph, flags: Flags): void {
  const result = findBreakingEncoding(graph, flags);
  if (result.outcome !== 'found') {
    const { outcome, gamma = null } = result;
    print(flags, { outcome, words: null, misses: null, gamma }, () => [
      outcome === 'none'
        ? `No encoding breaks: each has W = γ − 1 = ${result.gamma - 1}.`
        : 'Found no encoding that breaks.',
    ]);
    if (outcome === 'none') setStatus('checkFailed');
    else outOfTime('one may yet exist');
    return;
  }
  const { outcome, encoding, gamma, misses = null, clashes, isFewest } = result;
  const dictionary = encodedDictionary(graph, encoding);
  const value = misses === null ? `W ≥ ${gamma}` : `W = ${misses}`;
  const caption = `With ${counted(clashes, 'clash', 'clashes')}, these words have ${value}, though γ − 1 = ${gamma - 1}.`;
  printWords(
    flags,
    { outcome, words: spellings(dictionary), misses, gamma, clashes, fewest: isFewest },
    dictionary,
    caption,
  );
  if (!isFewest) outOfTime('an encoding with fewer clashes may break too');
}

async function encodings(file: string, flags: EncodingsFlags): Promise<void> {
  const graph = await loadGraph(file, flags);
  requireRegular(graph, 3);
  (flags.breaking ? findBreaking : count)(graph, flags);
}

export const encodingsCommand = graphCommand('encodings')
  .description('count the encodings of a 3-regular graph by W, or find one that breaks')
  .addOption(new Option('--sample <n>', 'solve this many, drawn at random').argParser(wholeNumber(1)))
  .addOption(seedOption())
  .addOption(csvOption())
  .addOption(
    new Option('--breaking', 'print the one with the fewest clashes whose W is not γ − 1').conflicts([
      'sample',
      'csv',
    ]),
  )
  .addOption(graphOption())
  .addOption(timeLimitOption())
  .action(encodings);
