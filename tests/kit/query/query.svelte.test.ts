import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { Clock } from '$lib/core/clock';
import { Query } from '$lib/kit/query/query.svelte';
import { mounted } from '../effects.svelte';
import { fakeWorkers } from './fake-worker';
import { until } from '../until';

/** A query whose calls the test answers by hand. */
async function asking(first) {
  const calls = [];
  const workers = fakeWorkers(
    (_, input, report) => new Promise((resolve, reject) => calls.push({ input, report, resolve, reject })),
  );
  let question = $state(first);
  const { made: query, unmount } = mounted(() => new Query({ name: 'test' }, () => question).connect());
  const ask = (next) => flushSync(() => (question = next));
  const call = (n) => until(() => calls[n]);
  return { query, unmount, ask, call, calls, workers };
}

test('nothing is asked while there is no question', async () => {
  const { query, workers } = await asking(undefined);
  expect([query.status, workers.length]).toEqual(['idle', 0]);
});

test('progress is shown as "so far", and only the end as the result', async () => {
  const { query, call } = await asking('a');
  const { report, resolve } = await call(0);
  report('half');
  await expect.poll(() => query.soFar).toBe('half');
  expect([query.status, query.result]).toEqual(['running', undefined]);
  resolve('whole');
  await expect.poll(() => query.result).toBe('whole');
  expect(query.status).toBe('done');
});

test('an answer goes as soon as its question does', async () => {
  const { query, ask, call } = await asking('a');
  (await call(0)).resolve('A');
  await expect.poll(() => query.result).toBe('A');
  ask('b');
  expect([query.status, query.soFar]).toEqual(['running', undefined]);
});

test('a late answer to an older question is dropped, and questions in between are never asked', async () => {
  const { query, ask, call, calls } = await asking('a');
  const stale = await call(0);
  ask('b');
  ask('c');
  stale.resolve('A');
  const fresh = await call(1);
  expect(query.soFar).toBeUndefined();
  fresh.resolve('C');
  await expect.poll(() => query.result).toBe('C');
  expect(calls.map(({ input }) => input)).toEqual(['a', 'c']);
});

test('cancelling keeps the progress and ends the worker, and restarting asks a new one', async () => {
  const { query, call, workers } = await asking('a');
  (await call(0)).report('half');
  await expect.poll(() => query.soFar).toBe('half');
  query.cancel();
  expect([query.status, query.soFar]).toEqual(['cancelled', 'half']);
  await until(() => workers[0].isTerminated);
  query.restart();
  (await call(1)).resolve('whole');
  await expect.poll(() => query.result).toBe('whole');
  expect(workers).toHaveLength(2);
});

test('a search ends with the last view of it', async () => {
  const { unmount, call, workers } = await asking('a');
  await call(0);
  unmount();
  await expect.poll(() => workers[0].isTerminated).toBe(true);
});

test('a worker that has finished serves the next question', async () => {
  const { query, ask, call, workers } = await asking('a');
  (await call(0)).resolve('A');
  await expect.poll(() => query.status).toBe('done');
  ask('b');
  await call(1);
  expect(workers).toHaveLength(1);
});

test('a task that throws, and a worker that cannot load, each give their message', async () => {
  const { query, ask, call, workers } = await asking('a');
  (await call(0)).reject(new Error('No words.'));
  await expect.poll(() => query.error).toBe('No words.');
  ask('b');
  workers[0].onerror();
  expect([query.status, query.error]).toEqual(['failed', expect.stringContaining('could not be loaded')]);
});

/** Doubles a number. Those under 10 are small, but 7 needs a search that never ends, and 0 is refused. */
const doubling = {
  name: 'test',
  isSmall: (n) => n < 10,
  run(n) {
    if (n === 0) throw new Error('No words.');
    const clock = new Clock();
    clock.run(() => {
      while (n === 7) clock.visit(1000);
    });
    return 2 * n;
  },
};

test('a small question is answered as it is read, connected or not, and starts no worker', () => {
  const workers = fakeWorkers();
  let n = $state(1);
  const query = new Query(doubling, () => n);
  expect([query.status, query.result]).toEqual(['done', 2]);
  mounted(() => query.connect());
  n = 2;
  expect(query.result).toBe(4);
  flushSync(() => (n = 0));
  expect([query.status, query.error, workers]).toEqual(['failed', 'No words.', []]);
});

test.each([7, 10])('a question that is hard or large goes to a worker: %i', async (n) => {
  fakeWorkers(() => 'from the worker');
  const { made: query } = mounted(() => new Query(doubling, () => n).connect());
  expect(query.status).toBe('running');
  await expect.poll(() => query.result).toBe('from the worker');
});

test('whoever waits gets the answer to the latest question, even after a cancel', async () => {
  const { query, ask, call } = await asking('a');
  (await call(0)).resolve('A');
  expect(await query.answered()).toBe('A');
  ask('b');
  await call(1);
  query.cancel();
  const answer = query.answered();
  (await call(2)).resolve('B');
  expect(await answer).toBe('B');
});
