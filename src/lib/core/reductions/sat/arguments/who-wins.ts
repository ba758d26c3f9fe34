import { counted } from '../../../prose.ts';
import { defineArgument, statusOf, type Illustration } from '../../argument.ts';
import { playUntilHit } from '../../guesses.ts';
import { letters, say, words } from '../../sentence.ts';
import { SAT } from '../problem.ts';
import { afterMisses, bestTry, hasModel, losingTry, variableCount, type SolvedFormula } from './example.ts';

/** The guesser plays the model, and the setter puts off the hit for as long as it can. */
function playedOut({ dictionary, smallest }: SolvedFormula) {
  const game = playUntilHit(dictionary, smallest);
  return { game, missed: smallest.slice(0, game.misses), hit: game.turns[game.turns.length - 1] };
}

/** Stands in for a line about a model, when the formula has none. */
function withoutModel(example: SolvedFormula): Illustration {
  const marks = afterMisses(example, bestTry(example));
  return {
    sentence: say`This formula has no model, so this case does not arise. The try that is drawn leaves ${SAT.nameSet(example.instance, marks.left[0])} false.`,
    status: statusOf(marks.left.length > 0),
    dictionary: example.dictionary,
    marks,
  };
}

export const whoWins = defineArgument<SolvedFormula>({
  id: 'who-wins',
  tag: 'Lemma C',
  title: 'The setter wins exactly when there is no model',
  shortTitle: 'Who wins',
  statement:
    'If the formula has a model, the guesser can win with fewer than $n$ misses. If it has none, the setter can force $n$ misses.',
  lines: [
    {
      name: 'must-hit',
      claim: 'If there is a model, let the guesser try its $n$ literals. One of them must be a hit.',
      reason:
        'If they all missed, then by Lemma B no word would fit the answers, and the setter may not lie.',
      on(example) {
        if (!hasModel(example)) return withoutModel(example);
        const { dictionary, smallest } = example;
        const { missed, hit } = playedOut(example);
        const marks = { ...afterMisses(example, missed), followed: hit.guess };
        const misses = missed.length > 0 ? say` The setter says “miss” to ${letters(...missed)}.` : '';
        return {
          sentence: say`Take the model ${letters(...smallest)}.${misses} Every word that is left holds ${letters(hit.guess)}, so it must hit.`,
          status: statusOf(marks.left.every((w) => dictionary.words[w].includes(hit.guess))),
          dictionary,
          marks,
        };
      },
    },
    {
      name: 'guesser-wins',
      claim:
        'That hit names the word, and the guesser spells it. So the guesser wins with fewer than $n$ misses.',
      reason: 'By Lemma A, only one word has that letter in that position. Hits are free.',
      on(example) {
        if (!hasModel(example)) return withoutModel(example);
        const { dictionary } = example;
        const { game, missed, hit } = playedOut(example);
        return {
          sentence: say`Only ${words(...game.words)} has ${letters(hit.guess)} in position ${hit.positions[0] + 1}. The guesser wins with ${counted(game.misses, 'miss', 'misses')}, and $n = ${variableCount(example)}$.`,
          status: statusOf(game.words.length === 1 && game.misses < variableCount(example)),
          dictionary,
          marks: { guessed: missed, followed: hit.guess, left: game.words, found: game.mask },
        };
      },
    },
    {
      name: 'word-survives',
      claim:
        'If there is no model, then whichever $n$ letters the guesser tries first, some word holds none of them.',
      reason:
        'For literals this is Lemma B. A filler is no better: any literal of its one word strikes that word out too.',
      on(example) {
        const { dictionary, instance } = example;
        const marks = afterMisses(example, losingTry(example));
        const [word] = marks.left;
        const opening = hasModel(example)
          ? 'This formula has a model, but suppose that the guesser does not find it. '
          : '';
        return {
          sentence: say`${opening}The try that is drawn leaves out every literal of ${SAT.nameSet(instance, word)}, and so ${words(word)} survives.`,
          status: statusOf(word !== undefined),
          dictionary,
          marks: { ...marks, spoken: [word] },
        };
      },
    },
    {
      name: 'never-lie',
      claim: 'So the setter can say “miss” $n$ times, and never lie.',
      reason:
        'That word fits all $n$ answers. The setter need not know it in advance, and picks it afterwards.',
      on(example) {
        const { dictionary, value } = example;
        const marks = afterMisses(example, losingTry(example));
        const [word] = marks.left;
        const others = hasModel(example)
          ? 'Here that works only against a guesser who tries no model.'
          : 'Every other try leaves a word too.';
        return {
          sentence: say`The setter says “miss” each time, and then claims that the word was ${words(word)} all along. ${others}`,
          status: statusOf(
            word !== undefined && (hasModel(example) || !value || value.upper >= variableCount(example)),
          ),
          dictionary,
          marks: { ...marks, found: dictionary.words[word] },
        };
      },
    },
  ],
});
