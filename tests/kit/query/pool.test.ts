import { wrap } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pool, poolSize } from '$lib/kit/query/pool';
import { fakeWorkers } from './fake-worker';
import { until } from '../until';

// The pool takes a worker from a call that has run long, and a stall of this machine must not count as that.
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A pool of two, in which a question that starts with "long" never ends. */
function twoWorkers() {
  const [started, answered] = [[], []];
  const workers = fakeWorkers((_, input) => {
    started.push(input);
    return input.startsWith('long') ? new Promise(() => {}) : input;
  }, 2);
  function ask(input) {
    const asker = {};
    pool.ask(asker, { task: 'test', input, onResult: (result) => answered.push(result) });
    return asker;
  }
  return { ask, started, answered, workers };
}

test('there is a worker for each core, from 3 to 8', () => {
  expect([1, 4, 64].map(poolSize)).toEqual([3, 4, 8]);
});

test('fifteen questions at once share the pool', async () => {
  const { ask, answered, workers } = twoWorkers();
  for (let i = 0; i < 15; i++) ask(`quick ${i}`);
  await until(() => answered.length === 15);
  expect(workers).toHaveLength(2);
});

test('a quick question takes the worker of the newest long search, which then starts again', async () => {
  const { ask, started, answered, workers } = twoWorkers();
  for (const input of ['long and old', 'long and new']) {
    ask(input);
    // Messages keep their order, so the pool has its own greeting back by now, and has begun to time the call.
    await wrap(workers.at(-1)).greet();
    vi.advanceTimersByTime(100);
  }
  ask('quick');
  await until(() => started.length === 4);
  expect([started.slice(2), answered]).toEqual([['quick', 'long and new'], ['quick']]);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, true, false]);
});

test('a question that is dropped while it waits is never asked', async () => {
  const { ask, started, answered } = twoWorkers();
  const [, , waiting] = ['a', 'b', 'c', 'd'].map(ask);
  pool.drop(waiting);
  await until(() => answered.length === 3);
  expect(started.toSorted()).toEqual(['a', 'b', 'd']);
});
