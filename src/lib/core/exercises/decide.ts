/**
 * The exercise of deciding who wins on the dictionary L with d misses. The student must back the claim by playing
 * that side against a perfect opponent.
 */
import { greatest, groups } from 'd3-array';
import * as v from 'valibot';
import { Index } from '../saved/parts.ts';
import { isMiss, type Family } from '../hangman/families.ts';
import { play, type Game } from '../hangman/game.ts';
import type { Random } from '../random.ts';
import {
  commonestLetterLoses,
  gameAfter,
  isOver,
  lettersText,
  losingGuess,
  openingHint,
  unfinished,
  wordsFigure,
  type GameProblem,
} from './guessing.ts';
import { answerText, firstMove, lineText, misses, strategyLines, wordsIn } from './moves.ts';
import { firstGood, right, wrong, type Remark, type Grade } from './problem.ts';
import { Referee } from './referee.ts';
import { drawWords } from './word-pool.ts';

/** The budget and the shape of L are the same for either answer, so neither gives it away. */
const D = 3;
const WORDS_PER_RHYME = [3, 3, 2, 1];
const MOST_WINNING_OPENINGS = 3;

const Decision = v.variant('claim', [
  v.object({ claim: v.literal('none') }),
  v.object({ claim: v.literal('negative'), guesses: v.array(Index) }),
  /** Each reply is the positions revealed. */
  v.object({ claim: v.literal('positive'), replies: v.array(v.array(Index)) }),
]);
export type Decision = v.InferOutput<typeof Decision>;

/** Replays the student's moves. Returns undefined if one of them is not legal. */
function replay(referee: Referee, decision: Decision): Game | undefined {
  if (decision.claim !== 'positive')
    return gameAfter(referee, 'guesses' in decision ? decision.guesses : [], D);
  let game = referee.start;
  for (const positions of decision.replies) {
    if (isOver(game, D)) return undefined;
    const guess = referee.bestGuess(game);
    if (!referee.replies(game, guess).some((family) => `${family.positions}` === `${positions}`))
      return undefined;
    game = play(game, { guess, positions });
  }
  return game;
}

/** The obvious setters, given the replies largest first: greedy, and one who says "miss" whenever it can. */
const HABITS: ((replies: readonly Family[]) => Family)[] = [
  (replies) => replies[0],
  (replies) => replies.find(isMiss) ?? replies[0],
];

function habitLoses(referee: Referee, habit: (typeof HABITS)[number], game = referee.start): boolean {
  if (isOver(game, D)) return game.misses < D;
  const guess = referee.bestGuess(game);
  return habitLoses(
    referee,
    habit,
    play(game, { guess, positions: habit(referee.replies(game, guess)).positions }),
  );
}

/** If the student, as the setter, lost a game that could have been won, points out the answer that lost it. */
function losingReply(referee: Referee, game: Game): Grade | undefined {
  const slip = firstMove(
    referee,
    game,
    (before, after) => referee.outcome(before) >= D && referee.outcome(after) < D,
  );
  if (!slip) return undefined;
  const { move, turn, number, letter } = slip;
  const { positions } = greatest(move.families, ({ value }) => value.lower) ?? turn;
  return wrong({
    text: `The claim is right, but turn ${number} lost the game. You answered ${letter} with ${answerText(move.game, turn)}, and should have answered with ${answerText(move.game, { ...turn, positions })}.`,
    move: { ...move, marks: { ...move.marks, better: positions } },
  });
}

function check(referee: Referee, decision: Decision, game: Game): Grade {
  if (decision.claim === 'none')
    return wrong({ text: 'Answer yes or no first, and then prove it by winning the game.' });
  if (!isOver(game, D)) return unfinished(game);
  const isSetter = decision.claim === 'positive';
  if (isSetter === game.misses >= D) {
    return right({
      text: isSetter
        ? `You forced ${misses(D)} from a perfect guesser, so the answer is yes.`
        : `You held a perfect setter to ${misses(game.misses)}, so the answer is no.`,
    });
  }
  const slip = isSetter ? losingReply(referee, game) : losingGuess(referee, game, D);
  const opening = firstMove(referee, game, () => true);
  return (
    slip ??
    wrong({
      text: isSetter
        ? `The claim is wrong, so this game could not be won: no answer to ${opening?.letter} lets the setter force ${misses(D)}.`
        : `The claim is wrong, so this game could not be won: after ${opening?.letter}, or any other first guess, the setter can force ${misses(D)} or more.`,
      move: opening?.move,
    })
  );
}

function setterParts(referee: Referee) {
  const { start, dictionary } = referee;
  const core = start.words.reduce((words, w) => {
    const rest = words.filter((other) => other !== w);
    return referee.outcome({ ...start, words: rest }) >= D ? rest : words;
  }, start.words);
  const kept = { ...start, words: core };
  const byAnswer = groups([...dictionary.symbols.keys()], (guess) =>
    answerText(start, referee.answered(kept, guess).turns[0]),
  );
  return {
    hints: [
      {
        text: 'The answer is yes. But always saying “miss” loses, and so does always keeping the most words.',
      },
      { text: `These words alone force ${misses(D)}: ${wordsIn(kept)}.`, words: core },
    ] satisfies Remark[],
    keyLines: [
      `The setter can keep to ${wordsIn(kept)}. After each of these first answers it still forces ${misses(D)} in all:`,
      ...byAnswer.map(([answer, guesses]) => `  ${answer} to ${lettersText(dictionary, guesses)}`),
    ],
  };
}

function guesserParts(referee: Referee) {
  return {
    hints: [
      { text: 'The answer is no. But always guessing the commonest letter loses.' },
      openingHint(referee, D),
    ],
    keyLines: strategyLines(referee),
  };
}

export function decisionProblem(random: Random): GameProblem<Decision> {
  const isPositive = random() < 0.5;
  const referee = firstGood(() => {
    const referee = new Referee(drawWords(WORDS_PER_RHYME, random));
    if (referee.outcome() !== (isPositive ? D : D - 1)) return undefined;
    const isFair = isPositive
      ? HABITS.every((habit) => habitLoses(referee, habit))
      : commonestLetterLoses(referee, D) &&
        referee.guessesWithin(referee.start, D - 1).length <= MOST_WINNING_OPENINGS;
    return isFair ? referee : undefined;
  });
  const gameOf = (decision: Decision) => replay(referee, decision) ?? referee.start;
  let game = referee.start;
  while (!isOver(game, D)) game = referee.answered(game, referee.bestGuess(game));
  const answer: Decision = isPositive
    ? { claim: 'positive', replies: game.turns.map(({ positions }) => [...positions]) }
    : { claim: 'negative', guesses: game.turns.map(({ guess }) => guess) };
  const { hints, keyLines } = isPositive ? setterParts(referee) : guesserParts(referee);
  return {
    referee,
    d: D,
    gameOf,
    question: `On these ${referee.start.words.length} words, can the setter force ${misses(D)}, however well the guesser plays?`,
    blank: { claim: 'none' },
    schema: v.pipe(
      Decision,
      v.check((decision) => replay(referee, decision) !== undefined),
    ),
    check: (decision) => check(referee, decision, gameOf(decision)),
    hints: [
      {
        text: 'Words that differ only in their first letter must be tried one by one, at a miss each. Look for a letter that occurs in more than one group of rhyming words, since it tests several at once.',
      },
      ...hints,
    ],
    solution: {
      answer,
      text: `The most that the setter can force is ${misses(referee.outcome())}, so the answer is ${isPositive ? 'yes' : 'no'}. With perfect play the guesses are ${lineText(game)}.`,
    },
    printed: () => ({
      sheet: {
        lines: [
          'If so, say how the setter answers each first guess. If not, give a strategy for the guesser.',
        ],
        figures: [wordsFigure(referee.dictionary)],
      },
      key: { lines: keyLines, figures: [wordsFigure(referee.dictionary)] },
    }),
  };
}
