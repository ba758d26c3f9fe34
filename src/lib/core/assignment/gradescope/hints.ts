/** What the autograder can tell a student about the cause of a wrong answer. */
import { newGame, type Game } from '../../hangman/game.ts';
import { expectedTrace, type TestCase } from '../cases.ts';
import { FEWEST_THEN_ANY, type Tally, type TestTies } from '../handout.ts';
import { successors } from '../runs.ts';
import {
  BUGS,
  faultsUnder,
  faultySetter,
  greedySetter,
  isBug,
  showsWithoutTie,
  type Fault,
  type Setter,
} from '../setters.ts';
import { patternText } from '../transcript/write.ts';

/** Each tie rule in words, to complete a sentence that begins "keep the family". */
const TIE_RULE_KEEPS: Record<TestTies, string> = {
  alphabetical: 'whose pattern sorts first, with a blank before any letter',
  fewest: 'that reveals the fewest letters, and then the one whose pattern sorts first',
  rightmost: 'that reveals the fewest letters, and then the one with the guess furthest to the right',
  [FEWEST_THEN_ANY]: 'that reveals the fewest letters',
};

export const tieRuleHint = (ties: TestTies): string => `On a tie, keep the family ${TIE_RULE_KEEPS[ties]}.`;

export function bugHint(fault: Fault, ties: TestTies): string {
  const rule = tieRuleHint(ties);
  if (!isBug(fault))
    return `your program settles a tie by keeping the family ${TIE_RULE_KEEPS[fault]}. ${rule}`;
  const { does, advice, needsTie } = BUGS[fault];
  return `your program ${does}. ${needsTie ? rule : advice}`;
}

const answerOf = (game: Game) => `${patternText(game)} ${game.misses}`;

/** For each turn, the wrong answers that a program with a fault can give after right ones, with those faults. */
export function wrongAnswers(test: TestCase, ties: TestTies, tally?: Tally) {
  const trace = expectedTrace(test, ties);
  const expected = trace.slice(1).map(answerOf);
  const answers = (setter: Setter, game: Game, guess: number) =>
    successors(setter, game, guess).map(answerOf);
  const turns = expected.map((): Record<string, Fault[]> => ({}));
  for (const fault of faultsUnder(ties, tally)) {
    const [strict, loose] = [faultySetter(fault, ties), faultySetter(fault, 'any')];
    let games = [newGame(test.dictionary)];
    for (const [turn, guess] of test.guesses.entries()) {
      // A program with a bug seldom breaks ties as asked, but a wrong tie alone is no sign of the bug.
      const byTiesAlone = answers(greedySetter('any'), trace[turn], guess);
      const given = games.flatMap((game) => [
        ...answers(strict, game, guess),
        ...(showsWithoutTie(fault)
          ? answers(loose, game, guess).filter((each) => !byTiesAlone.includes(each))
          : []),
      ]);
      for (const answer of new Set(given))
        if (answer !== expected[turn]) (turns[turn][answer] ??= []).push(fault);
      games = games
        .flatMap((game) => successors(showsWithoutTie(fault) ? loose : strict, game, guess))
        .filter((game) => answerOf(game) === expected[turn]);
    }
  }
  return turns;
}
