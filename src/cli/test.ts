import { Command, Option } from 'commander';
import { COURSE_IDS, presetOf, type CourseId } from '../lib/core/assignment/courses/courses.ts';
import { HANDOUT_TIES, type HandoutTies } from '../lib/core/assignment/handout.ts';
import { describeVerdict, verdictDocument } from '../lib/core/assignment/testing/report.ts';
import { GAME_COUNT, testProgram, type Verdict } from '../lib/core/assignment/testing/verdict.ts';
import { InputError } from '../lib/core/input-error.ts';
import { tiesOption, timeLimitOption, wholeNumber, type Flags } from './options.ts';
import { outOfTime, print, setStatus, showProgress } from './output.ts';
import { withCourseProgram } from './test-course.ts';
import { ChildRun, type Program } from './test-run.ts';

interface TestFlags extends Flags {
  course?: CourseId;
  class?: string;
  ties: HandoutTies;
  seed: number;
  answerTime: number;
}

function printVerdict(verdict: Verdict, flags: TestFlags): void {
  const { ties } = flags;
  print(flags, verdictDocument(verdict, ties), () => describeVerdict(verdict, ties));
  if (verdict.passed === null) outOfTime('the program has neither passed nor failed');
  else if (!verdict.passed) setStatus('checkFailed');
}

const deadlineOf = ({ timeLimit = Infinity }: TestFlags) => Date.now() + timeLimit * 1000;

async function test(program: Program, flags: TestFlags, deadline = deadlineOf(flags)): Promise<void> {
  const { ties, seed, answerTime } = flags;
  const verdict = await testProgram(
    () => new ChildRun(program, deadline),
    { ties, answerTime, startTime: answerTime },
    seed,
    ({ passed, games }) =>
      showProgress(
        passed === false ? `Shrinking game ${games}, which went wrong` : `Game ${games + 1} of ${GAME_COUNT}`,
      ),
  );
  printVerdict(verdict, flags);
}

function testFolder(course: CourseId, given: readonly string[], flags: TestFlags): Promise<void> {
  if (given.length !== 1 || !given[0])
    throw new InputError(`Name one student's folder, as in: hangman-lab test --course ${course} submission`);
  const preset = presetOf(course, flags.class);
  const ties = testCommand.getOptionValueSource('ties') === 'cli' ? flags.ties : preset.ties;
  const deadline = deadlineOf(flags);
  return withCourseProgram(preset, given[0], deadline, async (built) => {
    if (built === null) return printVerdict({ passed: null, games: 0 }, { ...flags, ties });
    if (typeof built !== 'string') return test(built, { ...flags, ties }, deadline);
    const document = { ...verdictDocument({ passed: false, games: 0 }, ties), buildError: built };
    // The compiler quotes the student's lines, which must not steer the terminal.
    print(flags, document, () => [`Failed: no game was played. ${built.replace(/(?![\n\t])\p{Cc}/gu, '')}`]);
    setStatus('checkFailed');
  });
}

export const testCommand: Command = new Command('test')
  .description("play hundreds of games with a student's program, and shrink the first that goes wrong")
  .usage('[options] -- <command...>\n   or: hangman-lab test [options] --course <course> <folder>')
  .argument('[command...]', 'the program and its arguments, such as: -- python3 hangman.py')
  .addOption(
    new Option(
      '--course <course>',
      "test a folder of code for this course, by default with the course's tie rule",
    ).choices(COURSE_IDS),
  )
  .option('--class <name>', "the student's class or Python module (default: the course's)")
  .addOption(tiesOption(HANDOUT_TIES))
  .option('--seed <n>', 'another seed gives other games', wholeNumber(0, 1e9), 1)
  .option(
    '--answer-time <seconds>',
    'how long one answer may take; the first gets twice that',
    wholeNumber(1),
    4,
  )
  .addOption(timeLimitOption())
  .addHelpText(
    'after',
    `
The program reads lines. "game K N" begins a game on the words of K letters
among the next N lines. It answers "guess x" with one line, the pattern and the
misses so far, such as "f--- 0", and flushes its output. The package's examples
folder has such programs in C, C++, Java and Python.`,
  )
  .action((command: string[], flags: TestFlags) => {
    if (flags.course) return testFolder(flags.course, command, flags);
    if (flags.class !== undefined)
      throw new InputError(`--class needs --course, to say which methods to call: ${COURSE_IDS.join(', ')}.`);
    if (!command[0])
      throw new InputError('Name the program to test, as in: hangman-lab test -- python3 hangman.py');
    return test({ command }, flags);
  });
