/** A suite as the files that a course keeps. */
import { strToU8, zipSync } from 'fflate';
import { formatWordsText } from '../words/formats/write.ts';
import { labelsOf, spellings } from '../words/dictionary.ts';
import { expectedTrace, type Suite } from './cases.ts';
import type { Preset } from './courses/courses.ts';
import { formatJUnit } from './junit.ts';
import { formatPytest } from './pytest.ts';
import { gamesByList } from './test-code.ts';

/** The form of `expected.json`. A turn's fields are those of the replay command, with the misses so far. */
export function suiteDocument({ ties, seed, cases, missing, groups }: Suite) {
  return {
    format: 'evil-hangman-tests',
    version: 1,
    ties,
    seed,
    missing,
    cases: cases.map(({ name, purpose, fair, catches, dictionary, guesses }) => {
      const trace = expectedTrace({ dictionary, guesses }, ties);
      const turns = trace.slice(1).map(({ mask, misses, words }, turn) => ({
        guess: dictionary.symbols[guesses[turn]],
        pattern: labelsOf(dictionary, mask),
        miss: misses > trace[turn].misses,
        misses,
        remaining: words.length,
      }));
      return { name, purpose, fair, catches, words: spellings(dictionary), turns };
    }),
    groups: groups.map(({ name, purpose, fair, games }) => ({ name, purpose, fair, games: games.length })),
    lists: gamesByList(groups),
  };
}

/** Indented, with each word, each pattern and each list of the long games on one line. */
function formatExpected(suite: Suite): string {
  const { lists, ...rest } = suiteDocument(suite);
  const head = JSON.stringify(rest, null, 2).replace(/\[\n[^[\]{}]*\]/g, (list) =>
    list.replace(/\n */g, ' '),
  );
  const rows = lists.map((list) => `\n    ${JSON.stringify(list)}`);
  return `${head.slice(0, -'\n}'.length)},\n  "lists": [${rows.join(',')}\n  ]\n}\n`;
}

interface SuiteFile {
  readonly name: string;
  readonly file: string;
  readonly language?: Preset['language'];
  readonly format: (suite: Suite, preset?: Preset) => string;
}

export const SUITE_FILES: Record<'json' | 'pytest' | 'junit', SuiteFile> = {
  json: { name: 'JSON', file: 'expected.json', format: formatExpected },
  pytest: { name: 'pytest', file: 'test_evil_hangman.py', language: 'python', format: formatPytest },
  junit: { name: 'JUnit 5', file: 'EvilHangmanTest.java', language: 'java', format: formatJUnit },
};

/** A course has tests in its own language only. */
export const filesFor = (preset?: Preset): SuiteFile[] =>
  Object.values(SUITE_FILES).filter(({ language }) => !preset || !language || language === preset.language);

/** Each file's text by its path. */
export function suiteFiles(suite: Suite, preset?: Preset): Record<string, string> {
  return Object.fromEntries([
    ...filesFor(preset).map(({ file, format }) => [file, format(suite, preset)]),
    ...suite.cases.map(({ name, dictionary }) => [`${name}/dictionary.txt`, formatWordsText(dictionary)]),
  ]);
}

/** A zip keeps Unix permissions in the upper half of a file's attributes. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

export function zipOf(files: Record<string, string>): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([path, text]) => [
    path,
    [strToU8(text), text.startsWith('#!') ? EXECUTABLE : {}],
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}
