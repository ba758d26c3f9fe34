import type { WordFormatName } from '$lib/core/words/formats/names';
import { spell } from '$lib/core/words/dictionary';
import { pack } from '$lib/core/words/formats/packed';
import { defineTasks } from '$lib/kit/query/task';

const WORDS_SHOWN = 8;

export const wordsTasks = defineTasks('words', {
  /** The words are packed, since copying 400,000 separate words out of the worker would freeze the page. */
  async readList({ text, format }: { text: string; format?: WordFormatName }) {
    const { describeLeftOut, readWordList } = await import('$lib/core/words/formats/read');
    const { byLength, leftOut, notes } = readWordList(text, { format });
    return {
      dictionaries: [...byLength.values()].map(pack),
      firstWords: [...byLength.values()]
        .flatMap((dictionary) =>
          dictionary.words.slice(0, WORDS_SHOWN).map((word) => spell(dictionary, word)),
        )
        .slice(0, WORDS_SHOWN),
      notes: [...notes, ...leftOut.map(describeLeftOut)],
    };
  },
});
