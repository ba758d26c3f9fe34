import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestGuess, isShareRated, rateReplies } from '../../../src/lib/core/hangman/advice.ts';
import { familiesOf } from '../../../src/lib/core/hangman/families.ts';
import { newGame, play } from '../../../src/lib/core/hangman/game.ts';
import { isPlayed, rateTree, treeLevels } from '../../../src/lib/core/hangman/game-tree.ts';
import { TIES } from '../../../src/lib/core/hangman/greedy.ts';
import { answerOf, solverAgainst } from '../../../src/lib/core/hangman/opponent.ts';
import { reviewGame } from '../../../src/lib/core/hangman/review.ts';
import { pick, shuffled } from '../../../src/lib/core/random.ts';
import { dictionaries, seeds } from '../instances.ts';
import { bruteValue, bruteWorth } from './brute-force.ts';

const opponents = fc.constantFrom('optimal', ...TIES);
const small = dictionaries({ symbols: 8, words: 10, lengths: [2, 4] });
const tiesOf = (opponent) => (opponent === 'optimal' ? undefined : opponent);
const answered = (solver, game, guess) =>
  play(game, { guess, ...answerOf(solver, guess, familiesOf(game.dictionary, game.words, guess)) });

test('against each opponent, the hint is a best move in the tree and in the review, and all give one value', () => {
  fc.assert(
    fc.property(small, opponents, (dictionary, opponent) => {
      const solver = () => solverAgainst(dictionary, opponent);
      let game = newGame(dictionary);
      while (game.mask.includes(null)) {
        const { guess, upper } = bestGuess(solver(), game);
        const next = answered(solver(), game, guess);
        if (game.words.length > 1) {
          const [guesses, answers] = treeLevels(game, [guess], opponent);
          const values = rateTree(solver(), game, [guess]);
          const played = (level) =>
            level.choices.filter((choice) => isPlayed(level, choice, values)).map(({ move }) => move);
          expect(played(guesses)).toContain(guess);
          expect(played(answers)).toContain(next.words[0]);
          const kept = rateReplies(solver(), game, guess).find(({ words }) => words[0] === next.words[0]);
          expect([values[''].lower, kept.value.lower]).toEqual([upper, upper]);
        }
        game = next;
      }
      expect(game.misses).toBe(bruteValue(dictionary.words, tiesOf(opponent)));
      expect(reviewGame(solver(), game.turns).filter(({ guessLost }) => guessLost.upper > 0)).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test('the tree gives each guess the value that brute force does, against each opponent', () => {
  fc.assert(
    fc.property(small, opponents, (dictionary, opponent) => {
      const values = rateTree(solverAgainst(dictionary, opponent), newGame(dictionary), []);
      for (const { move } of treeLevels(newGame(dictionary), [], opponent)[0]?.choices ?? []) {
        const brute = bruteWorth(dictionary.words, move, tiesOf(opponent));
        expect(values[move].lower).toBe(brute < Infinity ? brute : values[''].lower);
      }
    }),
  );
});

test('against each opponent, a game’s misses are its value plus what the review says that the guesses lost', () => {
  fc.assert(
    fc.property(small, opponents, seeds, (dictionary, opponent, random) => {
      const solver = solverAgainst(dictionary, opponent);
      let game = newGame(dictionary);
      for (const guess of shuffled([...dictionary.symbols.keys()], random))
        if (game.mask.includes(null)) game = answered(solver, game, guess);
      const lost = reviewGame(solver, game.turns).reduce((sum, { guessLost }) => sum + guessLost.lower, 0);
      expect(game.misses).toBe(bruteValue(dictionary.words, tiesOf(opponent)) + lost);
    }),
  );
});

test('each worker finishes its own share of the families, under every tie rule', () => {
  fc.assert(
    fc.property(
      dictionaries({ symbols: 3, words: 30, lengths: [4, 4] }),
      opponents,
      seeds,
      (dictionary, opponent, random) => {
        const share = { index: pick([0, 1], random), count: 2 };
        const replies = rateReplies(solverAgainst(dictionary, opponent), newGame(dictionary), 0, { share });
        expect(isShareRated(replies, share)).toBe(true);
      },
    ),
  );
});
