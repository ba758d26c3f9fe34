import { expect, test } from 'vitest';
import { smallConnectedGraphs } from '../../../../src/lib/core/graph/small-connected-graphs.ts';
import { smallCubicGraphs } from '../../../../src/lib/core/graph/small-cubic-graphs.ts';
import { ENCODING_EXAMPLES, sourceOfOrder } from '../../../../src/lib/core/rules/encodings/examples.ts';
import { sweepRule } from '../../../../src/lib/core/rules/encodings/sweep.ts';
import { withEncodingRule } from '../../../../src/lib/core/rules/sandbox.ts';

const cubic = smallCubicGraphs().slice(0, 112);
const connected = smallConnectedGraphs().slice(0, 142);

const FORMULAS = {
  'Dominating Set': 'the domination number, less 1',
  'Vertex Cover': 'the vertex cover number, less 1',
  'Total Domination': 'the total domination number, less 1',
  'A blank start': 'the number of vertices, less 1',
};

const sweep = (source, graphs, options?) =>
  withEncodingRule(source, (rule) => sweepRule(graphs, rule, options));

test.each(ENCODING_EXAMPLES)('$name either fails or measures what it says', async ({ name, source }) => {
  if (!FORMULAS[name])
    return expect((await sweep(source, cubic, { shuffle: false })).failures).toBeGreaterThan(0);
  const found = await sweep(source, connected, { shuffle: false });
  expect(found).toMatchObject({ failures: 0, fits: [{ text: FORMULAS[name] }] });
});

test('the source for matchings gives γ − 1, and total domination without the vertex', async () => {
  const byMatchings = (vertex) =>
    sweep(sourceOfOrder({ order: 'matchings', vertex }), cubic, { shuffle: false });
  expect((await byMatchings('first')).failures).toBe(0);
  expect((await byMatchings('omitted')).fits).toMatchObject([{ text: FORMULAS['Total Domination'] }]);
});
