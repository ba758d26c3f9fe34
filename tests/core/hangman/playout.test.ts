import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adversarialFamily } from '../../../src/lib/core/counterexamples/adversarial-family.ts';
import { isMiss } from '../../../src/lib/core/hangman/families.ts';
import { gameTrace } from '../../../src/lib/core/hangman/game.ts';
import { playOut } from '../../../src/lib/core/hangman/playout.ts';
import { HangmanSolver } from '../../../src/lib/core/hangman/solver.ts';
import { bruteValue } from './brute-force.ts';
import { dictionaries } from '../instances.ts';

const played = (dictionary, guesses, options?) =>
  playOut(new HangmanSolver(dictionary), dictionary, guesses, options);

test('perfect play spells a word in exactly W misses, rating each reply as brute force does', () => {
  fc.assert(
    fc.property(dictionaries(), (dictionary) => {
      const turns = played(dictionary, [], { finish: true });
      const end = gameTrace(dictionary, turns).at(-1);
      expect([end.misses, end.mask]).toEqual([bruteValue(dictionary.words), dictionary.words[end.words[0]]]);
      for (const family of turns.flatMap((turn) => turn.families)) {
        expect(family.value.lower).toBe(
          Number(isMiss(family)) + bruteValue(family.words.map((w) => dictionary.words[w])),
        );
      }
    }),
  );
});

test('on Figure 2, greedy reveals a and never recovers', () => {
  const misses = (setter?) =>
    played(adversarialFamily(2), [0], { setter, finish: true }).filter(isMiss).length;
  expect([misses('alphabetical'), misses()]).toEqual([0, 2]);
});

test('play stops at the last guess, or sooner if the word is spelled', () => {
  expect(played(adversarialFamily(2), [0])).toHaveLength(1);
  expect(played(adversarialFamily(2), [0, 3, 4, 1, 2]).map((turn) => turn.guess)).toEqual([0, 3, 4]);
});
