import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diagnose } from '../../../../src/lib/core/assignment/diagnose.ts';
import { readTranscripts } from '../../../../src/lib/core/assignment/transcript/read.ts';
import { dictionaryOf, spell } from '../../../../src/lib/core/words/dictionary.ts';

const fixture = (name) => readFileSync(`tests/fixtures/transcripts/${name}`, 'utf8');
const WORDS = dictionaryOf(fixture('words.txt').trim().split('\n'));

function read(text, words = WORDS) {
  const [{ dictionary, turns, notes }] = readTranscripts(text, words);
  return {
    turns: turns.map(({ guess, mask }) => `${dictionary.symbols[guess]} ${spell(dictionary, mask)}`),
    costs: turns.map(({ cost }) => cost),
    remaining: turns.map(({ remaining }) => remaining),
    notes,
    departure: diagnose(dictionary, turns, 'alphabetical').departure,
  };
}

describe.each(Object.entries(JSON.parse(fixture('expected.json'))))('%s', (name, expected) => {
  const text = fixture(name);

  test('is a right game', () => {
    const { turns, departure } = read(text);
    expect({ turnCount: turns.length, follows: !departure }).toEqual(expected);
    expect(turns).toEqual(['e ----', 'l --ll', 'a --ll', 'f --ll', 'h --ll']);
  });

  test.each([
    ['moves a letter', '-l-l'],
    ['forgets its letters', '----'],
    ['shows another letter', '-ill'],
  ])('is wrong in the turn where the program %s', (_, wrong) => {
    for (const turn of [1, 2, 3, 4]) {
      let seen = 0;
      const damaged = text.replace(/--ll|_ _ l l/g, (right) =>
        ++seen !== turn ? right : right === '--ll' ? wrong : [...wrong.replaceAll('-', '_')].join(' '),
      );
      expect(read(damaged).departure?.turn).toBe(turn);
    }
  });

  test('is refused with a pattern cut short, or with words of another length', () => {
    expect(() => read(text.replace(/--ll|_ _ l l/, (right) => right.slice(1).trim()))).toThrow(
      /^Line \d+: .*3 places/,
    );
    if (name === 'spanish.txt')
      expect(() => read(text, dictionaryOf(['balls']))).toThrow(/^Line 1: .*have 5 letters/);
  });

  test('is read twice when it is pasted twice', () => {
    const games = readTranscripts(`${text}\nAgain? y\n${text}`, (length) =>
      length === 4 ? WORDS : undefined,
    );
    expect(games.map(({ turns }) => turns.length)).toEqual([5, 5]);
    for (const { dictionary, turns } of games)
      expect(diagnose(dictionary, turns, 'alphabetical').departure).toBeUndefined();
  });
});

/** Each prints a state before every guess, and an answer after it. `s.pattern(blank, gap)` writes the pattern. */
const PROGRAMS = {
  'French, with one-letter words and elisions': {
    state: (s) => `Il y a ${s.words} mots possibles.\nMot : ${s.pattern('*', '')}\nVies : ${s.lives}`,
    turn: (g, hit) =>
      `À toi, une lettre (a-z) ? ${g}\n${hit ? `Oui, il y a un ${g} !` : `Non, il n'y a pas de ${g}.`}`,
    counts: ['costs', 'remaining'],
  },
  'Italian, whose label ends in a letter': {
    state: (s) => `Turno ${s.turn}\nLa parola è ${s.pattern('_', ' ')}\nErrori: ${s.misses}`,
    turn: (g) => `> ${g}`,
  },
  'German, on one line, between rulers': {
    state: (s) => `----\nWort: ${s.pattern('_', ' ')} | Geraten: ${s.tried.join(', ')} | Leben: ${s.lives}`,
    turn: (g, hit) => `Buchstabe eingeben:\n${g.toUpperCase()}\n${hit ? 'Gut.' : 'Nein.'}`,
    counts: ['costs'],
  },
  'Chinese, with no spaces': {
    state: (s) => `当前单词${s.pattern('-', '')}\n还剩${s.lives}次机会`,
    turn: (g, hit) => `请输入字母：${g}\n${hit ? '对' : `没有${g}这个字母`}`,
    counts: ['costs'],
  },
  'Russian, piped, with only a list of the letters tried': {
    state: (s) =>
      `Попыток: ${s.lives}\nСлово: ${s.pattern('.', '')}\nБуквы: [${s.tried.toSorted().join(', ')}]`,
    turn: (g, hit) => `Ваш ход? ${hit ? 'Есть в слове' : 'Нет в слове'}`,
    counts: ['costs'],
  },
  'piped, with the letters not yet tried': {
    state: (s) =>
      `letters not yet guessed: ${'abcdefghijklmnopqrstuvwxyz'.replace(/./g, (l) => (s.tried.includes(l) ? ' ' : l))}\nmisses remaining = ${s.lives}\n${s.pattern('_', ' ')}`,
    turn: (g, hit) => (hit ? 'letter> ' : `letter> you missed: ${g} not in word`),
    counts: ['costs'],
  },
  'Spanish, piped, with a sentence for each answer': {
    state: (s) =>
      `Palabra: ${s.pattern('_', ' ')}\nTe ${s.lives === 1 ? 'queda 1 intento' : `quedan ${s.lives} intentos`}`,
    turn: (g, hit) =>
      `Letra: ${hit ? `¡Bien! La ${g} está en la palabra.` : `Lo siento, no hay ninguna '${g}'.`}`,
    counts: ['costs'],
  },
  'Portuguese, with families for debugging and a gallows': {
    state: (s) => `+----+\n|  O\n| /|\\\n____\nA palavra: ${s.pattern('_', '')}`,
    turn: (g) =>
      `Digite a letra: ${g}\n  ____ : 3\n  _${g}__ : 2\n  ${g}__${g} : 1\nFamília escolhida: ___${g}`,
  },
  'Dutch, with a label for hits and one for misses': {
    state: (s) => `${s.turn === 1 ? 'Start' : s.wasHit ? 'Goed' : 'Fout'} -> ${s.pattern('-', ' ')}`,
    turn: (g) => `Raad een letter ${g}`,
  },
};

/** Any game at all, with patterns and counts that may be wrong. */
const games = fc.shuffledSubarray([...'abefhlosy'], { minLength: 2, maxLength: 7 }).chain((guesses) =>
  fc.tuple(
    ...guesses.map((guess) =>
      fc.record({
        guess: fc.constant(guess),
        fills: fc.subarray([0, 1, 3], { maxLength: 2 }),
        isOvercharged: fc.nat(4).map((n) => n === 0),
      }),
    ),
  ),
);

function printed({ state, turn }, moves) {
  let [cells, misses, words] = [Array(4).fill(null), 0, 12];
  const show = (n, wasHit?) =>
    state({
      pattern: (blank, gap) => cells.map((cell) => cell ?? blank).join(gap),
      tried: moves.slice(0, n).map(({ guess }) => guess),
      lives: 8 - misses,
      turn: n + 1,
      misses,
      words,
      wasHit,
    });
  const [lines, expected] = [['Hangman 2.0', show(0)], { turns: [], costs: [], remaining: [] }];
  for (const [n, { guess, fills, isOvercharged }] of moves.entries()) {
    cells = cells.map((cell, p) => cell ?? (fills.includes(p) ? guess : null));
    const isHit = cells.includes(guess);
    const cost = Number(!isHit || isOvercharged);
    [misses, words] = [misses + cost, n === 0 ? 8 : words - 1];
    lines.push(turn(guess, isHit), show(n + 1, isHit));
    expected.turns.push(`${guess} ${cells.map((cell) => cell ?? '-').join('')}`);
    expected.costs.push(cost);
    expected.remaining.push(words);
  }
  return { text: lines.join('\n').replaceAll('> \n', '> '), expected, misses };
}

test.each(Object.entries(PROGRAMS))(
  '%s: every game is read as it was played, right or wrong',
  (_, program) => {
    fc.assert(
      fc.property(games, (moves) => {
        const { text, expected, misses } = printed(program, moves);
        fc.pre(misses > 0);
        const result = read(text, (length) => (length === 4 ? WORDS : undefined));
        for (const key of ['turns', ...(program.counts ?? [])])
          expect(result[key], text).toEqual(expected[key]);
        for (const key of ['costs', 'remaining'])
          expect(
            result[key].map((value, i) => value ?? expected[key][i]),
            text,
          ).toEqual(expected[key]);
      }),
      { numRuns: 60, seed: 5 },
    );
  },
);

describe('numbers with no English label', () => {
  const withNumbers = (...numbers) => {
    let i = 0;
    return read(fixture('spanish.txt').replace(/\d/g, () => numbers[i++]));
  };

  test('a countdown is the misses left, so a charge for a hit is found', () => {
    expect(withNumbers(8, 7, 7, 6, 5, 4).notes).toEqual([
      'Line 2: The number 8 was taken to count the misses left.',
    ]);
    expect(withNumbers(8, 7, 6, 5, 4, 3).departure).toMatchObject({ turn: 1, cause: 'misses' });
  });

  test('a number that begins at the size of the dictionary is the words left', () => {
    expect(withNumbers(12, 10, 9, 5, 4, 3)).toMatchObject({
      remaining: [10, 9, 5, 4, 3],
      departure: undefined,
    });
    expect(withNumbers(12, 12, 9, 5, 4, 3).departure).toMatchObject({ turn: 0, cause: 'remaining' });
  });

  test.each([
    [[0, 1, 2, 3, 4, 5]],
    [[8, 8, 8, 8, 8, 8]],
    [[26, 25, 24, 23, 22, 21]],
    [[12, 11, 11, 10, 9, 8]],
    [[100, 90, 90, 80, 70, 60]],
  ])('%j could count several things, and a note says so', (numbers) => {
    expect(withNumbers(...numbers)).toMatchObject({
      departure: undefined,
      notes: [expect.stringMatching(/were not checked/)],
    });
  });

  test.each([[[1, 2, 3, 4, 5, 6]], [[4, 4, 2, 2, 2, 2]], [[0, 0, 1, 1, 1, 1]], [[4, 4, 4, 4, 4, 4]]])(
    '%j counts no misses',
    (numbers) => expect(withNumbers(...numbers).costs).toEqual(Array(5).fill(undefined)),
  );
});

describe('guesses that were piped in', () => {
  test('a hit that is not named is the letter that appears, with a note', () => {
    expect(read(fixture('piped-input.txt').replace('Found: l is in word', 'Good'))).toMatchObject({
      turns: ['e ----', 'l --ll', 'a --ll', 'f --ll', 'h --ll'],
      costs: [1, 0, 1, 1, 1],
      notes: [expect.stringMatching(/^Line 8: .*taken to be l/)],
    });
  });

  test('a hit that is named is held to its name', () => {
    expect(read(fixture('piped-input.txt').replace('Found: l', 'Found: i')).departure).toMatchObject({
      turn: 1,
      cause: 'pattern',
    });
  });

  test('misses that are never named cannot be recovered', () => {
    expect(() => read(fixture('piped-input.txt').replace(/Missed.*/g, 'Missed'))).toThrow(
      /^Line 5: .*Add each missing guess/,
    );
  });

  test('may be named after the pattern', () => {
    expect(
      read('Sana: ----\nSana: ----\nEi ole e\nSana: --ll\nLöytyi l\nSana: --ll\nEi ole a').turns,
    ).toEqual(['e ----', 'l --ll', 'a --ll']);
  });
});

describe('the end of a game', () => {
  const ending = (guess, last) =>
    read(`Ord: ----\nGjett: l\nOrd: --ll\nGjett: b\nOrd: b-ll\nGjett: ${guess}\n${last}\nIgjen? n`);

  test('a spelled word answers the last guess, rightly or not', () => {
    expect(ending('i', 'Ord: bill').turns.at(-1)).toBe('i bill');
    expect(ending('i', 'Ord: hill').turns.at(-1)).toBe('i hill');
  });

  test('a garbled pattern is refused, and not left out', () => {
    expect(() => ending('i', 'Ord: b1--')).toThrow(/^Line 7: "b1--" is not a pattern/);
  });

  test('the word shown after a loss does not', () => {
    expect(ending('z', 'Ord: bill')).toMatchObject({
      turns: ['l --ll', 'b b-ll'],
      notes: [expect.stringMatching(/z, so that turn was not checked/)],
    });
  });
});

test.each([
  'I am thinking of a word.\nShow the count (y/n)? y\n----\nYour guess? Sorry, there are no a’s\n----',
  '(h)ard or (e)asy> h\nEnter guess: a\nNope\n- - - -',
  'Enter guess: a\nWord: ----\nTry a vowel.\nUsed letters: a\nWord: ----',
  'Used: \n****\nYour guess? Sorry, there are no a’s\n----\nUsed: a\n****\nPlay again? n',
])('remarks, menus and lists add no guess to %j', (text) => expect(read(text).turns).toEqual(['a ----']));

test('a long list of words is passed over, and other output past the limit is refused', () => {
  const game = (filler) => fixture('spanish.txt').replace('No está.', filler.repeat(50_000));
  expect(read(game('ball\n')).turns).toHaveLength(5);
  expect(() => read(game('no hay\n'))).toThrow(/limit of 200,000 characters/);
});

test('a game may be in another script', () => {
  const text =
    'Слово: _ _ _\nВведите букву: о\nБуква о есть в слове\nСлово: _ о _\nВведите букву: я\nА её нет\nСлово: _ о _';
  expect(read(text, dictionaryOf(['кот', 'дом', 'сад'])).turns).toEqual(['о -о-', 'я -о-']);
});

test('a line for each turn needs no English', () => {
  expect(read('Turno 1: letra e, palabra ----\nTurno 2: letra l, palabra --ll').turns).toEqual([
    'e ----',
    'l --ll',
  ]);
});
