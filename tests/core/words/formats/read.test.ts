import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWordList, readWords } from '../../../../src/lib/core/words/formats/read.ts';
import { decodeText } from '../../../../src/lib/core/text/decode.ts';
import { formatWordsJson, formatWordsText } from '../../../../src/lib/core/words/formats/write.ts';
import { dictionaryOf, spell, spellings } from '../../../../src/lib/core/words/dictionary.ts';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { MAX_FILE_BYTES, MAX_WORD_LENGTH } from '../../../../src/lib/core/limits.ts';
import expected from '../../../fixtures/words/expected.json';

const fixture = (name) => decodeText(readFileSync(`tests/fixtures/words/${name}`));

const wordsIn = (text) =>
  [...readWordList(text).byLength.values()].flatMap((dictionary) =>
    dictionary.words.map((word) => spell(dictionary, word)),
  );

test.each(Object.entries(expected))('%s', (name, { refused, length, wordCount, misses }) => {
  const read = () => readWords(fixture(name), { length }).dictionary;
  if (refused) return expect(read).toThrow(new RegExp(refused, 'i'));
  expect([read().words.length, solve(read())]).toMatchObject([wordCount, { lower: misses, exact: true }]);
});

describe('layouts', () => {
  test.each([
    '\uFEFFFun\r\nPUN\r\n\r\n  run \r\nfun',
    'fun\rpun\rrun',
    'fun, pun, run',
    'fun pun\nrun',
    'fun\u00A0pun\u3000run',
    'fun,pun\nrun,',
    'fun、pun，run',
    '"fun";"pun";"run"',
    '"fun" "pun" "run"',
    "'fun', 'pun', 'run'",
    '1. fun\n2. pun\n3. run',
    '- fun\n- pun\n- run',
    '3\nfun\npun\nrun',
    '# three words\nfun\npun\nrun',
    'Our list for lab two\n\nfun\npun\nrun',
    'Our list\nMade in week two\nfun\npun\nrun',
    'Our list for lab two\nfun pun run',
    'Lab 2\nfun\npun\nrun',
    'Rhymes\n\nfun\npun\nrun',
    'Words: fun, pun, run',
    'Words:\nfun, pun, run',
    'word\nfun\npun\nrun',
    'Our list\nword\nfun\npun\nrun',
    'key,num\nfun,120\npun,0.5\nrun,7',
    'fun,120\npun,90\nrun,7',
    'fun: 120\npun: 90\nrun: 7',
    'fun 1,200 noun\npun 90 noun\nrun 7 verb',
    'fun,noun\npun,noun\nrun,verb',
    'fun\tNN\npun\tNN\nrun\tVB',
    'Our word list\nrank word pos\n1 fun adj\n2 pun noun\n3 run verb',
    'Rank;Wort;Anteil\n1;fun;0,5\n;;\n2;pun;0,3\n3;run;0,2',
    'Lab two,,\n,,\nid,synonym,word\n1,joy,fun\n2,quip,pun\n3,jog,run',
    'Lab two, spring\nword,count\nfun,1\npun,2\nrun,3',
    'word,synonym\nfun,joy\npun,quip\nrun,jog',
    'word,definition\nfun,"joy, play"\npun,"a joke\nwith ""words"""\nrun,to go fast',
    'fun,a good time\npun,a play on words\nrun,to go fast',
    'hint\tword\njoy\tfun\n\tpun\njog\trun',
    'word,count\nfun,1\npun\nrun,',
    'word,count\nfun,1\npun,2\nrun,4\ntotal,7',
    'rank,word\n#N/A,fun\n2,pun\n3,run',
    '#REF!,fun\n2,pun\n3,run',
    'sep=;\nword;count\nfun;1\npun;2\nrun;3',
    '| word | count |\n| --- | --- |\n| fun | 1 |\n| pun | 2 |\n| run | 3 |',
    '#,word,synonym\n1,fun,joy\n2,pun,quip\n3,run,jog',
    '["fun", "Pun", "run", "it\'s"]',
    '\uFEFF{"words": ["Fun", ["p", "u", "n"], "run"], "optimal": 2}',
    '[{"word": "fun", "n": 1}, {"word": "pun"}, {"Word": "run"}]',
    '[["fun", 120], ["pun", 90], ["run", 7]]',
    '{"fun": 1, "pun": 1, "run": 1}',
    '{"3": ["fun", "pun", "run"]}',
    '{"rhymes": ["fun", "pun", "run"]}',
  ])('%j holds three words', (text) => {
    expect(wordsIn(text)).toEqual(['fun', 'pun', 'run']);
  });

  test.each([
    ['word\nwork\nworm', 'word work worm'],
    ['word,work\nworm,wore', 'word work worm wore'],
    ['word,120\nwork,90\nworm,7', 'word work worm'],
    ['Word\nWork\nWorm', 'word work worm'],
    ['noun,verb\nform,quiz\nfrom,term', 'noun verb form quiz from term'],
    ['fun form\nsun quiz', 'fun sun form quiz'],
    ['fun 1 pun 2\nrun 3 sun 4', 'fun pun run sun'],
    ['word,count\nform,1', 'form'],
    ['fun,9\npun,8\ntotal,7', 'fun pun total'],
  ])('%j loses no word to a heading or a column', (text, words) => {
    expect(wordsIn(text).join(' ')).toBe(words);
  });

  test.each([
    'fun\nice cream\npun\nrun',
    'fun, ice cream, pun, run',
    'fun "ice cream" pun run',
    'fun,1\nice cream,2\npun,3\nrun,4',
    'fun 1\nice cream 2\npun 3\nrun 4',
  ])('%j leaves out a phrase whole', (text) => {
    expect(wordsIn(text)).toEqual(['fun', 'pun', 'run']);
    expect(readWordList(text).leftOut).toContainEqual({
      reason: 'phrases',
      count: 1,
      examples: ['ice cream'],
    });
  });

  test.each([
    ['fun,120\npun,90', 'column 1 of 2'],
    ['big,large\nfun,play', 'all 2 columns'],
    ['big,large,1\nfun,play,2', 'columns 1 and 2 of 3'],
    ['a b c d\nb a d c', 'all 4 columns'],
    ['word\nwork', 'If it is a heading'],
  ])('what is assumed about %j is noted', (text, note) => {
    expect(readWordList(text).notes).toEqual([expect.stringContaining(note)]);
  });
});

describe('letters', () => {
  test.each([
    ['café\ncafe\u0301\nCAFÉ', ['c', 'a', 'f', 'é']],
    ['ΣΟΦΟΣ σοφος Σοφοσ', ['σ', 'ο', 'φ', 'ο', 'σ']],
    ['["ΣΟΦΟΣ"]', ['σ', 'ο', 'φ', 'ο', 'σ']],
    ['ЁЖ ёж', ['ё', 'ж']],
    ['किताब', ['कि', 'ता', 'ब']],
    [`한글 ${'한글'.normalize('NFD')}`, ['한', '글']],
    ['𠮷野', ['𠮷', '野']],
    ['\u200Fשלג', ['ש', 'ל', 'ג']],
    ['ﬁn ＦＩＮ fi\u00ADn', ['f', 'i', 'n']],
    ['["0110"]', ['0', '1', '1', '0']],
    ['{"words": [["A", "a", "v12", 7]]}', ['A', 'a', 'v12', '7']],
  ])('%j is one word', (text, symbols) => {
    expect(spellings(readWords(text).dictionary)).toEqual([symbols]);
  });
});

test('the report accounts for every entry', () => {
  const text = "Our list for today\nform\nit's\nsun\nForm\n42\nquiz\nx-ray";
  const list = readWordList(text);
  expect([...list.byLength.keys()]).toEqual([3, 4]);
  expect(list.leftOut).toEqual([
    { reason: 'headings', count: 1, examples: ['Our list for today'] },
    { reason: 'entries with non-letters', count: 2, examples: ["it's", 'x-ray'] },
    { reason: 'duplicates', count: 1, examples: ['Form'] },
    { reason: 'numbers', count: 1, examples: ['42'] },
  ]);
  expect(structuredClone(list)).toEqual(list);
  expect(readWords(text, { length: 4 }).notes.slice(-2)).toEqual([
    'Left out numbers (1): "42".',
    'Left out 1 word of other lengths.',
  ]);
});

test.each([
  ['fun', 'no words of length 5'],
  ['1 2 3\n2 1 3', 'as JSON'],
  ['{"words": [\n"fun"\n"pun"]}', 'not valid JSON at line 3'],
  ['{"words": ["ab"], "exact": false, "unknownCount": 2}', 'may be incomplete'],
  ['{"list": []}', '{"words": [...]}'],
  ['{"words": ["ab", ["a", null]]}', 'Word 2'],
  ['word,count', 'no words'],
  ['rank,pos\n1,noun\n2,verb', 'None of the columns'],
  ['[a][b]\nab', 'Line 2'],
  ['word,hint\nfun,joy\npun,"a joke\nrun,jog', 'Line 3 opens a quote'],
  ['f\0u\0n\0', 'not plain text'],
  ['<?xml version="1.0"?>\n<list>\n<w>fun</w>\n</list>', 'markup'],
  ['{\\rtf1\\ansi fun pun}', 'markup'],
])('%j is refused', (text, cause) => {
  expect(() => readWords(text, { length: 5 })).toThrow(cause);
});

describe('limits', () => {
  test('the longest words are read and solved, and a longer one is refused', () => {
    const stem = 'a'.repeat(MAX_WORD_LENGTH - 1);
    expect(solve(readWords(`${stem}b\n${stem}c\n${stem}d`).dictionary).lower).toBe(2);
    expect(() => readWordList(`fun\n\n${stem}bc`)).toThrow(/^Line 3: .* limit for a word is 100/);
  });

  test('an oversized text is refused', () => {
    expect(() => readWordList('a'.repeat(MAX_FILE_BYTES + 1))).toThrow('limit of');
  });

  test('400,000 words load, even on one line', () => {
    const word = (n) => n.toString(16).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
    const words = Array.from({ length: 400_000 }, (_, i) => word(0x10000 + i));
    expect(readWords(words.join(' ')).dictionary.words).toHaveLength(400_000);
  }, 60_000);
});

describe('an exported dictionary', () => {
  const AWKWARD = [
    'Zoë',
    'Zoe\u0308',
    '12',
    'A',
    'a',
    '<b>&',
    '=1+1',
    'x,=1',
    'x;@y',
    'a -1',
    'Ann Lee',
    ' ',
  ];
  const TRICKY = [
    '#',
    '"',
    '[',
    ']',
    '\\u{41}',
    '\n',
    '\t',
    'ς',
    'ﬁ',
    '\u0301',
    'ᄒ',
    'ᅡ',
    '\uD800',
    '\uFEFF',
  ];
  const dictionaries = (symbol) =>
    fc
      .integer({ min: 1, max: 5 })
      .chain((k) => fc.array(fc.array(symbol, { minLength: k, maxLength: k }), { minLength: 1 }))
      .map(dictionaryOf);
  const anySymbols = fc.oneof(
    dictionaries(fc.constantFrom(...AWKWARD, ...TRICKY)),
    dictionaries(fc.constantFrom(...'word', 'ᄒ', 'ᅡ', 'ς', 'कि')),
    dictionaries(fc.string({ unit: 'binary', minLength: 1, maxLength: 3 })),
  );

  test.each([formatWordsText, formatWordsJson])('reads back the same from %o', (format) => {
    fc.assert(
      fc.property(anySymbols, (dictionary) => {
        const { byLength, leftOut } = readWordList(decodeText(Buffer.from(format(dictionary))));
        expect([[...byLength.values()], leftOut]).toEqual([[dictionary], []]);
      }),
      { numRuns: 500 },
    );
  });

  test('is plain when its symbols are lower-case letters, even if it begins like a heading', () => {
    const dictionary = dictionaryOf(['word', 'rank', 'café', 'ёжик']);
    expect(formatWordsText(dictionary)).toBe('word\nrank\ncafé\nёжик\n');
    expect(readWords(formatWordsText(dictionary)).dictionary).toEqual(dictionary);
  });

  test('keeps its bracketed form', () => {
    const text = '[Zoë][Ann Lee][12][=1+1][x\\u{2c}y]\n';
    const dictionary = dictionaryOf([['Zoë', 'Ann Lee', '12', '=1+1', 'x,y']]);
    expect([formatWordsText(dictionary), readWords(text).dictionary]).toEqual([text, dictionary]);
  });

  test('gives a spreadsheet no formula, whatever it splits on', () => {
    fc.assert(
      fc.property(anySymbols, (dictionary) => {
        expect(formatWordsText(dictionary)).not.toMatch(/(^|[\s,;|])["=+\-@]/);
      }),
    );
  });
});

test('any text ends in words or a clear error', () => {
  const pieces = [
    ...'\n\n\r\t ,;|:"\'[]{}#\\1é',
    'word',
    'fun',
    'noun',
    '"words":',
    'null',
    '\\u{110000}',
    '\u0301',
  ];
  const edited = fc
    .tuple(fc.constantFrom(...Object.keys(expected).map(fixture)), fc.nat(40), fc.constantFrom(...pieces))
    .map(([text, at, piece]) => text.slice(0, at) + piece + text.slice(at + 1));
  const soup = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((all) => all.join(''));
  fc.assert(
    fc.property(fc.oneof(edited, soup, fc.json(), fc.string({ unit: 'binary' })), (text) => {
      let list;
      try {
        list = readWordList(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(list.byLength.size).toBeGreaterThan(0);
      for (const [length, { words }] of list.byLength) {
        expect(words.map((word) => word.length)).toEqual(words.map(() => length));
      }
    }),
    { numRuns: 5000 },
  );
});

test('an emoji in a JSON word is one symbol', () => {
  const words = [
    ['👍🏽', '😀'],
    ['🇨🇱', '👨\u200d👩\u200d👧'],
  ];
  const text = JSON.stringify(words.map((word) => word.join('')));
  expect(spellings(readWords(text).dictionary)).toEqual(words);
});

test('a letter under a pile of marks is one symbol', () => {
  expect(readWords('x' + '\u0301\u0316'.repeat(50_000)).dictionary.words).toEqual([[0]]);
});

test('a first word that alone has a capital is named as a possible heading', () => {
  expect(readWords('Food\nbake\ncake\nlake').notes).toEqual([
    'Read "Food" on line 1 as a word. If it is a heading, put # before it.',
  ]);
  expect(readWords('Food\nBake\ncake').notes).toEqual([]);
});
