/** What a sweep found, in sentences that the page and the command share. */
import { counted, formatNumber } from '../../prose.ts';
import { describeGraph } from './graph-names.ts';
import type { Sweep, SweepProgress } from './sweep.ts';

/** On fewer graphs than this, some formula often fits by chance. */
const FEWEST_TELLING_GRAPHS = 20;

const everyOf = (graphs: number) => (graphs === 1 ? 'the one graph' : `all ${counted(graphs, 'graph')}`);

export function describeClaim({ hasClaim, isFinished, graphs, failures, shuffles }: Sweep): string {
  if (!hasClaim) return 'The rule makes no claim.';
  if (failures > 0) return `The claim fails on ${formatNumber(failures)} of ${counted(graphs, 'graph')}.`;
  if (!isFinished) return `Time ran out after ${counted(graphs, 'graph')}, with no failure so far.`;
  const orders = shuffles > 0 ? `, and in ${counted(shuffles, 'shuffled order')} of the vertices` : '';
  return `The claim holds on ${everyOf(graphs)}${orders}. That is evidence, and not a proof.`;
}

export function describeFits({ isFinished, dependsOnOrder, fits, graphs, rows }: Sweep): string {
  if (dependsOnOrder) {
    return 'W changes when the vertices are put in another order, so no quantity of the graph can give it.';
  }
  if (!isFinished) return 'Time ran out, so no formula for W was tested on every graph.';
  if (fits.length === 0) return 'No simple formula in the usual quantities gives W on every graph.';
  if (fits[0].terms.length === 0) {
    return `W is ${fits[0].plus} on ${everyOf(graphs)}. It takes graphs with different values to show what W measures.`;
  }
  const found = `On ${everyOf(graphs)}, W is ${fits.map(({ text }) => text).join('. It is also ')}.`;
  if (fits.length > 1) {
    return `${found} These formulas are tied together on these graphs, so it takes more varied graphs to tell them apart.`;
  }
  if (graphs < FEWEST_TELLING_GRAPHS) return `${found} On so few graphs, that may be chance.`;
  const isThin = new Set(rows.map(({ misses }) => misses)).size === 2;
  return isThin ? `${found} W takes only two values here, so that may be chance.` : found;
}

export const describeRepeat = ({ repeat }: SweepProgress): string | undefined =>
  repeat &&
  `A repeated word counts once. The rule first repeats one, “${repeat.word}”, on ${describeGraph(repeat.graph)}.`;
