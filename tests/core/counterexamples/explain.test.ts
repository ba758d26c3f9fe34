import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainGap, explainGapWithin } from '../../../src/lib/core/counterexamples/explain.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { familiesOf } from '../../../src/lib/core/hangman/families.ts';
import { newGame, play } from '../../../src/lib/core/hangman/game.ts';
import { greedyReply, TIE_RULES } from '../../../src/lib/core/hangman/greedy.ts';
import { playDuel } from '../../../src/lib/core/hangman/playout.ts';
import { HangmanSolver } from '../../../src/lib/core/hangman/solver.ts';
import { bruteValue } from '../hangman/brute-force.ts';
import { dictionaries, dictionaryFrom } from '../instances.ts';

const GAP_3 = 'ails disk dump lips mine roof tact';
const allTies = fc.constantFrom('any', ...TIE_RULES);

describe('explain', () => {
  test.each([
    ['form from quiz', 1],
    [GAP_3, 3],
  ])('%s has a gap of %i under every rule', (text, gap) => {
    for (const ties of ['any', ...TIE_RULES]) {
      expect(explainGap(dictionaryFrom(text), ties)).toMatchObject({ greedy: 0, optimal: gap });
    }
  });

  test('where no named rule breaks ties well enough, the game shown is still the one that was measured', () => {
    const dictionary = dictionaryFrom('cdb cde ddc bae adc');
    const { greedy, optimal, rule, guesses, turns, mistake } = explainGap(dictionary, 'any');
    expect([optimal - greedy, rule, mistake]).toEqual([0, 'any', undefined]);
    expect(turns.reduce(play, newGame(dictionary)).misses).toBe(greedy);
    for (const named of TIE_RULES) expect(bruteValue(dictionary.words, named)).toBeLessThan(greedy);
    // The Find page replays the guesses as a duel.
    expect(playDuel(new HangmanSolver(dictionary), dictionary, guesses, rule).heuristic).toMatchObject(turns);
  });

  test('the guesses hold greedy to its value, and the mistake is its first', () => {
    let mistakes = 0;
    const holds = (dictionary, ties) => {
      const { greedy, optimal, rule, guesses, turns, mistake } = explainGap(dictionary, ties);
      expect([greedy, optimal]).toEqual([bruteValue(dictionary.words, ties), bruteValue(dictionary.words)]);

      const worth = ({ positions, words }) =>
        Number(positions.length === 0) + bruteValue(words.map((w) => dictionary.words[w]));
      let game = newGame(dictionary);
      let first;
      for (const [turn, guess] of guesses.entries()) {
        const families = familiesOf(dictionary, game.words, guess);
        const kept = families.find(({ positions }) => `${positions}` === `${turns[turn].positions}`);
        if (rule === 'any') expect(kept.words).toHaveLength(greedyReply(families).words.length);
        else expect(kept).toBe(greedyReply(families, rule));
        const best = Math.max(...families.map(worth));
        if (worth(kept) < best) first ??= [turn, kept.words, worth(kept), best];
        game = play(game, { guess, positions: kept.positions });
      }
      expect(game.mask).not.toContain(null);
      expect(game.misses).toBe(bruteValue(dictionary.words, rule));
      expect(game.misses).toBe(greedy);
      const { turn, kept, best } = mistake ?? {};
      expect(mistake !== undefined).toBe(greedy < optimal);
      if (mistake) expect([turn, kept.words, kept.value.lower, best.value.lower]).toEqual(first);
      if (mistake) mistakes++;
    };
    fc.assert(fc.property(dictionaries({ symbols: 9, words: 10, lengths: [2, 4] }), allTies, holds), {
      numRuns: 300,
    });
    expect(mistakes).toBeGreaterThan(5);
  });

  test('out of time it gives bounds and no explanation', () => {
    const { optimal, explanation } = explainGapWithin(englishDictionary('full', 5), 'any', 0);
    expect([optimal.exact, explanation]).toEqual([false, undefined]);
  });
});
