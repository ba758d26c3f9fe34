import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { bounds } from '$lib/core/bounds';
import { runTask } from '$lib/features/all-tasks';
import { hangmanTasks } from '$lib/features/hangman/tasks';
import { Stages } from '$lib/features/reduction/stages.svelte';
import { saved } from '$lib/kit/saving/saved';
import { mounted } from '../../kit/effects.svelte';
import { fakeWorkers, withNothingSmall } from '../../kit/query/fake-worker';
import { until } from '../../kit/until';

const uncovered = (edges, set) => [...edges.keys()].filter((e) => !edges[e].some((v) => set.includes(v)));

/** A toy on directed cycles, whose edges are proper words as they stand. */
const vertexCover = {
  quantity: { name: 'τ', tex: '\\tau' },
  solve(edges) {
    const [set] = [...edges.keys()]
      .reduce((sets, v) => sets.flatMap((set) => [set, [...set, v]]), [[]])
      .filter((set) => uncovered(edges, set).length === 0)
      .sort((a, b) => a.length - b.length);
    return { ...bounds(set.length, set.length), set };
  },
  encode: (edges) => ({ symbols: edges.map((_, v) => `v${v}`), words: edges }),
  valueFor: (size) => bounds(size - 1, size - 1),
  arguments: [{ id: 'theorem', lines: [] }],
  mirror(edges, { turns }) {
    const set = turns.map(({ guess }) => guess);
    return { set, open: uncovered(edges, set) };
  },
};

const cycle = (order) => Array.from({ length: order }, (_, v) => [v, (v + 1) % order]);

class CoverStages extends Stages {
  instance = $state.raw(cycle(5));
  isReady = true;
  saved = saved(this, { d: this.savedD, proof: this.proof.saved });

  use(edges) {
    this.instance = edges;
    this.instanceChanged();
  }
}

const settled = ({ solution, value }) => until(() => (flushSync(), solution.result && value.result));

async function solved() {
  fakeWorkers((name, ...call) => (name === 'cover' ? vertexCover.solve(call[0]) : runTask(name, ...call)));
  const { made: stages } = mounted(() => new CoverStages(vertexCover, { name: 'cover' }));
  mounted(() => [stages.solution.connect(), stages.value.connect()]);
  await settled(stages);
  return stages;
}

test('Vertex Cover needs only a Reduction and Stages: the two answers are opposite', async () => {
  const { solution, value, d, proof } = await solved();
  expect([solution.result.upper, value.result.upper, d]).toEqual([3, 2, 3]);
  expect([2, 3].map((d) => [proof.hasSolution(d), proof.setterWins(d)])).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('another instance never shows the answers of the last', async () => {
  withNothingSmall(hangmanTasks);
  const stages = await solved();
  stages.d = 1;
  stages.use(cycle(7));
  expect([stages.solution.result, stages.value.result, stages.d]).toEqual([undefined, undefined, undefined]);
  await settled(stages);
  expect([stages.value.result.upper, stages.d]).toEqual([3, 4]);
});
