/** Options of the commands that try other encodings than Lemma 9's. */
import { Option } from 'commander';
import { NEIGHBOUR_ORDERS } from '../lib/core/reductions/dominating-set/neighbour-orders.ts';
import { wholeNumber } from './options.ts';

export const orderOption = () =>
  new Option('--order <order>', "the order of a vertex's neighbours in its word")
    .choices(NEIGHBOUR_ORDERS)
    .default('matchings');

export const seedOption = () =>
  new Option('--seed <n>', 'the same seed gives the same random choices')
    .argParser(wholeNumber(0))
    .default(1);

export const csvOption = () => new Option('--csv', 'print the table as CSV').conflicts('json');
