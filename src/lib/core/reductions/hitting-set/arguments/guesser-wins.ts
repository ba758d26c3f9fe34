import { counted } from '../../../prose.ts';
import { allWords } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Example, type Illustration } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { isFiller } from '../encoding.ts';
import { aSolution, someSets, type SetProblem } from '../problem.ts';
import { setsHolding } from '../set-family.ts';
import {
  bestSolution,
  choicePicture,
  missesPicture,
  playedOut,
  withoutProof,
  type Construction,
} from './example.ts';

/** Lemma 10, in the words of any problem about sets. It holds for any solution, so the reader may pick one. */
export function guesserWins<Instance>(problem: SetProblem<Instance>, { hasFillers, headings }: Construction) {
  const { set, element, elements, touch, touches, untouched, solution, all, members } = problem.wording;
  const v = `$${problem.wording.variable}$`;

  /** The solution D: the picked elements, and as many others as it takes. */
  function solutionFrom({ instance, dictionary }: Example<Instance>, picks: readonly number[]) {
    const family = problem.setFamilyOf(instance);
    const picked = picks.filter((pick) => !isFiller(family, pick));
    const left = wordsWithout(dictionary, picked);
    const added = greedyGuesses({ ...dictionary, words: left.map((w) => dictionary.words[w]) });
    return { picked, left, added, whole: [...picked, ...added] };
  }

  const gameOn = (example: Example<Instance>, picks: readonly number[]) =>
    playedOut(problem, example, solutionFrom(example, picks).whole);

  function hitNamesTheWord(example: Example<Instance>, picks: readonly number[]): Illustration {
    const { game, hit, picture } = gameOn(example, picks);
    const [clash] = clashesAmong(example.dictionary.words);
    const where = say`${letters(hit.guess)} in position ${hit.positions[0] + 1}`;
    if (!clash) {
      const sentence = say`The setter shows ${where}. Only ${words(...game.words)} has it there.`;
      return { ...picture, sentence, status: statusOf(game.words.length === 1) };
    }
    if (game.words.length > 1) {
      const sentence = say`This encoding is not proper. The setter shows ${where}, which fits ${words(...game.words)}, so it can go on cheating.`;
      return { ...picture, sentence, status: 'fails' };
    }
    // These guesses happen to avoid every clash, so show one that does not.
    const faulty = missesPicture(problem, example, [], { faulty: clash.words });
    return {
      ...faulty,
      sentence: say`This encoding is not proper. A hit on ${letters(clash.symbol)} in position ${clash.position + 1} would fit ${words(...clash.words)}, so the setter could go on cheating.`,
      status: 'fails',
      marks: { left: clash.words, clashes: [clash] },
      legend: { faulty: faulty.legend?.faulty },
    };
  }

  return defineArgument<Example<Instance>>({
    ...headings.guesserWins,
    title: `A small ${solution} beats the setter`,
    shortTitle: 'Guesser wins',
    statement: `If $d$ ${elements} can ${touch} ${all}, then on a proper encoding the guesser can win with fewer than $d$ misses. In symbols: if $${problem.quantity.name} ≤ d$, then $W < d$.`,
    needsNoSearch: true,
    choice: {
      prompt: `Pick any other ${solution}. It need not be a smallest one.`,
      suggested: bestSolution,
      most: ({ dictionary }) => dictionary.symbols.length,
    },
    lines: [
      {
        name: 'letters-of-a-word',
        claim: `The word of each ${set} ${v} holds the ${hasFillers ? element : 'letter'} $u$ exactly when $u$ ${touches} ${v}.`,
        reason: `${hasFillers ? 'Apart from its filler, that' : 'That'} word is made of ${members}, and those are the ${elements} that ${touch} ${v}.`,
        on(example, picks) {
          const { dictionary, instance } = example;
          const [u] = solutionFrom(example, picks).whole;
          const touched = setsHolding(problem.setFamilyOf(instance))[u];
          const holders = allWords(dictionary).filter((w) => dictionary.words[w].includes(u));
          return {
            ...choicePicture(problem, example, [u]),
            sentence: say`The ${element} ${letters(u)} ${touches} ${someSets(problem, instance, touched)}.${holders.length > 0 ? say` The ${agreeing(holders, 'only word that holds', 'words that hold')} ${letters(u)} ${agreeing(holders, 'is', 'are theirs:')} ${words(...holders)}.` : ''}`,
            status: statusOf(`${holders}` === `${touched}`),
          };
        },
      },
      {
        name: 'every-word',
        claim: `Take ${aSolution(problem)} $D$ of at most $d$ ${elements}. Every word holds a letter of $D$.`,
        reason: `Some ${element} of $D$ ${touches} ${v}, so by line #letters-of-a-word its letter is in the word of ${v}.`,
        on(example, picks) {
          const { dictionary, instance } = example;
          const { picked, left, added, whole } = solutionFrom(example, picks);
          const every =
            dictionary.words.length > 1 ? `Each of the ${dictionary.words.length} words` : 'The word';
          return {
            ...choicePicture(problem, example, picked),
            sentence:
              added.length === 0
                ? say`Take $d = ${whole.length}$, and for $D$ take ${letters(...whole)}. ${every} holds ${agreeing(whole, 'that letter', 'one of these letters')}.`
                : say`Picking ${picked.length > 0 ? letters(...picked) : `no ${element}`} leaves ${someSets(problem, instance, left)} ${untouched}, so pick more. Until you do, the next lines add ${letters(...added)} to make $D$, with $d = ${whole.length}$.`,
            status: statusOf(wordsWithout(dictionary, whole).length === 0),
            usesPicks: true,
          };
        },
      },
      {
        name: 'must-hit',
        claim: 'Let the guesser try the letters of $D$ one by one. One of them must be a hit.',
        reason:
          'If they all missed, then by line #every-word no word would fit the answers, and the setter may not lie.',
        on(example, picks) {
          const { dictionary } = example;
          const { missed, hit } = gameOn(example, picks);
          const left = wordsWithout(dictionary, missed);
          const opening =
            missed.length > 0
              ? say`The setter says “miss” to ${letters(...missed)}. That leaves ${words(...left)}, and ${agreeing(left, 'it holds', 'each holds')}`
              : say`Every word holds`;
          return {
            ...missesPicture(problem, example, missed, { next: hit.guess }),
            sentence: say`${opening} ${letters(hit.guess)}, so ${letters(hit.guess)} must hit.`,
            status: statusOf(left.every((w) => dictionary.words[w].includes(hit.guess))),
            marks: { left, followed: hit.guess },
          };
        },
      },
      {
        name: 'minus-one',
        claim: 'So at most $d − 1$ misses come before the first hit.',
        reason:
          'There are at most $d$ guesses, and one of them is the hit. This is where the $−1$ comes from.',
        on(example, picks) {
          const { game, hit, picture } = gameOn(example, picks);
          return {
            ...picture,
            sentence: say`It takes ${counted(game.turns.length, 'guess', 'guesses')}: ${counted(game.misses, 'miss', 'misses')}, and then the hit on ${letters(hit.guess)}.`,
            status: statusOf(game.misses < solutionFrom(example, picks).whole.length),
          };
        },
      },
      {
        name: 'one-word',
        claim: 'The first hit leaves just one word.',
        reason:
          'A hit shows a letter in its position. The encoding is proper, so only one word has that letter there.',
        on: hitNamesTheWord,
      },
      {
        name: 'guesser-wins',
        claim: 'The guesser spells that word with no more misses. So $W < d$.',
        reason: 'The guesser now knows the word and guesses only its letters, and hits are free.',
        on(example, picks) {
          const { game, picture } = gameOn(example, picks);
          if (clashesAmong(example.dictionary.words).length > 0)
            return { ...picture, sentence: withoutProof(problem, example), status: 'unsupported' };
          const d = solutionFrom(example, picks).whole.length;
          return {
            ...picture,
            sentence: say`The guesser spells ${words(...game.words)}, and has made ${counted(game.misses, 'miss', 'misses')} in all. So $W < ${d}$.`,
            status: statusOf(game.misses < d),
            marks: { left: game.words, found: example.dictionary.words[game.words[0]] },
          };
        },
      },
    ],
  });
}
