import { diagnoseGames } from '$lib/core/assignment/diagnosed-games';
import { generateSuite, type SuiteOptions } from '$lib/core/assignment/generate';
import type { HandoutTies } from '$lib/core/assignment/handout';
import type { Dictionary } from '$lib/core/words/dictionary';
import { englishDictionary, englishLengths } from '$lib/core/words/english';
import { unpack } from '$lib/core/words/formats/packed';
import type { WordChoice } from '$lib/features/words';
import { defineTasks } from '$lib/kit/query/task';

/** Each game is played on the words of its own length, so only those are unpacked. */
function wordsOf(list: WordChoice['list']) {
  if (typeof list === 'string') {
    return (length: number) =>
      englishLengths(list).some((each) => each.length === length)
        ? englishDictionary(list, length)
        : undefined;
  }
  if (list.dictionaries.length === 1) return unpack(list.dictionaries[0]);
  return (length: number) =>
    list.dictionaries
      .filter((each) => each.length === length)
      .map(unpack)
      .at(0);
}

export const assignmentTasks = defineTasks('assignment', {
  generateSuite: ({ source, ...options }: SuiteOptions & { source: Dictionary }) =>
    generateSuite(source, options),

  diagnoseTranscript: ({ list, text, ties }: { list: WordChoice['list']; text: string; ties: HandoutTies }) =>
    diagnoseGames(text, wordsOf(list), ties),
});
