import { flushSync } from 'svelte';
import { describe, expect, test, vi } from 'vitest';
import { bounds } from '$lib/core/bounds';
import { readWordList } from '$lib/core/words/formats/read';
import { HangmanMatch } from '$lib/features/hangman/match.svelte';
import { hangmanTasks } from '$lib/features/hangman/tasks';
import { WordleMatch } from '$lib/features/wordle/match.svelte';
import { wordleTasks } from '$lib/features/wordle/tasks';
import { restoreWhole } from '$lib/kit/saving/saved';
import { mounted } from '../effects.svelte';
import { fakeWorkers, withNothingSmall } from '../query/fake-worker';
import { until } from '../until';

// On these words a miss is always evidently best, and the tests are about what happens during a search.
vi.mock('$lib/core/hangman/advice', async (original) => ({
  ...(await original()),
  isMissEvidentlyBest: () => false,
}));

const [dictionary] = readWordList('bat cat fat hat mat pat').byLength.values();
const [b, c, f] = [...'bcf'].map((letter) => dictionary.symbols.indexOf(letter));

/** In both games these guesses rule out bat, cat and fat. `reply` is a solver's report that the guess fails. */
const GAMES = [
  {
    name: 'Hangman',
    make: () => new HangmanMatch({ dictionary, d: undefined }),
    guesses: [b, c, f],
    reply: (isProved) => [
      { positions: [], value: bounds(isProved ? 5 : 0, 5) },
      { positions: [0], value: bounds(1, 1) },
    ],
    lie: [[b, 1]],
  },
  {
    name: 'Wordle',
    make: () => new WordleMatch({ dictionary, feasibleOnly: false }, 'optimal'),
    guesses: [0, 1, 2],
    reply: (isProved) => ({ marking: '-GG', isHardest: isProved }),
    lie: [[0, 'YYY', false]],
  },
];

describe.each(GAMES)('$name', ({ make, guesses, reply, lie }) => {
  const [first, second, third] = guesses;
  const guessesIn = (match) => match.game.turns.map(({ guess }) => guess);

  function connected() {
    const match = make();
    mounted(() => match.connect());
    return match;
  }

  async function played() {
    const match = connected();
    for (const guess of guesses) match.guess(guess);
    await until(() => match.step === 3);
    return match;
  }

  /** A match whose searches the test answers by hand. */
  function withSlowSolver() {
    const calls = [];
    withNothingSmall(hangmanTasks, wordleTasks);
    fakeWorkers((_, input, report) => new Promise((resolve) => calls.push({ input, report, resolve })));
    return { match: connected(), call: (n) => until(() => calls[n]) };
  }

  async function withHurriedAnswer() {
    const { match, call } = withSlowSolver();
    match.guess(first);
    (await call(0)).report(reply(false));
    await until(() => match.replies.soFar);
    expect([match.step, match.awaits]).toEqual([0, 'answer']);
    match.hurry();
    return { match, call };
  }

  test('quick typing loses no guess', { timeout: 30_000 }, async () => {
    const match = await played();
    expect([guessesIn(match), match.game.words, match.awaits]).toEqual([guesses, [3, 4, 5], undefined]);
  });

  test('Next plays to the end, and moves asked for beyond it are dropped', async () => {
    const match = connected();
    for (let i = 0; i < 12; i++) match.extend();
    await until(() => match.isOver);
    expect([match.game.words.length, match.awaits, match.extend]).toEqual([1, undefined, undefined]);
    expect(match.allows(third)).toBe(false);
  });

  test('stepping back keeps later turns, until another guess is made', async () => {
    const match = await played();
    match.step = 1;
    expect([guessesIn(match), match.last]).toEqual([[first], 3]);
    match.guess(third);
    await until(() => match.step === 2);
    expect([guessesIn(match), match.last]).toEqual([[first, third], 2]);
  });

  test('undo drops the turn shown and all after it, and does nothing at the start', async () => {
    const match = await played();
    match.step = 2;
    match.undo();
    expect([guessesIn(match), match.last]).toEqual([[first], 1]);
    match.undo();
    match.undo();
    expect([match.step, match.last]).toEqual([0, 0]);
  });

  test('an answer to a guess that was taken back is not played', async () => {
    const { match, call } = withSlowSolver();
    match.guess(first);
    const stale = await call(0);
    match.undo();
    match.guess(second);
    flushSync();
    stale.resolve(reply(true));
    const fresh = await call(1);
    expect([fresh.input.guess, match.step]).toEqual([second, 0]);
    fresh.resolve(reply(true));
    await until(() => match.step === 1);
    expect(guessesIn(match)).toEqual([second]);
  });

  test('a cancelled search keeps its guess, and can be tried again', async () => {
    const { match, call } = withSlowSolver();
    match.guess(first);
    await call(0);
    match.replies.cancel();
    expect([match.replies.status, match.openGuess, match.step]).toEqual(['cancelled', first, 0]);
    match.replies.restart();
    (await call(1)).resolve(reply(true));
    await until(() => match.step === 1);
    expect([guessesIn(match), match.wasHurried]).toEqual([[first], false]);
  });

  test('a hurried answer is marked, also after saving, until it is undone', async () => {
    const { match } = await withHurriedAnswer();
    const copy = make();
    restoreWhole(copy.saved, match.saved.save());
    expect([guessesIn(match), match.wasHurried, copy.wasHurried]).toEqual([[first], true, true]);
    const { turns } = match.game;
    match.undo();
    match.restart(turns);
    expect(match.wasHurried).toBe(false);
  });

  test('a hurried guess marks its turn, and not the next', async () => {
    const { match, call } = withSlowSolver();
    match.extend();
    const search = await call(0);
    match.hurry();
    expect(match.awaits).toBe('guess');
    search.report({ guess: second, ...bounds(1, 5) });
    await until(() => match.advice.soFar);
    match.hurry();
    match.guess(third);
    (await call(1)).resolve(reply(true));
    (await call(2)).resolve(reply(true));
    await until(() => match.step === 2);
    expect([guessesIn(match), match.wasHurried]).toEqual([[second, third], false]);
    match.step = 1;
    expect(match.wasHurried).toBe(true);
  });

  test('a saved match opens at the same turn, with the later turns and the hint', async () => {
    const match = await played();
    Object.assign(match, { step: 2, showHint: true });
    const copy = make();
    restoreWhole(copy.saved, JSON.parse(JSON.stringify(match.saved.save())));
    expect([copy.game, copy.last, copy.showHint]).toEqual([match.game, 3, true]);
  });

  test('a saved answer that is a lie is refused, and nothing is lost', async () => {
    const match = await played();
    const before = match.saved.save();
    expect(() => restoreWhole(match.saved, { ...before, turns: lie, step: 1 })).toThrow('No word fits');
    expect(match.saved.save()).toEqual(before);
  });
});
