/** An autograder for Gradescope, by https://gradescope-autograders.readthedocs.io/en/latest/specs/. */
import { familiesOf } from '../../hangman/families.ts';
import { newGame, revealed, type Game } from '../../hangman/game.ts';
import { greedyOrder } from '../../hangman/greedy.ts';
import { listed } from '../../prose.ts';
import { expectedTrace, type Suite, type TestCase } from '../cases.ts';
import { answerOf, wordsText } from '../courses/answers.ts';
import type { Preset } from '../courses/courses.ts';
import { handedOutJava } from '../courses/java.ts';
import { FEWEST_THEN_ANY, isWholeRule, type TestTies } from '../handout.ts';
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
import { javaDriver, pythonDriver } from './drivers.ts';
import { GRADER } from './grader.ts';

const SECONDS_FOR_A_CASE = 10;

/** Each tie rule in words, to complete a sentence that begins "keep the family". */
const TIE_RULE_KEEPS: Record<TestTies, string> = {
  alphabetical: 'whose pattern sorts first, with a blank before any letter',
  fewest: 'that reveals the fewest letters, and then the one whose pattern sorts first',
  rightmost: 'that reveals the fewest letters, and then the one with the guess furthest to the right',
  [FEWEST_THEN_ANY]: 'that reveals the fewest letters',
};

function hint(fault: Fault, ties: TestTies): string {
  const rule = `On a tie, keep the family ${TIE_RULE_KEEPS[ties]}.`;
  if (!isBug(fault))
    return `your program settles a tie by keeping the family ${TIE_RULE_KEEPS[fault]}. ${rule}`;
  const { does, advice, needsTie } = BUGS[fault];
  return `your program ${does}. ${needsTie ? rule : advice}`;
}

/** For each turn, the wrong answers that a program with a fault can give after right ones, with those faults. */
function wrongAnswers(test: TestCase, ties: TestTies, preset: Preset) {
  const trace = expectedTrace(test, ties);
  const expected = trace.slice(1).map((game) => answerOf(game, preset));
  const answers = (setter: Setter, game: Game, guess: number) =>
    successors(setter, game, guess).map((after) => answerOf(after, preset));
  const turns = expected.map((): Record<string, Fault[]> => ({}));
  for (const fault of faultsUnder(ties, preset.tally)) {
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
        .filter((game) => answerOf(game, preset) === expected[turn]);
    }
  }
  return turns;
}

const familyLines = (game: Game, guess: number, ties: TestTies) =>
  greedyOrder(familiesOf(game.dictionary, game.words, guess), isWholeRule(ties) ? ties : 'fewest').map(
    ({ positions, words }) =>
      `${patternText({ ...game, mask: revealed(game.mask, { guess, positions }) })}  ${wordsText(game, words).join(' ')}`,
  );

/**
 * The cases for `grade.py`, which knows nothing else of Hangman: it compares lines of text, and looks up the wrong
 * ones.
 */
export function graderCases(suite: Suite, preset: Preset) {
  const { ties } = suite;
  return {
    language: preset.language,
    file: `${preset.shortName}.${preset.language === 'java' ? 'java' : 'py'}`,
    calls: listed(preset.calls(preset.shortName)),
    seconds: SECONDS_FOR_A_CASE,
    bugs: Object.fromEntries(faultsUnder(ties, preset.tally).map((fault) => [fault, hint(fault, ties)])),
    cases: suite.cases.map((test) => {
      const trace = expectedTrace(test, ties);
      const wrong = wrongAnswers(test, ties, preset);
      return {
        name: test.name,
        points: 1,
        catches: test.catches,
        words: wordsText(trace[0], trace[0].words),
        turns: test.guesses.map((guess, turn) => ({
          guess: test.dictionary.symbols[guess],
          answer: answerOf(trace[turn + 1], preset),
          families: familyLines(trace[turn], guess, ties),
          wrongAnswers: wrong[turn],
        })),
      };
    }),
  };
}

/** Each file's text by its path. */
export function autograderFiles(suite: Suite, preset: Preset): Record<string, string> {
  const isJava = preset.language === 'java';
  const handedOut = Object.entries(handedOutJava(preset)).map(([name, code]) => [
    `handed-out/${name}.java`,
    code,
  ]);
  return {
    'setup.sh': `#!/usr/bin/env bash
set -e
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y python3${isJava ? ' default-jdk-headless' : ''}
`,
    run_autograder: `#!/usr/bin/env bash
cd "$(dirname "$0")"
exec python3 source/grade.py
`,
    'grade.py': GRADER,
    'cases.json': `${JSON.stringify(graderCases(suite, preset), null, 2)}\n`,
    ...(isJava
      ? { 'EvilHangmanDriver.java': javaDriver(preset), ...Object.fromEntries(handedOut) }
      : { 'evil_hangman_driver.py': pythonDriver(preset) }),
  };
}
