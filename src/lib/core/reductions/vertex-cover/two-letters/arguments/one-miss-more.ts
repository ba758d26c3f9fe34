import type { Graph } from '../../../../graph/graph.ts';
import { play } from '../../../../hangman/game.ts';
import { counted } from '../../../../prose.ts';
import { defineArgument, statusOf, type Solved } from '../../../argument.ts';
import { greedyGuesses, playUntilHit, wordsWithout } from '../../../guesses.ts';
import { gameLegend, solutionLegend } from '../../../hitting-set/looks.ts';
import { agreeing, letters, say, words } from '../../../sentence.ts';
import { VERTEX_COVER } from '../../reduction.ts';
import { inBothCopies } from '../encoding.ts';
import { gameScene, missesScene } from '../scenes.ts';

const coverOfBoth = ({ instance, smallest }: Solved<Graph>) => inBothCopies(instance, smallest);
const mostMisses = (example: Solved<Graph>) => coverOfBoth(example).length - 1;
const legend = gameLegend(VERTEX_COVER.wording);

export const oneMissMore = defineArgument<Solved<Graph>>({
  id: 'one-miss-more',
  tag: 'Lemma B',
  title: 'Clashes give the setter at most one more miss',
  shortTitle: 'Off by one',
  statement:
    'If a smallest vertex cover has $τ$ vertices, then on the words of two copies $W$ is $2τ − 1$ or $2τ$.',
  choice: {
    prompt: 'Pick any other guesses. A word always survives.',
    suggested: (example) => greedyGuesses(example.dictionary, mostMisses(example)),
    most: mostMisses,
  },
  lines: [
    {
      name: 'cover-both',
      claim: 'It takes $2τ$ letters, and no fewer, to have one in every word.',
      reason: 'The letters of a word are the ends of its edge, and each copy needs a cover of its own.',
      on(example) {
        const { dictionary, smallest } = example;
        const cover = coverOfBoth(example);
        return {
          sentence: say`Here $τ = ${smallest.length}$, and every word holds one of ${letters(...cover)}.`,
          status: statusOf(wordsWithout(dictionary, cover).length === 0),
          dictionary,
          marks: { guessed: cover },
          scene: missesScene(example, cover),
          legend: solutionLegend(VERTEX_COVER.wording),
        };
      },
    },
    {
      name: 'at-least',
      claim:
        'So the setter can say “miss” to the first $2τ − 1$ guesses, whatever they are. So $W ≥ 2τ − 1$.',
      reason: 'They leave some edge uncovered, and its word fits all the answers.',
      on(example, picks) {
        const { dictionary } = example;
        const left = wordsWithout(dictionary, picks);
        return {
          sentence: say`${agreeing(picks, 'A miss', 'Misses')} on ${letters(...picks)} ${agreeing(picks, 'leaves', 'leave')} ${words(...left)}.`,
          status: statusOf(left.length > 0),
          dictionary,
          marks: { guessed: picks, left },
          scene: missesScene(example, picks, left[0]),
          legend,
          usesPicks: true,
        };
      },
    },
    {
      name: 'first-hit',
      claim:
        'Let the guesser try the $2τ$ letters of line #cover-both. One of them hits after at most $2τ − 1$ misses, and leaves at most two words.',
      reason: 'They cannot all miss, since no word would be left. The rest is Lemma A.',
      on(example) {
        const { dictionary } = example;
        const game = playUntilHit(dictionary, coverOfBoth(example));
        const hit = game.turns[game.turns.length - 1];
        return {
          sentence: say`After ${counted(game.misses, 'miss', 'misses')} the setter shows ${letters(hit.guess)} in position ${hit.positions[0] + 1}, which leaves ${words(...game.words)}.`,
          status: statusOf(game.misses <= mostMisses(example) && game.words.length <= 2),
          dictionary,
          marks: { left: game.words, found: game.mask },
          scene: gameScene(example, game),
          legend,
        };
      },
    },
    {
      name: 'at-most',
      claim: 'One more guess settles which word it is, and costs at most one miss. So $W ≤ 2τ$.',
      reason:
        'Guess the other letter of one of the two. If that misses, the word is the second, and hits are free.',
      on(example) {
        const { dictionary } = example;
        const afterHit = playUntilHit(dictionary, coverOfBoth(example));
        const guess = dictionary.words[afterHit.words[0]][afterHit.mask.indexOf(null)];
        const isSettled = afterHit.words.length === 1;
        const game = isSettled ? afterHit : play(afterHit, { guess, positions: [] });
        const how = isSettled
          ? 'In this game the hit has named'
          : say`A miss on ${letters(guess)} leaves only`;
        return {
          sentence: say`${how} ${words(...game.words)}. That makes ${counted(game.misses, 'miss', 'misses')}, and $2τ = ${coverOfBoth(example).length}$.`,
          status: statusOf(game.words.length === 1 && game.misses <= coverOfBoth(example).length),
          dictionary,
          marks: { left: game.words, found: game.mask },
          scene: gameScene(example, game),
          legend,
        };
      },
    },
  ],
});
