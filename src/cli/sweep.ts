import { Command, Option } from 'commander';
import { csvFormat } from 'd3-dsv';
import type { PlacedGraph } from '../lib/core/graph/formats/builder.ts';
import { requireRegular } from '../lib/core/graph/regularity.ts';
import { gameTrace } from '../lib/core/hangman/game.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted, formatNumber } from '../lib/core/prose.ts';
import { GRAPH_CLASSES, type GraphClassId } from '../lib/core/rules/encodings/classes.ts';
import { describeClaim, describeFits, describeRepeat } from '../lib/core/rules/encodings/findings.ts';
import { codeOf, describeGraph } from '../lib/core/rules/encodings/graph-names.ts';
import { describeExtent, describeGrowth } from '../lib/core/rules/encodings/growth.ts';
import {
  orderRule,
  VERTEX_PLACES,
  wordsInOrder,
  type OrderChoice,
} from '../lib/core/rules/encodings/order-rule.ts';
import { formatRowsCsv } from '../lib/core/rules/encodings/rows.ts';
import { sweepRule, type Failure, type Sweep } from '../lib/core/rules/encodings/sweep.ts';
import { describeFailure } from '../lib/core/rules/encodings/trial.ts';
import type { EncodingRule } from '../lib/core/rules/rule.ts';
import { withEncodingRule } from '../lib/core/rules/sandbox.ts';
import { located } from '../lib/core/text/lines.ts';
import { spell, spellings, type Dictionary } from '../lib/core/words/dictionary.ts';
import { loadReadings } from './input.ts';
import { graphFormatOption, timeLimitOption, type Flags } from './options.ts';
import { outOfTime, presentTurns, print, showProgress, table } from './output.ts';
import { withRuleFile } from './rule-file.ts';
import { csvOption, orderOption, seedOption } from './rule-options.ts';

interface SweepFlags extends Flags, OrderChoice {
  rule?: string;
  class?: GraphClassId;
  csv?: boolean;
}

const sizesOf = ({ sizes }: Sweep) =>
  sizes.map(({ vertices, graphs, failures }) => ({ vertices, graphs, failures }));
const turnsOf = ({ words, turns }: Failure) => presentTurns(gameTrace(words, turns));
const listWords = (words: Dictionary) =>
  `Its words are ${words.words.map((word) => spell(words, word)).join(', ')}.`;

function documentOf(result: Sweep): object {
  const { graphs, failures, smallest, unchecked, shuffles, rows, fits } = result;
  return {
    graphs,
    failures,
    smallest: smallest ? codeOf(smallest.graph) : null,
    sizes: sizesOf(result),
    unchecked,
    shuffles,
    counterexample: smallest
      ? {
          shuffled: smallest.isShuffled,
          words: spellings(smallest.words),
          misses: smallest.misses,
          claimed: smallest.claimed,
          turns: turnsOf(smallest).turns,
        }
      : null,
    fits: fits.map(({ text }) => text),
    rows: rows.map(({ graph6, misses, claimed = null, wordCount, wordLength, quantities }) => ({
      graph6,
      misses,
      claimed,
      wordCount,
      wordLength,
      ...Object.fromEntries(Object.entries(quantities).map(([id, value]) => [id, value ?? null])),
    })),
  };
}

function reportOnOrder(result: Sweep, flags: SweepFlags): string[] {
  const { graphs, failures, smallest, fits } = result;
  if (flags.csv) return [csvFormat(sizesOf(result), ['vertices', 'graphs', 'failures'])];
  return [
    ...table([
      ['vertices', 'graphs', 'failures'],
      ...sizesOf(result).map((size) => Object.values(size).map(formatNumber)),
    ]),
    `W is not γ − 1 on ${formatNumber(failures)} of ${counted(graphs, 'graph')}.`,
    ...(smallest
      ? [
          `The smallest is ${codeOf(smallest.graph)}, with γ = ${smallest.claimed + 1} and W = ${smallest.misses}.`,
          listWords(wordsInOrder(smallest, flags)),
          ...(fits.length > 0 ? [describeFits(result)] : []),
        ]
      : []),
  ];
}

const reportOnFailure = (failure: Failure) => [
  `The smallest is ${describeGraph(failure.graph)}.`,
  ...(failure.isShuffled
    ? [`This is graph ${formatNumber(failure.index + 1)} with its vertices shuffled. As given, it passes.`]
    : []),
  listWords(failure.words),
  describeFailure(failure),
  ...(failure.turns.length > 0 ? ['In this game, both play their best:', ...turnsOf(failure).turnLines] : []),
];

function reportOnRule(result: Sweep, { csv }: SweepFlags): string[] {
  const { hasClaim, sizes, growth, smallest, rows } = result;
  if (csv) return [formatRowsCsv(rows).trimEnd()];
  const bySize = sizes.map(({ vertices, graphs, failures }, i) => [
    ...[vertices, graphs].map(formatNumber),
    ...[growth[i].wordCount, growth[i].wordLength].map(describeExtent),
    hasClaim ? formatNumber(failures) : '',
  ]);
  const paragraphs = [
    table([['vertices', 'graphs', 'words', 'length', hasClaim ? 'failures' : ''], ...bySize]),
    [describeGrowth(rows), describeRepeat(result)],
    [describeClaim(result), ...(smallest ? reportOnFailure(smallest) : [])],
    [describeFits(result)],
  ];
  return [
    paragraphs
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n'),
  ];
}

function loadGraphs(file: string | undefined, flags: SweepFlags): Promise<PlacedGraph[]> {
  if (file === undefined) return GRAPH_CLASSES[flags.class ?? 'cubic'].load();
  if (flags.class) throw new InputError('Give a file of graphs or --class, but not both.');
  return loadReadings(file, flags);
}

async function sweep(file: string | undefined, flags: SweepFlags): Promise<void> {
  const placed = await loadGraphs(file, flags);
  const hasFile = flags.rule !== undefined;
  if (!hasFile) placed.forEach(({ graph }, i) => located(`Graph ${i + 1}`, () => requireRegular(graph, 3)));
  const run = (rule: EncodingRule) =>
    sweepRule(placed, rule, {
      timeLimit: flags.timeLimit,
      seed: flags.seed,
      shuffle: hasFile,
      onProgress: ({ graphs, shuffles }) =>
        showProgress(
          shuffles > 0
            ? `Shuffled order ${formatNumber(shuffles)}`
            : `Graph ${formatNumber(graphs)} of ${formatNumber(placed.length)}`,
        ),
    });
  const result =
    flags.rule === undefined
      ? run(orderRule(flags))
      : await withRuleFile(flags.rule, (source) => withEncodingRule(source, run));
  print(flags, documentOf(result), () => (hasFile ? reportOnRule : reportOnOrder)(result, flags));
  if (result.unchecked > 0) outOfTime(`${counted(result.unchecked, 'graph')} went unchecked`);
  else if (!result.isFinished) outOfTime('no formula or shuffled order was tested on every graph');
}

export const sweepCommand = new Command('sweep')
  .description('try a rule for making words on many graphs: where it fails, and what W measures')
  .argument('[graphs]', 'graph6, one graph a line, or another graph file; - for standard input')
  .addOption(
    new Option('--rule <file>', 'a JavaScript module that exports encode, and perhaps claim').conflicts([
      'order',
      'vertex',
    ]),
  )
  .addOption(
    new Option(
      '--class <name>',
      `in place of a file: ${GRAPH_CLASSES.cubic.name} (the default), or ${GRAPH_CLASSES.connected.name}`,
    ).choices(Object.keys(GRAPH_CLASSES)),
  )
  .addOption(graphFormatOption())
  .addOption(orderOption())
  .addOption(
    new Option('--vertex <place>', 'where a vertex stands in its own word')
      .choices(VERTEX_PLACES)
      .default('first'),
  )
  .addOption(seedOption())
  .addOption(csvOption())
  .addOption(timeLimitOption())
  .action(sweep);
