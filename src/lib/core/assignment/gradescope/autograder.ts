/**
 * An autograder for Gradescope, by https://gradescope-autograders.readthedocs.io/en/latest/specs/. The grader is the
 * same for every course: it runs two commands, and speaks the line protocol. It needs Python 3.8 and no package.
 */
import { sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { counted, listed } from '../../prose.ts';
import { spellings } from '../../words/dictionary.ts';
import type { Suite } from '../cases.ts';
import { adapterOf } from '../courses/adapter.ts';
import type { Preset } from '../courses/courses.ts';
import type { Tally } from '../handout.ts';
import { faultsUnder } from '../setters.ts';
import { GRADE } from './grader/grade.ts';
import { MESSAGES } from './grader/messages.ts';
import { REFEREE } from './grader/referee.ts';
import { SANDBOX } from './grader/sandbox.ts';
import { SUBMISSION } from './grader/submission.ts';
import { bugHint, tieRuleHint, wrongAnswers } from './hints.ts';
import { packagesFor, setupScript } from './setup.ts';

/** Shell commands, which run in a copy of the student's folder. */
export interface Commands {
  readonly build?: string;
  readonly run: string;
}

export const HIDDEN_TESTS = ['none', 'long', 'all'] as const;
export type HiddenTests = (typeof HIDDEN_TESTS)[number];

export interface AutograderOptions {
  /** The tests that students see only after the due date. */
  readonly hidden?: HiddenTests;
  /** The course's own files, by path. They replace a student's files of the same name. */
  readonly files?: Readonly<Record<string, string>>;
}

/** A program that settles a tie at random would otherwise pass a named case in one run and fail it in the next. */
const REPEATS_OF_A_CASE = 20;
const [SECONDS_FOR_A_CASE, SECONDS_FOR_A_GROUP] = [20, 60];
/** Gradescope's own limit is ten minutes, unless the assignment's settings raise it. */
const SECONDS_IN_ALL = 540;
const MEGABYTES = 600;

/** The last test is worth as much as the others together, so a wrong program gets less than half of the marks. */
function testsOf({ ties, cases, groups }: Suite, hidden: HiddenTests = 'none', tally?: Tally) {
  const tests = [
    ...cases.map((test) => ({
      name: test.name,
      points: 1,
      hidden: hidden === 'all',
      seconds: SECONDS_FOR_A_CASE,
      repeats: REPEATS_OF_A_CASE,
      ties: test.fair ? 'any' : ties,
      catches: test.catches,
      wrongAnswers: wrongAnswers(test, ties, tally),
    })),
    ...groups.map(({ name, fair }) => ({
      name,
      points: 1,
      hidden: hidden !== 'none',
      seconds: SECONDS_FOR_A_GROUP,
      repeats: 1,
      // Shrinking a fair game can make a tie, which must not be held against the student.
      ties: fair ? 'any' : ties,
    })),
  ];
  return { overall: { name: 'every-test', points: sum(tests, ({ points }) => points) }, tests };
}

/** Each test's games by its name. A game is its word length, its words and its guesses. */
function gamesOf({ cases, groups }: Suite) {
  const named = cases.map(({ name, dictionary, guesses }) => {
    const words = spellings(dictionary);
    const wide = words.flat().find((letter) => [...letter].length > 1);
    if (wide !== undefined) {
      throw new InputError(
        `The autograder sends each guess as one character, but the letter ${wide} needs more than one. Choose other words.`,
      );
    }
    const game = {
      length: words[0].length,
      words: words.map((word) => word.join('')),
      guesses: guesses.map((guess) => dictionary.symbols[guess]),
    };
    return { name, games: [game] };
  });
  return Object.fromEntries(
    [...named, ...groups].map(({ name, games }) => [
      name,
      games.map(({ length, words, guesses }) => [length, words.join(' '), guesses.join('')]),
    ]),
  );
}

/** A course differs from an assistant's own commands only in what it fills in here. */
function resolved(program: Preset | Commands, own: AutograderOptions['files']) {
  if ('id' in program) {
    const { files, build, run } = adapterOf(program);
    const needs = `The tests call ${listed(program.calls(program.shortName))}.`;
    return { build, run, files: { ...files, ...own }, needs, buildFindsCode: true, tally: program.tally };
  }
  const [build, run] = [program.build?.trim() ?? '', program.run.trim()];
  if (run === '') throw new InputError("Give the command that runs a student's program, such as ./hangman.");
  return { build, run, files: { ...own }, needs: `The command was: ${build}`, buildFindsCode: false };
}

const README = `An autograder from Evil Hangman Lab. Upload the zip to Gradescope.

To try it on a folder with a submission:  python3 grade.py FOLDER
Without root this is not sandboxed, so try only code that you trust.

course-files/  Put your own files here, such as a main program that calls the students' class.
               They are copied beside each submission, and replace its files of the same name.
cases.json     The two commands, each test's points, what is hidden, and the limits.
setup.sh       The packages that Gradescope installs.

After a change, zip the files themselves, and not the folder that holds them.
`;

/** Each file's text by its path. */
export function autograderFiles(
  suite: Suite,
  program: Preset | Commands,
  options: AutograderOptions = {},
): Record<string, string> {
  const { files, tally, ...commands } = resolved(program, options.files);
  const settings = {
    ...commands,
    secondsInAll: SECONDS_IN_ALL,
    megabytes: MEGABYTES,
    ...testsOf(suite, options.hidden, tally),
    tieRule: tieRuleHint(suite.ties),
    bugs: Object.fromEntries(
      faultsUnder(suite.ties, tally).map((fault) => [fault, bugHint(fault, suite.ties)]),
    ),
  };
  return {
    'README.txt': README,
    'setup.sh': setupScript(packagesFor([commands.build, commands.run], files)),
    run_autograder: '#!/usr/bin/env bash\ncd "$(dirname "$0")"\nexec python3 source/grade.py\n',
    'grade.py': GRADE,
    'messages.py': MESSAGES,
    'referee.py': REFEREE,
    'sandbox.py': SANDBOX,
    'submission.py': SUBMISSION,
    'cases.json': `${JSON.stringify(settings, null, 2)}\n`,
    'games.json': JSON.stringify(gamesOf(suite)),
    // The folder is there to be filled, even if it starts empty.
    'course-files/.keep': '',
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`course-files/${name}`, text])),
  };
}

/** What an assistant must know to set the assignment up. */
export function describeAutograder(
  suite: Suite,
  program: Preset | Commands,
  options: AutograderOptions = {},
): string {
  const { build, run, files, tally } = resolved(program, options.files);
  const { overall, tests } = testsOf(suite, options.hidden, tally);
  const points = sum([overall, ...tests], (test) => test.points);
  return `It gives ${counted(points, 'point')}, and installs ${listed(packagesFor([build, run], files))}.`;
}
