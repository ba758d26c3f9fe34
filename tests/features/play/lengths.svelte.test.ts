import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { pack } from '$lib/core/words/formats/packed';
import { hangmanTasks } from '$lib/features/hangman/tasks';
import { Play } from '$lib/features/play/play.svelte';
import { dictionaryFrom } from '../../core/instances';
import { mounted } from '../../kit/effects.svelte';
import { fakeWorkers } from '../../kit/query/fake-worker';
import { until } from '../../kit/until';

test('proved values outlast another length, a cancel and a tie rule, but not another list', async () => {
  fakeWorkers((_, input, report) => hangmanTasks.valuesByLength.run(input, report));
  const play = new Play();
  const { lengths } = play;
  const dictionaries = ['fun pun run sun', 'form from quiz'].map((words) => pack(dictionaryFrom(words)));
  play.words.choose({ name: 'Mine', dictionaries }, 3);
  mounted(() => lengths.search.connect());
  const proved = await until(() => lengths.search.result);
  expect(proved.map(({ optimal, greedy }) => [optimal.upper, greedy.upper])).toEqual([
    [3, 3],
    [1, 0],
  ]);

  lengths.chosen = 4;
  flushSync();
  lengths.search.cancel();
  expect(lengths.values).toEqual(proved);

  play.ties = 'fewest';
  expect(lengths.values[0]).toMatchObject({ optimal: { exact: true }, greedy: { lower: 0, upper: 3 } });
  play.words.use('Other', dictionaryFrom('bat cat'));
  expect(lengths.values).toEqual([]);
});
