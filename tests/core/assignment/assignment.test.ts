import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { faultyTrace, isFair, testCase } from '../../../src/lib/core/assignment/cases.ts';
import { diagnose } from '../../../src/lib/core/assignment/diagnose.ts';
import { generateCases } from '../../../src/lib/core/assignment/generate.ts';
import { observe, run } from '../../../src/lib/core/assignment/runs.ts';
import {
  BUG_NAMES,
  BUGS,
  faultsUnder,
  faultySetter,
  greedySetter,
} from '../../../src/lib/core/assignment/setters.ts';
import { suiteDocument, suiteFiles, zipOf } from '../../../src/lib/core/assignment/suite-files.ts';
import { readTranscripts } from '../../../src/lib/core/assignment/transcript/read.ts';
import { formatTranscript } from '../../../src/lib/core/assignment/transcript/write.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { readWords } from '../../../src/lib/core/words/formats/read.ts';
import { dictionaryOf, spellings, withWholeAlphabet } from '../../../src/lib/core/words/dictionary.ts';
import { TIE_RULES } from '../../../src/lib/core/hangman/greedy.ts';

const dictionary = (words) => withWholeAlphabet(dictionaryOf(words.split(' ')));

/** A program as a student writes it, on strings and with none of the core. `flaw` is a bug or a tie rule. */
function program(words, guesses, ties, flaw?) {
  const rule = TIE_RULES.includes(flaw) ? flaw : ties;
  let [pattern, misses] = ['-'.repeat(words[0].length), 0];
  return guesses.map((guess) => {
    const count = (word) => word.split(guess).length - 1;
    const marks = (word) => [...word].map((letter) => +(letter === guess)).join('');
    const last = (word) => word.length - 1 - word.lastIndexOf(guess);
    const key = { 'by-count': count, 'by-last': (word) => word.lastIndexOf(guess) }[flaw] ?? marks;
    const rank = (word) => {
      const digits = (n) => `${n}`.padStart(2, '0');
      const fewest = rule === 'alphabetical' ? '' : digits(count(word));
      if (flaw === 'first-seen' || count(word) === 0) return flaw === 'first-seen' ? '' : ' ';
      if (flaw === 'by-count') return digits(count(word));
      if (flaw === 'by-last') return digits(last(word));
      if (flaw === 'tie-by-last') return fewest + digits(last(word));
      return (
        fewest +
        (rule === 'rightmost'
          ? [...marks(word)]
              .reverse()
              .map((mark) => 1 - mark)
              .join('')
          : marks(word))
      );
    };
    const families = words.map((word) => words.filter((other) => key(other) === key(word)));
    const kept = families.reduce((best, next) =>
      next.length > best.length || (next.length === best.length && rank(next[0]) < rank(best[0]))
        ? next
        : best,
    );
    const isMiss = count(kept[0]) === 0;
    pattern = [...pattern].map((cell, p) => (kept[0][p] === guess ? guess : cell)).join('');
    if (isMiss || flaw === 'charges-hits') misses++;
    if (!isMiss || flaw !== 'no-narrowing') words = kept;
    return `${guess} ${pattern} ${misses}`;
  });
}

const rows = (trace) => formatTranscript(trace).split('\n').slice(1);

const games = fc.record({
  words: fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 4, maxLength: 4 }), {
    minLength: 1,
    maxLength: 9,
  }),
  guesses: fc.shuffledSubarray([...'abcde'], { minLength: 1 }),
  ties: fc.constantFrom(...TIE_RULES),
});

test('each setter, right or wrong, plays as a separately written program does', () => {
  fc.assert(
    fc.property(games, ({ words, guesses, ties }) => {
      const of = dictionary(words.join(' '));
      const played = (setter) =>
        rows(
          run(
            setter,
            of,
            guesses.map((guess) => of.symbols.indexOf(guess)),
          ),
        );
      expect(played(greedySetter(ties))).toEqual(program(words, guesses, ties));
      for (const fault of faultsUnder(ties)) {
        expect(played(faultySetter(fault, ties)), fault).toEqual(program(words, guesses, ties, fault));
      }
    }),
    { numRuns: 200, seed: 5 },
  );
});

describe.each([
  ['alphabetical', 4, 1],
  ['fewest', 5, 2],
  ['rightmost', 7, 3],
])('the suite for the %s rule, of length %i', (ties, length, seed) => {
  const source = englishDictionary('common', length);
  const suite = generateCases(source, { ties, seed });
  const cases = suiteDocument({ ...suite, groups: [] }).cases.map(({ words, turns, ...rest }) => {
    const spelled = words.map((word) => word.join(''));
    return {
      ...rest,
      words: spelled,
      expected: turns.map(
        ({ guess, pattern, misses }) => `${guess} ${pattern.map((cell) => cell ?? '-').join('')} ${misses}`,
      ),
      play: (rule, flaw?, order = spelled) =>
        program(
          order,
          turns.map(({ guess }) => guess),
          rule,
          flaw,
        ),
    };
  });
  const named = (name) => cases.find((each) => each.name === name);

  test('is whole, small, made of real words, and passed by a right program', () => {
    expect(suite.missing).toEqual([]);
    const real = spellings(source).map((word) => word.join(''));
    for (const { words, expected, play } of cases) {
      expect(words.filter((word) => !real.includes(word))).toEqual([]);
      expect(words.length).toBeLessThanOrEqual(8);
      expect(play(ties)).toEqual(expected);
    }
  });

  test.each(BUG_NAMES)('catches %s with its case, which is fair unless the bug needs a tie', (bug) => {
    const { play, expected, fair, catches, words } = named(bug);
    expect(play(ties, bug)).not.toEqual(expected);
    expect(catches).toContain(bug);
    expect(fair).toBe(!BUGS[bug].needsTie);
    for (const rule of fair ? TIE_RULES : []) {
      expect(play(rule, undefined, words.toReversed())).toEqual(expected);
      expect(play(rule, 'first-seen')).toEqual(expected);
      expect(play(rule, bug)).not.toEqual(expected);
      expect(play(rule, bug, words.toReversed())).not.toEqual(expected);
    }
  });

  test.each(['alphabetical-or-fewest', 'alphabetical-or-rightmost', 'fewest-or-rightmost'])(
    'tells %s',
    (name) => {
      const [one, other] = name.split('-or-').map((rule) => named(name).play(rule));
      expect(one).not.toEqual(other);
      expect(named(name).fair).toBe(false);
    },
  );

  test('claims no catch that a program escapes, and a diagnosis of each catch names the fault', () => {
    for (const each of suite.cases) {
      const { play, expected } = named(each.name);
      for (const fault of faultsUnder(ties)) {
        const { departure } = diagnose(each.dictionary, observe(faultyTrace(each, fault, ties)), ties);
        expect(departure !== undefined).toBe(each.catches.includes(fault));
        if (!departure) continue;
        expect(play(ties, fault)).not.toEqual(expected);
        expect(departure.suspects.map((suspect) => suspect.fault)).toContain(fault);
      }
    }
  });

  test('plays one game to its end, and no further', () => {
    expect(
      named('whole-game')
        .expected.slice(-2)
        .map((row) => row.includes('-')),
    ).toEqual([true, false]);
  });
});

describe('generating', () => {
  const source = englishDictionary('common', 5);

  test('the seed decides the words, and the fair suite is part of the whole', () => {
    const { cases } = generateCases(source, { seed: 7 });
    expect(generateCases(source, { seed: 7, fairOnly: true }).cases).toEqual(
      cases.filter(({ fair }) => fair),
    );
    expect(generateCases(source, { seed: 8, fairOnly: true }).cases[0]).not.toEqual(cases[0]);
  });

  test('cases that some words cannot give are named', () => {
    const { cases, missing } = generateCases(dictionary('cat cot'), { fairOnly: true });
    expect(cases.map(({ name }) => name)).toEqual(['charges-hits']);
    expect(missing).toEqual(['by-count', 'by-last', 'no-narrowing']);
  });

  test('words that no program could print are refused', () => {
    expect(() => generateCases(dictionaryOf(['a"', 'ab']))).toThrow(/lower-case letters.*"\\""/);
    expect(() => generateCases(dictionaryOf([['v1'], ['v2']]))).toThrow(/"v1"/);
    expect(() => generateCases(dictionary('one'))).toThrow(/no choice/);
  });

  test('a tie in any turn makes a case unfair', () => {
    const of = dictionary('cat cot dog');
    expect([isFair({ dictionary: of, guesses: [2] }), isFair({ dictionary: of, guesses: [2, 0] })]).toEqual([
      true,
      false,
    ]);
  });
});

describe('the files', () => {
  const suiteOf = (words) => ({
    ties: 'fewest',
    seed: 1,
    missing: [],
    groups: [],
    cases: [testCase('by-count', 'Why.', { dictionary: dictionaryOf(words), guesses: [0] }, 'fewest')],
  });

  test('the zip holds each file, and they read back', () => {
    const suite = suiteOf(['ab', 'ac', 'éa']);
    const files = Object.fromEntries(
      Object.entries(unzipSync(zipOf(suiteFiles(suite)))).map(([path, bytes]) => [path, strFromU8(bytes)]),
    );
    expect(files).toEqual(suiteFiles(suite));
    expect(JSON.parse(files['expected.json'])).toEqual(suiteDocument(suite));
    expect(suiteDocument(suite).cases[0].turns).toEqual([
      { guess: 'a', pattern: ['a', null], miss: false, misses: 0, remaining: 2 },
    ]);
    expect(readWords(files['by-count/dictionary.txt']).dictionary).toEqual(suite.cases[0].dictionary);
    expect(files['test_evil_hangman.py']).toMatch(
      /def test_fair_by_count\(\):[^]*\["ab", "ac", "éa"\],\s+\("a", "a-", 0\)/,
    );
    expect(files['EvilHangmanTest.java']).toMatch(
      /@Tag\("fair"\)\s+void byCount[^]*"\\u00e9a"\),\s+"a a- 0"\)/,
    );
  });

  test('a word stays a string in the code, whatever it holds', () => {
    const files = suiteFiles(suiteOf(['"\\u\n', '*/𐐨a']));
    expect(files['test_evil_hangman.py']).toContain(String.raw`["\"\\u\n", "*/` + '𐐨a"]');
    expect(files['EvilHangmanTest.java']).toContain(String.raw`("\"\\u\n", "*/\ud801\udc28a")`);
  });
});

describe('diagnosing', () => {
  function departureOf(words, text, ties = 'alphabetical') {
    const [{ dictionary: of, turns }] = readTranscripts(text, dictionary(words));
    return diagnose(of, turns, ties).departure;
  }

  test.each([
    [
      'bore dare free make tree',
      'a ----\ne ---e\nr --re',
      1,
      'smaller-family',
      '---e, a family of 1 word, but --ee has 2',
      ['no-narrowing', 'by-last'],
    ],
    [
      'army data',
      'a a---',
      0,
      'tie',
      'keeps -a-a, since it sorts first',
      ['by-count', 'first-seen', 'fewest', 'rightmost'],
    ],
    ['joke lots', 'e ---e', 0, 'tie', 'since it reveals nothing', ['first-seen']],
    [
      'just rush',
      'guess pattern misses\ns --s- 1',
      0,
      'misses',
      'counted 1 miss for the guess s, although a right guess costs nothing',
      ['charges-hits'],
    ],
    [
      'just rush',
      'guess pattern misses\nz ---- 1\nz ---- 2',
      1,
      'misses',
      'a repeated guess costs nothing',
      [],
    ],
    ['just rush', 'guess pattern misses\nz ---- 0', 0, 'misses', 'a wrong guess costs one miss', []],
    [
      'cat cot dog',
      'guess pattern words\na --- 3',
      0,
      'remaining',
      'has 3 words left where the family has 2',
      ['no-narrowing'],
    ],
    ['just rush', 's ----', 0, 'no-word', 'No word still possible fits ----', []],
    ['just rush', 's --s-\nu -u--', 1, 'pattern', '--s- became -u--', []],
    ['just rush', 's --s-\ns --ss', 1, 'pattern', 'made before', []],
  ])('%s: %j', (words, text, turn, cause, reason, faults) => {
    const departure = departureOf(words, text);
    expect(departure).toMatchObject({ turn, cause, reason: expect.stringContaining(reason) });
    expect(departure.suspects.map(({ fault }) => fault)).toEqual(faults);
  });

  test('a bug is named in a program that also breaks ties its own way', () => {
    const { suspects } = departureOf('joke lots', 'guess pattern misses\ne ---e 1');
    expect(suspects).toEqual([{ fault: 'charges-hits', turns: 1, otherTies: true }]);
  });

  test('under any, every largest family will do, and the game goes on from it', () => {
    expect(departureOf('joke lots', 'e ---e\nj j--e', 'any')).toBeUndefined();
    expect(departureOf('joke lots', 'e ---e\nj ---e', 'any')).toMatchObject({ turn: 1, cause: 'no-word' });
  });

  test('finds the first turn in which a wrong program differs, and names its fault for the whole game', () => {
    fc.assert(
      fc.property(games, fc.nat(7), ({ words, guesses, ties }, n) => {
        const fault = faultsUnder(ties)[n];
        const [right, wrong] = [undefined, fault].map((flaw) => program(words, guesses, ties, flaw));
        const departure = departureOf(words.join(' '), ['guess pattern misses', ...wrong].join('\n'), ties);
        expect(departure?.turn ?? -1).toBe(wrong.findIndex((row, turn) => row !== right[turn]));
        if (departure)
          expect(departure.suspects).toContainEqual({ fault, turns: guesses.length, otherTies: false });
      }),
      { numRuns: 400, seed: 5 },
    );
  });
});
