/**
 * The exercise of adding words to two given ones until the dictionary has a given gap. Theorem 1's construction
 * always solves it.
 */
import { range } from 'd3-array';
import * as v from 'valibot';
import { foldCase, isNumber, isWord, lettersOf } from '../text/letters.ts';
import { dictionaryOf, type Dictionary } from '../words/dictionary.ts';
import { counted, listed } from '../prose.ts';
import { pick, shuffled, type Random } from '../random.ts';
import { TIE_RULE } from './beat-greedy.ts';
import { wordsFigure } from './guessing.ts';
import { answerText, firstMove, lineText, misses } from './moves.ts';
import { firstGood, right, wrong, type ExerciseProblem, type Grade } from './problem.ts';
import { Referee } from './referee.ts';
import { POOL } from './word-pool.ts';

const LENGTH = 4;
const GAPS = [2, 3];
const MOST_WORDS = 12;
export const MAX_ANSWER_CHARACTERS = 400;

export interface GapProblem extends ExerciseProblem<string> {
  readonly given: readonly string[];
  readonly gap: number;
  /** The given words and then the typed ones, each once. */
  wordsOf(text: string): string[];
}

/** Separators, quotation marks and the numbers or bullets of a list are passed over. */
const typedWords = (text: string) =>
  foldCase(text)
    .split(/[\s,;|"'“”‘’[\]]+/)
    .map((entry) => entry.replace(/^(\d+[.)]|[-*•])|\.$/g, ''))
    .filter((entry) => entry && !isNumber(entry));

const refereesOf = (dictionary: Dictionary) => [new Referee(dictionary), new Referee(dictionary, 'greedy')];

function misspelled(words: readonly string[]): Grade | undefined {
  const at = words.findIndex((word) => !isWord(word) || lettersOf(word).length !== LENGTH);
  if (at >= 0) {
    const fault = isWord(words[at])
      ? `has ${counted(lettersOf(words[at]).length, 'letter')}, not ${LENGTH}`
      : 'holds something other than letters';
    return wrong({ text: `“${words[at]}” ${fault}.`, words: [at] });
  }
  if (words.length <= MOST_WORDS) return undefined;
  return wrong({
    text: `That makes ${words.length} words, and ${MOST_WORDS} are allowed.`,
    words: range(MOST_WORDS, words.length),
  });
}

function check(words: readonly string[], gap: number): Grade {
  const fault = misspelled(words);
  if (fault) return fault;
  const [optimal, greedy] = refereesOf(dictionaryOf(words.map(lettersOf)));
  const found = optimal.outcome() - greedy.outcome();
  const values = `The optimal setter forces ${misses(optimal.outcome())} and greedy ${greedy.outcome()}: a gap of ${found}`;
  const line = greedy.playOut();
  if (found >= gap) {
    const slip = firstMove(
      optimal,
      line,
      (before, after) => optimal.outcome(after) < optimal.outcome(before),
    );
    const where =
      slip &&
      ` Greedy goes wrong at turn ${slip.number}, answering ${slip.letter} with ${answerText(slip.move.game, slip.turn)}.`;
    const text = `${values}${found > gap ? `, which is more than ${gap}` : ''}.${where}`;
    return (found === gap ? right : wrong)({ text, move: slip?.move });
  }
  if (optimal.outcome() < gap) {
    const game = optimal.playOut();
    const opening = firstMove(optimal, game, () => true);
    return wrong({
      text: `${values}. The words are too easy: no answer to ${opening?.letter} lets the setter force ${misses(gap)}.`,
      move: opening?.move,
    });
  }
  const miss = firstMove(greedy, line, (_, after) => after.misses > 0);
  const upToMiss = { ...line, turns: line.turns.slice(0, miss?.number) };
  return wrong({
    text: `${values}. Greedy does too well. A perfect guesser plays ${lineText(upToMiss)}, and at that turn a miss keeps as many words as any answer.`,
    move: miss?.move,
  });
}

/**
 * Theorem 1's construction, on letters that the given words lack: the hard words, and the bait, which has one word
 * more.
 */
function construction(given: readonly string[], repeats: number) {
  const [alpha, beta, gamma, ...others] = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) =>
    given.every((word) => !word.includes(letter)),
  );
  const hard = others.slice(0, repeats).map((letter) => letter.repeat(LENGTH));
  const bait = range(1, given.length + repeats + 2).map(
    (i) =>
      alpha +
      [...i.toString(2).padStart(LENGTH - 1, '0')].map((bit) => (bit === '0' ? beta : gamma)).join(''),
  );
  return { alpha, hard, bait };
}

export function gapProblem(random: Random): GapProblem {
  const gap = pick(GAPS, random);
  const { given, alpha, hard, bait } = firstGood(() => {
    const given = shuffled(POOL, random).slice(0, 2).sort();
    // If the two words shared no letter, the exercise would only repeat Theorem 1.
    if (![...given[0]].some((letter) => given[1].includes(letter))) return undefined;
    const parts = range(gap)
      .map((repeats) => construction(given, repeats))
      .find(({ hard, bait }) => check([...given, ...hard, ...bait], gap).isRight);
    return parts && { given, ...parts };
  });
  const wordsOf = (text: string) => [...new Set([...given, ...typedWords(text)])];
  const answer = [...hard, ...bait].join(' ');
  const { text, move } = check(wordsOf(answer), gap);
  return {
    given,
    gap,
    wordsOf,
    question: `Add words to ${listed(given)} until the optimal setter forces exactly ${gap} more misses than greedy does. That difference is the gap. Use at most ${MOST_WORDS} words in all, each of ${LENGTH} letters. They need not be English. ${TIE_RULE}`,
    blank: '',
    schema: v.pipe(v.string(), v.maxLength(MAX_ANSWER_CHARACTERS)),
    check: (text) => check(wordsOf(text), gap),
    hints: [
      {
        text: 'Make a few words that are hard to tell apart. Then add bait: a larger group, which greedy will prefer, but which costs the guesser no miss.',
      },
      {
        text: `Let every word of bait, and no other, begin with ${alpha}. Answering ${alpha} with a miss then earns ${gap} in all, if the other words force ${misses(gap - 1)} among themselves.`,
      },
      {
        text: `${listed([...given, ...hard])} will do as the hard words. They need ${bait.length} words of bait, such as ${listed(bait.slice(0, 2))}.`,
      },
    ],
    solution: { answer, text: `Add ${listed([...hard, ...bait], MOST_WORDS)}. ${text}`, move },
    printed: () => ({
      sheet: {
        lines: ['Give the misses that each setter forces, and the guess at which greedy goes wrong.'],
        figures: [],
      },
      key: {
        lines: ['Many other dictionaries are right: enter one on the site to check it.'],
        figures: [wordsFigure(dictionaryOf(wordsOf(answer)))],
      },
    }),
  };
}
