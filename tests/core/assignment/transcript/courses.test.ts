import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  describeAgreement,
  diagnoseGames,
  headlineOf,
} from '../../../../src/lib/core/assignment/diagnosed-games.ts';
import { diagnosisDocument } from '../../../../src/lib/core/assignment/diagnosis-document.ts';
import { dictionaryOf } from '../../../../src/lib/core/words/dictionary.ts';

const LIST =
  'bake cake fake lake make ball bell call fell mell abbe cab ebb elk elm lab fee label camel fable cable belle'.split(
    ' ',
  );
const ofLength = (length) => LIST.filter((word) => word.length === length);
const wordsOf = (length) => (ofLength(length).length > 0 ? dictionaryOf(ofLength(length)) : undefined);

const message = ({ guess, copies }) =>
  copies === 0
    ? `Sorry, there are no ${guess}'s`
    : copies === 1
      ? `Yes, there is one ${guess}`
      : `Yes, there are ${copies} ${guess}'s`;
const spaced = (pattern) => [...pattern].join(' ');
const answer = ({ word, isWon }) => `answer = ${word}\n${isWon ? 'You beat me' : 'Sorry, you lose'}`;

/** `typed` is the guess and a line break, or nothing if the guess was piped in. */
const STYLES = {
  washington: {
    start:
      'Welcome to the hangman game.\nWhat length word do you want to use? 4\nHow many wrong answers allowed? 7\n',
    state: (s) =>
      `guesses : ${s.lives}\nwords   : ${s.count}\nguessed : [${s.tried.join(', ')}]\ncurrent : ${spaced(s.pattern)}`,
    turn: (t, typed) => `Your guess? ${typed}${message(t)}\n`,
    end: answer,
  },
  texas: {
    start: 'What length word do you want to use? 4',
    state: (s) =>
      `guesses left: ${s.lives}\nDEBUGGING: words left : ${s.count}\nguessed so far : [${s.tried.join(', ')}]\ncurrent word : ${s.pattern}`,
    turn: (t, typed) =>
      `Your guess? ${typed}the guess: ${t.guess}\n${t.families.map(([key, { length }]) => `pattern: ${key}, number of words: ${length}\n`).join('')}${message(t)}\n`,
    end: (e) => `${answer(e)}\nAnother game? Enter y for another game, anything else to quit: y`,
  },
  byu: {
    start: '',
    state: (s) => `You have ${s.lives} guesses left\nUsed letters: ${s.tried.join(' ')}\nWord: ${s.pattern}`,
    turn: (t, typed) => `Enter guess: ${typed}${message(t)}\n`,
    end: ({ word, isWon }) =>
      isWon ? `You win! You guessed the word: ${word}` : `You lose!\nThe word was: ${word}`,
  },
  duke: {
    start: '(h)ard or (e)asy> h',
    state: (s) =>
      `letters not yet guessed: ${'abcdefghijklmnopqrstuvwxyz'.replace(/./g, (l) => (s.tried.includes(l) ? ' ' : l))}\nmisses remaining = ${s.lives}\n${spaced(s.pattern.replaceAll('-', '_'))}\n(word is ${s.word})\n# possible words: ${s.count}`,
    turn: (t, typed) => `letter> ${typed}${t.copies === 0 ? `you missed: ${t.guess} not in word\n` : ''}`,
    end: ({ word, isWon, guesses, misses }) =>
      `${isWon ? `you guessed the word: ${word}` : `you're hung!!\nword is ${word}`}\nyou made ${guesses} guesses with ${misses} misses\nDo you want to play again? y or n> y`,
  },
};

/** Plays greedy with the alphabetical rule, but for one fault where it can show, and prints the game. */
function printed({ course, length, guesses, lives, isPiped, fault, faultAt, stopAt }) {
  const style = STYLES[course];
  let [words, pattern, misses, count] = [ofLength(length), '-'.repeat(length), 0, ofLength(length).length];
  let [text, turns, wrong] = [`${style.start}\n`, 0, undefined];
  const isOver = () => misses >= lives || !pattern.includes('-');
  for (; !isOver(); turns++) {
    const tried = guesses.slice(0, turns).sort();
    text += `${style.state({ lives: lives - misses, count, tried, pattern, word: words[0] })}\n`;
    if (turns === stopAt) return { text, turns, wrong };
    const guess = guesses[turns];
    const keyOf = (word) => pattern.replace(/-/g, (_, p) => (word[p] === guess ? guess : '-'));
    const families = [...new Set(words.map(keyOf))]
      .sort()
      .map((key) => [key, words.filter((word) => keyOf(word) === key)])
      .sort((a, b) => b[1].length - a[1].length);
    const isDue = (kind, canShow) => {
      if (fault !== kind || wrong !== undefined || turns < faultAt || !canShow) return false;
      wrong = turns;
      return true;
    };
    [pattern, words] = families[isDue('family', families.length > 1) ? 1 : 0];
    const copies = pattern.split(guess).length - 1;
    // A piped hit that loses the game is never named in Duke's style; a test below covers that.
    const isNamed = !(isPiped && course === 'duke' && misses === lives - 1);
    misses += Number(copies === 0 || isDue('charge', isNamed && pattern.includes('-')));
    count = words.length + Number(isDue('count', course !== 'byu' && !isOver()));
    const said = isDue('message', copies > 0 || course !== 'duke') ? Number(copies === 0) : copies;
    text += style.turn({ guess, copies: said, families }, isPiped ? '' : `${guess}\n`);
  }
  const isWon = !pattern.includes('-');
  return { text: `${text}${style.end({ word: words[0], isWon, guesses: turns, misses })}\n`, turns, wrong };
}

const game = fc.record({
  course: fc.constantFrom(...Object.keys(STYLES)),
  length: fc.integer({ min: 3, max: 5 }),
  guesses: fc.shuffledSubarray([...'abcefklmyz'], { minLength: 10 }),
  lives: fc.integer({ min: 1, max: 9 }),
  isPiped: fc.boolean(),
  fault: fc.constantFrom('none', 'family', 'family', 'charge', 'count', 'message'),
  faultAt: fc.nat(6),
  stopAt: fc.integer({ min: 1, max: 25 }),
});

test('a game in any course’s style, alone or among others, is wrong exactly where it went wrong', () => {
  let wrongLastTurns = 0;
  fc.assert(
    fc.property(fc.array(game, { minLength: 1, maxLength: 3 }), (plans) => {
      const games = plans.map(printed);
      const text = games.map((each) => each.text).join('');
      wrongLastTurns += games.filter(({ turns, wrong }) => wrong === turns - 1).length;
      const found = diagnoseGames(text, wordsOf, 'alphabetical');
      expect(
        found.map(({ turns, departure, hasUncheckedTurn }) => [
          turns.length,
          departure?.turn,
          hasUncheckedTurn,
        ]),
        text,
      ).toEqual(games.map(({ turns, wrong }) => [turns, wrong, false]));
    }),
    { numRuns: 150, seed: 20 },
  );
  expect(wrongLastTurns).toBeGreaterThan(10);
});

describe('on five words that end in -ake', () => {
  const diagnosed = (text) => diagnoseGames(text, dictionaryOf(LIST.slice(0, 5)), 'alphabetical');
  const START = ['a', 'k', 'e']
    .map((guess, i) => `Your guess? ${guess}\ncurrent : ${['- a - -', '- a k -', '- a k e'][i]}\n`)
    .join('');

  test('the word at the end answers the last guess', () => {
    const [{ departure }] = diagnosed(`${START}Your guess? b\nYes, there is one b\nanswer = bake`);
    expect(departure).toMatchObject({ turn: 3, cause: 'smaller-family' });
  });

  test('a last guess with no answer is not called right', () => {
    const games = diagnosed(`${START}Your guess? b\nYes, there is one b`);
    expect(headlineOf(games[0])).toBe('Turn 4 could not be checked');
    expect(describeAgreement(games[0], 'alphabetical')[0]).toMatch(/^The first 3 turns follow/);
    expect(diagnosisDocument(games, 'alphabetical')).toMatchObject({ turnCount: 3, uncheckedTurn: 4 });
  });

  test('a game that is lost by a guess that is never shown is not called right', () => {
    const [lost] = diagnosed(
      "_ _ _ _\nletter> you missed: z not in word\n_ _ _ _\nletter> you're hung!!\nword is bake",
    );
    expect(headlineOf(lost)).toBe('Turn 2 could not be checked');
  });

  test.each([
    ["Your guess? a\nSorry, there are no a's\ncurrent : - a - -", 0, 'a is not in the word'],
    ["Your guess? a\nYes, there are 2 a's\ncurrent : - a - -", 0, 'a occurs 2 times'],
    [`${START}Your guess? b\nSorry, there are no b's\nanswer = bake\nSorry, you lose`, 3, '“bake”'],
  ])('a message must agree with the pattern: %j', (text, turn, reason) => {
    expect(diagnosed(text)[0].departure).toMatchObject({
      turn,
      cause: 'message',
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    'a -a--\nk -ak-\n# Game 2\nz ----\nb b---',
    'guess,pattern\na,-a--\nk,-ak-\nguess,pattern\nz,----\nb,b---',
    'guess,pattern\na,-a--\nk,-ak-\nGame 2\nz,----\nb,b---',
  ])('typed games are judged apart, and the JSON speaks of the wrong one: %j', (text) => {
    expect(diagnosisDocument(diagnosed(text), 'alphabetical')).toMatchObject({
      follows: false,
      departure: { turn: 2, guess: 'b' },
      games: [{ follows: true, turnCount: 2 }, { follows: false }],
    });
    expect(diagnosed(`${text}\n# correction: turn 4 is b ----`)[1].departure).toBeUndefined();
  });
});

test.each(['z ----', 'z - - - -', 'b bake', 'guess,pattern\nz,----', '[{"guess": "z", "pattern": "----"}]'])(
  'a whole list is cut to the length of %j',
  (text) => expect(diagnoseGames(text, wordsOf, 'any')[0].dictionary.words).toHaveLength(11),
);

test('a length that the list lacks is named', () => {
  expect(() => diagnoseGames('z -------', wordsOf, 'any')).toThrow('7 places, but the list has no words');
});
