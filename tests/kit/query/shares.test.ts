import { expect, test, vi } from 'vitest';
import { askInShares } from '$lib/kit/query/shares';
import { fakeWorkers } from './fake-worker';
import { until } from '../until';

/** Two shares, whose calls the test answers by hand. Their answers are added up, and 10 is enough. */
async function asking() {
  const calls = [];
  const workers = fakeWorkers(
    (_, input, report) => new Promise((resolve, reject) => (calls[input] = { report, resolve, reject })),
  );
  const question = { task: 'test', input: 'all', onProgress: vi.fn(), onResult: vi.fn(), onError: vi.fn() };
  const drop = askInShares(question, {
    split: (_, most) => [...Array(most).keys()],
    merge: (answers) => answers.reduce((a, b) => a + b),
    isFinal: (total) => total >= 10,
  });
  await until(() => calls[0] && calls[1]);
  const ended = () => workers.map(({ isTerminated }) => isTerminated);
  return { calls, drop, ended, ...question };
}

test("one share's result is progress, until all have ended", async () => {
  const { calls, onProgress, onResult } = await asking();
  calls[1].resolve(2);
  await expect.poll(() => onProgress.mock.calls).toEqual([[2]]);
  calls[0].resolve(1);
  await expect.poll(() => onResult.mock.calls).toEqual([[3]]);
});

test('a final answer ends the shares that are still running', async () => {
  const { calls, onResult, ended } = await asking();
  calls[0].resolve(4);
  calls[1].report(6);
  await expect.poll(ended).toEqual([false, true]);
  expect(onResult.mock.calls).toEqual([[10]]);
});

test('a share that fails ends the others', async () => {
  const { calls, onError, ended } = await asking();
  calls[0].reject(new Error('No memory.'));
  await expect.poll(ended).toEqual([false, true]);
  expect(onError).toHaveBeenCalledOnce();
});

test('dropping the question ends every share', async () => {
  const { drop, ended } = await asking();
  drop();
  await expect.poll(ended).toEqual([true, true]);
});
