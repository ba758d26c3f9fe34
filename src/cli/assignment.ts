import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command, Option } from 'commander';
import type { Suite } from '../lib/core/assignment/cases.ts';
import { COURSE_IDS, presetOf, type CourseId, type Preset } from '../lib/core/assignment/courses/courses.ts';
import { generateSuite } from '../lib/core/assignment/generate.ts';
import {
  autograderFiles,
  describeAutograder,
  HIDDEN_TESTS,
  type Commands,
  type HiddenTests,
} from '../lib/core/assignment/gradescope/autograder.ts';
import { TEST_TIES, type TestTies } from '../lib/core/assignment/handout.ts';
import {
  filesFor,
  SUITE_FILES,
  suiteDocument,
  suiteFiles,
  zipOf,
} from '../lib/core/assignment/suite-files.ts';
import { spelledCase } from '../lib/core/assignment/test-code.ts';
import { englishDictionary } from '../lib/core/words/english.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted, listed } from '../lib/core/prose.ts';
import { loadDictionary, loadText } from './input.ts';
import { requireNew, writeNewFile, writeNewFolder } from './new-file.ts';
import { lengthOption, wholeNumber, wordsFormatOption, WORDS_FILE, type Flags } from './options.ts';
import { note, print, setStatus, table } from './output.ts';

interface AssignmentFlags extends Flags {
  from?: string;
  course?: CourseId;
  class?: string;
  ties?: TestTies;
  seed: number;
  fair?: boolean;
  out?: string;
  gradescope?: string;
  run?: string;
  build?: string;
  add?: string[];
  hide?: HiddenTests;
  print?: keyof typeof SUITE_FILES;
}

const write = (files: Record<string, string>, out: string) =>
  /\.zip$/i.test(out) ? writeNewFile(out, zipOf(files)) : writeNewFolder(out, files);

const describe = (suite: Suite) =>
  table([
    ['case', 'fair', 'words', 'turns', 'catches'],
    ...suite.cases.map((test) => {
      const { name, fair, words, turns, catches } = spelledCase(test, suite);
      const expected = turns.map(({ guess, pattern }) => `${guess} ${pattern}`);
      const shown = expected.length > 2 ? [expected[0], '…', expected[expected.length - 1]] : expected;
      return [name, fair ? 'yes' : 'no', words.join(' '), shown.join(', '), catches.join(' ')];
    }),
  ]);

function presetFrom(flags: AssignmentFlags): Preset | undefined {
  if (!flags.course) {
    if (flags.class === undefined) return undefined;
    throw new InputError(
      `--class needs --course, to say which methods the tests call: ${COURSE_IDS.join(', ')}.`,
    );
  }
  const preset = presetOf(flags.course, flags.class);
  if (flags.print && !filesFor(preset).includes(SUITE_FILES[flags.print])) {
    const [language, file] = preset.language === 'java' ? ['Java', 'junit'] : ['Python', 'pytest'];
    throw new InputError(`${preset.name} is taught in ${language}, so use --print ${file}.`);
  }
  return preset;
}

/** The program that the autograder is to test, if one is asked for. */
function programFrom(flags: AssignmentFlags, preset?: Preset): Preset | Commands | undefined {
  const { gradescope, build, run } = flags;
  if (gradescope === undefined) {
    const needy = (['run', 'build', 'add', 'hide'] as const).find((flag) => flags[flag] !== undefined);
    if (needy) throw new InputError(`--${needy} is for an autograder, so it needs --gradescope ZIP.`);
    return undefined;
  }
  if (preset) return preset;
  if (run !== undefined) return { build, run };
  throw new InputError(
    `--gradescope needs --run, the command that starts a student's program, or --course: ${COURSE_IDS.join(', ')}.`,
  );
}

/** A file goes in under its own name, and a folder gives its contents. */
async function loadCourseFiles(paths: readonly string[] = []): Promise<Record<string, string>> {
  const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const inside = (folder: string, prefix = ''): [name: string, path: string][] =>
    readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) => {
        const path = join(folder, name);
        return isFolder(path) ? inside(path, `${prefix}${name}/`) : [[prefix + name, path]];
      });
  const files = new Map<string, string>();
  for (const [name, path] of paths.flatMap((path) =>
    isFolder(path) ? inside(path) : [[basename(path), path]],
  )) {
    if (files.has(name)) throw new InputError(`--add gives two files the name ${name}.`);
    files.set(name, await loadText(path));
  }
  return Object.fromEntries(files);
}

async function assignment(flags: AssignmentFlags): Promise<void> {
  const { from, length, course, ties, seed, fair, out, gradescope } = flags;
  const preset = presetFrom(flags);
  const program = programFrom(flags, preset);
  requireNew(out, gradescope);
  const options = { hidden: flags.hide, files: await loadCourseFiles(flags.add) };
  const source =
    from === undefined ? englishDictionary('common', length ?? 4) : await loadDictionary(from, flags);
  const suite = generateSuite(source, { course, ties, seed, fairOnly: fair });
  const autograder = program && autograderFiles(suite, program, options);
  if (out !== undefined && suite.cases.length > 0) {
    write(suiteFiles(suite, preset), out);
    note(`Wrote ${counted(suite.cases.length, 'case')} to ${out}.`);
  }
  if (autograder && gradescope !== undefined) {
    write(autograder, gradescope);
    note(`Wrote an autograder to ${gradescope}. ${describeAutograder(suite, program, options)}`);
  }
  print(flags, suiteDocument(suite), () =>
    flags.print ? [SUITE_FILES[flags.print].format(suite, preset).trimEnd()] : describe(suite),
  );
  if (suite.missing.length === 0) return;
  note(`These words gave no case for ${listed(suite.missing, 10)}. Try more words, or longer ones.`);
  setStatus('checkFailed');
}

export const assignmentCommand = new Command('assignment')
  .description('generate test cases that catch usual bugs and tell tie rules apart')
  .addOption(
    new Option(
      '--course <course>',
      "write tests for this course's interface, with no adapter to fill in",
    ).choices(COURSE_IDS),
  )
  .option(
    '--class <name>',
    "the students' class, with its package, or their Python module (default: the course's)",
  )
  .option('--from <words>', `${WORDS_FILE} (default: common English words, of 4 letters)`)
  .addOption(wordsFormatOption())
  .addOption(lengthOption())
  .addOption(
    new Option('--ties <rule>', "the handout's tie rule (default: the course's, or alphabetical)").choices(
      TEST_TIES,
    ),
  )
  .option('--fair', 'only the cases with no tie, which every tie rule passes')
  .option('--seed <n>', 'another seed gives other words', wholeNumber(0, 1e9), 1)
  .option('--out <path>', 'write every file to a new folder, or to a .zip')
  .option('--gradescope <path>', 'write a Gradescope autograder to a new .zip, or to a folder')
  .addOption(
    new Option('--run <command>', 'for any other course: the command that starts a program').conflicts(
      'course',
    ),
  )
  .addOption(new Option('--build <command>', 'the command that compiles it first').conflicts('course'))
  .option(
    '--add <paths...>',
    "your own files, or folders of them, which replace a student's of the same name",
  )
  .addOption(
    new Option('--hide <tests>', 'hide the long games, or all tests, until the due date').choices(
      HIDDEN_TESTS,
    ),
  )
  .addOption(
    new Option('--print <file>', 'print one test file').choices(['pytest', 'junit']).conflicts('json'),
  )
  .action(assignment);
