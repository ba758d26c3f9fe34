import { Command, Option } from 'commander';
import { describeBounds, describeRange } from '../lib/core/bounds.ts';
import { certify, type Certified } from '../lib/core/hangman/certificate/certify.ts';
import { wordLength } from '../lib/core/words/dictionary.ts';
import { TIES, type Ties } from '../lib/core/hangman/greedy.ts';
import { solve, type Solution } from '../lib/core/hangman/solver.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted, formatNumber } from '../lib/core/prose.ts';
import { loadDictionaries, loadDictionary } from './input.ts';
import { requireNew, writeNewFile } from './new-file.ts';
import {
  setterOption,
  tiesOption,
  timeLimitOption,
  wholeNumber,
  wordsCommand,
  type GameFlags,
} from './options.ts';
import {
  describeSetter,
  note,
  outOfTime,
  print,
  setStatus,
  showProgress,
  table,
  valueOrNull,
  watching,
} from './output.ts';
import { solveEach } from './workers.ts';

type SolveFlags = GameFlags<Ties> & { certificate?: string };

async function printValues(file: string, flags: SolveFlags): Promise<void> {
  const { setter, ties, timeLimit } = flags;
  if (flags.certificate !== undefined)
    throw new InputError('A certificate is for one length. Give its number to --length.');
  const dictionaries = await loadDictionaries(file, flags);
  const solutions = await solveEach(dictionaries, { setter, ties, timeLimit }, (solved) =>
    showProgress(`${solved} of ${counted(dictionaries.length, 'length')}`),
  );
  const lengths = solutions.map((solution, i) => ({
    length: wordLength(dictionaries[i]),
    wordCount: dictionaries[i].words.length,
    misses: valueOrNull(solution),
    ...solution,
  }));
  print(flags, { lengths }, () => [
    `The misses forced by ${describeSetter(setter === 'greedy' ? ties : undefined)}:`,
    ...table([
      ['length', 'words', 'W'],
      ...lengths.map((row) => [row.length, formatNumber(row.wordCount), describeRange(row)]),
    ]),
  ]);
  if (!solutions.every(({ exact }) => exact)) outOfTime('some lengths have only bounds');
}

function saveCertificate(file: string, result: Certified): void {
  if (result.certificate !== null) return writeNewFile(file, result.certificate);
  const wayOn = result.isEstimate ? ' For example, add --time-limit 600.' : '';
  note(`No certificate was written. ${result.reason}${wayOn}`);
  setStatus(result.obstacle === 'time' ? 'outOfTime' : 'checkFailed');
}

async function printValue(file: string, flags: SolveFlags): Promise<void> {
  const { setter, ties, certificate: target } = flags;
  requireNew(target);
  const dictionary = await loadDictionary(file, flags);
  const options = { setter, ties, ...watching('W', flags) };
  let solution: Solution;
  let certificate: string | null | undefined;
  if (target === undefined) solution = solve(dictionary, options);
  else {
    const certified = certify(dictionary, options);
    saveCertificate(target, certified);
    solution = certified;
    certificate = certified.certificate === null ? null : target;
  }
  const { lower, upper, exact, states } = solution;
  const wordCount = dictionary.words.length;
  const who = describeSetter(setter === 'greedy' ? ties : undefined);
  print(flags, { wordCount, misses: valueOrNull(solution), lower, upper, exact, states, certificate }, () => [
    describeBounds('W', solution),
    `On ${counted(wordCount, 'word')} of length ${wordLength(dictionary)}, ${who} forces ` +
      `${exact ? '' : 'at least '}${counted(lower, 'miss', 'misses')}.`,
    ...(certificate ? [`The evidence for both bounds is in ${certificate}.`] : []),
  ]);
  if (!exact) outOfTime('these are only bounds');
}

function run(
  file: string,
  { length, ...flags }: Omit<SolveFlags, 'length'> & { length?: number | 'all' },
  command: Command,
) {
  if (flags.setter === 'optimal' && command.getOptionValueSource('ties') === 'cli') {
    note('--ties changes the value only with --setter greedy.');
  }
  return length === 'all' ? printValues(file, flags) : printValue(file, { ...flags, length });
}

export const solveCommand = wordsCommand('solve')
  .description('find W, the misses that a perfect guesser cannot avoid')
  .addOption(
    new Option('--length <k>', 'use only the words of this length, or all for each length').argParser(
      (text) => (text.toLowerCase() === 'all' ? 'all' : wholeNumber(1)(text)),
    ),
  )
  .addOption(setterOption())
  .addOption(tiesOption(TIES))
  .option('--certificate <file>', 'write evidence for both bounds to a new file, for check to verify')
  .addOption(timeLimitOption())
  .action(run);
