/** Dictionaries, which `evil-hangman-lab/hangman` and `evil-hangman-lab/wordle` both export. */
import * as v from 'valibot';
import * as words from '../words/dictionary.ts';
import * as english from '../words/english.ts';
import { WORD_FORMAT_NAMES } from '../words/formats/names.ts';
import * as reading from '../words/formats/read.ts';
import * as writing from '../words/formats/write.ts';
import { withArgumentChecks } from './argument-checks.ts';
import { count, demandIn, dictionary, mask, options, text } from './schemas.ts';

export type { Dictionary, Word } from '../words/dictionary.ts';
export type { LeftOut, WordList, WordsReading } from '../words/formats/read.ts';

export const dictionaryOf = withArgumentChecks(words.dictionaryOf, {
  spellings: v.array(v.union([text, v.array(text)])),
});
export const spellings = withArgumentChecks(words.spellings, { dictionary });
export const spell = withArgumentChecks(words.spell, { dictionary, word: mask }, ({ symbols }, word) =>
  demandIn(
    symbols,
    'symbol',
    word.filter((symbol) => symbol !== null),
  ),
);
export const englishDictionary = withArgumentChecks(english.englishDictionary, {
  tier: v.picklist(english.ENGLISH_TIERS),
  length: count,
});

const format = v.picklist(Object.keys(WORD_FORMAT_NAMES));
export const readWordList = withArgumentChecks(reading.readWordList, { text, options: options({ format }) });
export const readWords = withArgumentChecks(reading.readWords, {
  text,
  options: options({ length: count, format }),
});
export const formatWordsText = withArgumentChecks(writing.formatWordsText, { dictionary });
export const formatWordsJson = withArgumentChecks(writing.formatWordsJson, { dictionary });
