import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTranscripts } from '../../../../src/lib/core/assignment/transcript/read.ts';
import { dictionaryOf, spell } from '../../../../src/lib/core/words/dictionary.ts';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { MAX_TRANSCRIPT_CHARACTERS } from '../../../../src/lib/core/limits.ts';

const WORDS = dictionaryOf('ally beta cool deal else flew good hope ibex'.split(' '));

function read(text, words = WORDS) {
  const [{ dictionary, turns, notes }] = readTranscripts(text, words);
  return {
    turns: turns.map(({ guess, mask }) => `${dictionary.symbols[guess]} ${spell(dictionary, mask)}`),
    costs: turns.map(({ cost }) => cost),
    remaining: turns.map(({ remaining }) => remaining),
    notes,
  };
}

const GAME = ['e ----', 'o -oo-', 'z -oo-'];

describe('typed rows', () => {
  test.each([
    'e ----\no -oo-\nz -oo-',
    'e - - - -\no - o o -\nz - o o -\n',
    'E ____\r\nO _OO_\r\nZ _OO_\r\n',
    '\uFEFFe\t_ _ _ _\n\n\no\t_ o o _\nz\t_ o o _',
    'Pattern,Note,,Guess\n----,ok,,E\n"- o o -","a, b",,o\n-oo-,,,z',
    'e: ****\no: *oo*\nz: *oo*',
    '1. e -> ----\n2. o -> -oo-\n3. z -> -oo-',
    '- e ----\n- o -oo-\n- z -oo-',
    'e - ----\no - -oo-\nz - -oo-',
    'Turn 1: guess e, pattern: ....\nTurn 2: guess: o, pattern: .oo.\nguess z => .oo.',
    '"guess";"pattern"\n"e";"----"\n;\n"o";"-oo-"\n"z";"-oo-"',
    '| guess | pattern |\n|---|---|\n| e | `----` |\n| o | `-oo-` |\n| z | `-oo-` |',
    'Game\nA run of homework 4\n----------\n# note\ne ----\no -oo-\nz -oo-',
    '----\ne\n----\no\n- o o -\nz\n-oo-',
    "e ['_', '_', '_', '_']\no ['_', 'o', 'o', '_']\nz ['_', 'o', 'o', '_']",
    '{"turns": [{"guess": "E", "pattern": "____"}, {"guess": "o", "pattern": [null, "o", "o", null]}, {"guess": "z", "pattern": "- o o -"}]}',
  ])('%j', (text) => expect(read(text).turns).toEqual(GAME));

  test('a pattern may begin with a letter, or have no blank', () => {
    expect(read('c c - - -\nl\nc - - l\no cool').turns).toEqual(['c c---', 'l c--l', 'o cool']);
  });

  test('any script', () => {
    const words = dictionaryOf(['été', 'ère']);
    expect(read('E\u0301 É-É\nж é-é', words).turns).toEqual(['é é-é', 'ж é-é']);
  });

  test('headings say what the numbers count', () => {
    expect(read('guess,pattern,misses,words left\ne,----,1,3\no,-oo-,2,2')).toMatchObject({
      costs: [1, 1],
      remaining: [3, 2],
    });
    expect(read('guess\tpattern\tmisses\tremaining\ne\t----\t1\t3')).toMatchObject({
      costs: [1],
      remaining: [3],
    });
    expect(read('guess,pattern,guesses left\n,----,7\ne,----,6\no,-oo-,6').costs).toEqual([1, 0]);
    expect(read('misses\tguess\tpattern\twords\n\te\t----\t3.0')).toMatchObject({
      costs: [undefined],
      remaining: [3],
    });
    expect(read('guess,pattern,miss\ne,----,1\no,-oo-,0').costs).toEqual([1, 0]);
    expect(
      read('guess  pattern  words left\ne  ----  1,203  miss\no  -oo-  2\n1 miss so far.'),
    ).toMatchObject({ costs: [1, undefined], remaining: [1203, 2] });
  });

  test('a line that holds no turn is named', () => {
    expect(read('Homework four\ne ----\nthen it crashed').notes).toEqual(['Found no turn in lines 1 and 3.']);
  });
});

describe('a program’s output', () => {
  const labelled = (echo) => `Welcome to the game.
What length word do you want to use? 4
How many wrong answers allowed? 2

guesses : 2
words   : 9
guessed : []
current : - - - -
Your guess? ${echo('e')}Sorry, there are no e's

guesses : 1
words   : 3
guessed : [e]
current : - - - -
Your guess? ${echo('o')}Yes, there are 2 o's

guesses : 1
words   : 2
guessed : [e, o]
current : - o o -
Your guess? ${echo('z')}Sorry, there are no z's

answer = cool
Sorry, you lose`;

  test.each([
    ['typed', (letter) => `${letter}\n`],
    ['piped', () => ''],
  ])('with %s guesses', (_, echo) => {
    expect(read(labelled(echo))).toEqual({
      turns: GAME,
      costs: [1, 0, 1],
      remaining: [3, 2, undefined],
      notes: [],
    });
  });

  test('with sentences, colours, a refused guess and the word shown at the end', () => {
    const text = `You have 2 guesses left
Used letters:
Word: ----
Enter guess: E
Sorry, there are no e's

You have 1 guess left
Used letters: e
Word: \x1b[1m----\x1b[0m
Enter guess: 77
Invalid input
Enter guess: e
You already used that letter
Enter guess:
o
Yes, there are 2 o's
----------------
You have 1 guess left
Word: -oo-
Enter guess: z
Sorry, there are no z's
The word is: good`;
    expect(read(text)).toMatchObject({
      turns: [GAME[0], ...GAME],
      costs: [1, undefined, 0, undefined],
    });
  });

  test('with debugging lines', () => {
    const text = `guesses left: 5
DEBUGGING: words left : 12
guessed so far : []
current word : ----
Your guess? e
DEBUGGING: Based on guess here are resulting patterns and number
pattern: ----, number of words: 3
pattern: -e--, number of words: 2
Sorry, there are no e's
guesses left: 4
DEBUGGING: words left : 3
current word : ----
Your guess? o
Yes, there are 2 o's`;
    expect(read(text)).toEqual({
      turns: ['e ----'],
      costs: [1],
      remaining: [3],
      notes: [
        'Line 13: No pattern follows the last guess, o, so that turn was not checked.',
        'Some numbers or patterns in lines 7 and 8 were not checked.',
        'The program began with 12 words, but the dictionary given has 9.',
      ],
    });
  });

  test('with patterns that have no label', () => {
    expect(read('_ _ _ _\nGuess a letter: e\n_ _ _ _\nGuess a letter: o\nGood\n_ o o _').turns).toEqual(
      GAME.slice(0, 2),
    );
  });
});

test.each(
  [
    ['', /no turns/],
    ['It crashed at once', /no turns/],
    ['e ----\no -oo', /^Line 2: The pattern -oo has 3 places, but the words have 4 letters/],
    ['e - - -', /^Line 1: .*3 places/],
    ['e ----\n\n-oo- o', /^Line 3: .*not one guess followed by its pattern/],
    ['eo -oo-', /^Line 1: .*not one guess/],
    ['e ---- o -oo-', /^Line 1: .*not one guess/],
    ['e -3--', /^Line 1: .*not one guess/],
    ['e\no -oo-', /^Line 2: The guess o comes before any pattern for e, the guess of line 1/],
    ['e ----\n-oo-', /^Line 2: The pattern changes .* no guess between/],
    ['e', /^Line 1: No pattern follows/],
    ['e ---- 3', /^Line 1: .*1 number .* 0 headings/],
    ['guess, pattern, misses, words left\ne ---- 3', /^Line 2: .*1 number .* 2 headings/],
    ['guess,pattern,misses\ne,----,n/a', /^Line 2: "n\/a", under "misses", is not a whole number/],
    ['e ----\no was a hit', /^Line 2: .*not one guess/],
    ['Your guess? o\nWord: -oo-\nWord: -o--', /^Line 3: .*no guess between/],
    ['Your guess? o\nWord: -00-', /^Line 2: "-00-" is not a pattern/],
    ['{"turns": [{"guess": "e"}]}', /^Turn 1: "pattern" is missing/],
    ['{"turns": [', /not valid JSON/],
    ['e ----\n'.repeat(201), /^Line 201: .*limit of 200 turns/],
    [' '.repeat(MAX_TRANSCRIPT_CHARACTERS + 1), /limit of 2,000,000 characters/],
  ].map(([text, cause]) => ({ text, cause })),
)('a refusal says $cause', ({ text, cause }) => {
  expect(() => read(text)).toThrow(cause);
});

describe('fuzzing', () => {
  const letter = fc.constantFrom(...'abeoiszé');
  const turns = fc
    .array(fc.tuple(letter, fc.array(fc.option(letter, { freq: 2 }), { minLength: 4, maxLength: 4 })), {
      minLength: 1,
      maxLength: 6,
    })
    .filter((all) => all.every(([, cells]) => cells.includes(null)));
  const style = fc.record({
    blank: fc.constantFrom(...'-_*.–'),
    gap: fc.constantFrom('', ' '),
    line: fc.constantFrom(
      (guess, pattern) => `${guess} ${pattern}`,
      (guess, pattern) => `  ${guess},${pattern}  `,
      (guess, pattern, n) => `${n}) ${guess} -> ${pattern}`,
      (guess, pattern) => `"${guess}";"${pattern}"`,
      (guess, pattern) => `${guess}\n${pattern}`,
      (guess, pattern) => `Your guess? ${guess}\nguessed : [${guess}]\ncurrent : ${pattern}`,
    ),
    end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    isUpper: fc.boolean(),
  });
  const written = (all, { blank, gap, line, end, isUpper }) => {
    const text = all
      .map(([guess, cells], i) => line(guess, cells.map((cell) => cell ?? blank).join(gap), i + 1))
      .join(end);
    return isUpper ? text.toUpperCase() : text;
  };

  test('every way of writing some turns reads back the same', () => {
    fc.assert(
      fc.property(turns, style, (all, how) => {
        expect(read(written(all, how)).turns).toEqual(
          all.map(([guess, cells]) => `${guess} ${cells.map((cell) => cell ?? '-').join('')}`),
        );
      }),
      { numRuns: 500, seed: 5 },
    );
  });

  test('damaged text is read, or refused with its line', () => {
    const damage = fc.tuple(
      fc.nat(80),
      fc.nat(4),
      fc.string({ unit: fc.constantFrom(...'e-_ ,:?\n7"[\u0301😀'), maxLength: 4 }),
    );
    fc.assert(
      fc.property(turns, style, damage, (all, how, [at, cut, inserted]) => {
        const text = written(all, how);
        let result;
        try {
          [result] = readTranscripts(text.slice(0, at) + inserted + text.slice(at + cut), WORDS);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return void expect(error.message).toMatch(/^Line \d+: |no turns/);
        }
        for (const { mask } of result.turns) expect(mask).toHaveLength(4);
      }),
      { numRuns: 1000, seed: 5 },
    );
  });
});
