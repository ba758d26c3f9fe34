import { Command } from 'commander';
import { flatRollup } from 'd3-array';
import { bounds, describeBounds, type Bounds } from '../lib/core/bounds.ts';
import { Clock } from '../lib/core/clock.ts';
import { located } from '../lib/core/text/lines.ts';
import type { Graph } from '../lib/core/graph/graph.ts';
import { requireRegular } from '../lib/core/graph/regularity.ts';
import { solve } from '../lib/core/hangman/solver.ts';
import { counted, formatNumber } from '../lib/core/prose.ts';
import { dominatingSet } from '../lib/core/reductions/dominating-set/reduction.ts';
import { loadReadings } from './input.ts';
import { graphFormatOption, timeLimitOption, type Flags } from './options.ts';
import { outOfTime, print, showProgress, setStatus, table } from './output.ts';

interface Check {
  /** The graph's place in the input, from 1. */
  readonly graph: number;
  readonly vertices: number;
  readonly gamma: Bounds;
  readonly misses: Bounds;
}

/** Checks the graphs in turn. If time runs out during one, its bounds are returned as `unfinished`. */
function checkAll(graphs: readonly Graph[], clock: Clock): { checks: Check[]; unfinished?: Check } {
  const checks: Check[] = [];
  let latest: Check | undefined;
  clock.enforce(() => {
    for (const [i, graph] of graphs.entries()) {
      if (i % 100 === 0) showProgress(`Graph ${formatNumber(i + 1)} of ${formatNumber(graphs.length)}`);
      const vertices = graph.labels.length;
      let check = (latest = {
        graph: i + 1,
        vertices,
        gamma: bounds(1, vertices),
        misses: bounds(0, vertices - 1),
      });
      const narrowing =
        (value: 'gamma' | 'misses') =>
        ({ lower, upper }: Bounds) =>
          void (latest = check = { ...check, [value]: bounds(lower, upper) });
      const [onGamma, onMisses] = [narrowing('gamma'), narrowing('misses')];
      onGamma(dominatingSet.solve(graph, { timeLimit: clock.secondsLeft, onProgress: onGamma }));
      const dictionary = dominatingSet.encode(graph);
      onMisses(solve(dictionary, { plain: true, timeLimit: clock.secondsLeft, onProgress: onMisses }));
      if (!check.gamma.exact || !check.misses.exact) return;
      checks.push(check);
      if (clock.secondsLeft === 0) return;
    }
  });
  return { checks, unfinished: latest === checks.at(-1) ? undefined : latest };
}

const describe = ({ graph, gamma, misses }: Check) =>
  `Graph ${graph}: ${describeBounds('γ', gamma)} and ${describeBounds('W', misses)}.`;

function tally(checks: readonly Check[]) {
  return flatRollup(
    checks,
    (group) => group.length,
    (check) => check.vertices,
    (check) => check.gamma.lower,
  )
    .map(([vertices, gamma, graphs]) => ({ vertices, gamma, graphs }))
    .sort((a, b) => a.vertices - b.vertices || a.gamma - b.gamma);
}

async function verify(file: string, flags: Flags): Promise<void> {
  const graphs = (await loadReadings(file, flags)).map(({ graph }) => graph);
  graphs.forEach((graph, i) => located(`Graph ${i + 1}`, () => requireRegular(graph, 3)));
  const { checks, unfinished } = checkAll(graphs, new Clock(flags.timeLimit));
  const failed = checks.filter(
    ({ gamma, misses }) => misses.lower !== dominatingSet.valueFor(gamma.lower).lower,
  );
  const unchecked = graphs.length - checks.length;
  const counts = tally(checks);
  const document = { graphs: checks.length, failures: failed.length, unchecked, counts, failed, unfinished };
  print(flags, document, () => [
    ...table([
      ['vertices', 'γ', 'graphs'],
      ...counts.map((row) => [row.vertices, row.gamma, formatNumber(row.graphs)]),
    ]),
    ...(unfinished ? [...failed, unfinished] : failed).map(describe),
    `Checked W = γ − 1 on ${counted(checks.length, 'graph')}: ${counted(failed.length, 'failure')}.`,
  ]);
  if (unchecked > 0) outOfTime(`${counted(unchecked, 'graph')} went unchecked`);
  if (failed.length > 0) setStatus('checkFailed');
}

export const verifyCommand = new Command('verify')
  .description('check W = γ − 1 on 3-regular graphs, by plain game search (Theorem 2)')
  .argument('<graphs>', 'graph6, one graph a line; - for standard input')
  .addOption(graphFormatOption())
  .addOption(timeLimitOption())
  .action(verify);
