/** A word list as work on the shelf. It is either imported or typed, and each can be opened as the other. */
import { sum } from 'd3-array';
import * as v from 'valibot';
import { InputError } from '$lib/core/input-error';
import { counted } from '$lib/core/prose';
import { areDistinct } from '$lib/core/saved/parts';
import { spell } from '$lib/core/words/dictionary';
import type { EnglishTier } from '$lib/core/words/english';
import { pack, PackedDictionary, unpack } from '$lib/core/words/formats/packed';
import { readWordList } from '$lib/core/words/formats/read';
import { formatWordsText } from '$lib/core/words/formats/write';
import { Piece, type WorkKind } from '$lib/kit/saving/piece.svelte';
import { field } from '$lib/kit/saving/saved';
import { firstWords } from '$lib/kit/saving/text-work';

export const OwnList = v.object({
  name: v.string(),
  /** One for each word length, shortest first. */
  dictionaries: v.pipe(
    v.array(PackedDictionary),
    v.nonEmpty(),
    v.check((all) => areDistinct(all.map(({ length }) => length))),
  ),
});
export type OwnList = v.InferOutput<typeof OwnList>;

const Shelved = v.union([OwnList, v.object({ text: v.string() })]);
type Content = v.InferOutput<typeof Shelved> | EnglishTier;

const WORDS_PREVIEWED = 12;

function someWords(packed: PackedDictionary): string {
  if (typeof packed.words === 'string') return packed.words.split(' ', WORDS_PREVIEWED).join(' ');
  const dictionary = unpack({ ...packed, words: packed.words.slice(0, WORDS_PREVIEWED) });
  return dictionary.words.map((word) => spell(dictionary, word)).join(' ');
}

const wordList = (examples: readonly string[] = []): WorkKind<Content> => ({
  noun: 'word list',
  isExample: (list) =>
    typeof list === 'string' || ('text' in list && ['', ...examples].includes(list.text.trim())),
  name: (list) => (typeof list !== 'string' && 'name' in list ? list.name : undefined),
  preview(list) {
    if (typeof list === 'string') return { text: list };
    if ('text' in list) return firstWords(list.text);
    const words = sum(list.dictionaries, ({ count }) => count);
    return firstWords(`${counted(words, 'word')}\n${list.dictionaries.map(someWords).join(' ')}`);
  },
});

/** The `Piece` that keeps the list chosen in a menu on the shelf. */
export const chosenList = (get: () => EnglishTier | OwnList, set: (list: OwnList) => void): Piece<Content> =>
  new Piece(wordList(), {
    schema: Shelved,
    save: get,
    restore(list: v.InferOutput<typeof Shelved>) {
      if (!('text' in list)) return set(list);
      const dictionaries = [...readWordList(list.text).byLength.values()].map(pack);
      set({ name: 'Your words', dictionaries: dictionaries.sort((a, b) => a.length - b.length) });
    },
  });

/** Plain words share a line. Words in brackets cannot, since a line is what ends each of them. */
function asText({ dictionaries }: OwnList): string {
  const text = dictionaries
    .map((packed) => formatWordsText(unpack(packed)))
    .join('')
    .trim();
  return text.includes('[') ? text : text.replaceAll('\n', ' ');
}

/** The `Piece` that keeps the words typed in a text box on the shelf. */
export function typedList(
  get: () => string,
  set: (text: string) => void,
  { mostCharacters, examples }: { mostCharacters: number; examples: readonly string[] },
): Piece<Content> {
  const form = field(
    Shelved,
    () => ({ text: get() }),
    (list) => {
      const text = 'text' in list ? list.text : asText(list);
      if (text.length > mostCharacters)
        throw new InputError(
          `This word list is too long for the box, which takes at most ${counted(mostCharacters, 'character')}.`,
        );
      set(text);
    },
  );
  return new Piece(wordList(examples), { ...form, save: () => ({ text: get() }) });
}
