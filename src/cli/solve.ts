import { Command } from 'commander';
import { describeBounds } from '../lib/core/bounds.ts';
import { wordLength } from '../lib/core/hangman/dictionary.ts';
import { TIE_RULES, type Ties } from '../lib/core/hangman/greedy.ts';
import { solve } from '../lib/core/hangman/solver.ts';
import { counted } from '../lib/core/prose.ts';
import { loadDictionary } from './input.ts';
import {
  jsonOption,
  lengthOption,
  setterOption,
  tiesOption,
  timeLimitOption,
  WORDS_FILE,
  type GameFlags,
} from './options.ts';
import { note, outOfTime, print, valueOrNull, watching } from './output.ts';

async function printValue(file: string, flags: GameFlags<Ties>, command: Command): Promise<void> {
  const { setter, ties } = flags;
  if (setter === 'optimal' && command.getOptionValueSource('ties') === 'cli') {
    note('--ties changes the value only with --setter greedy.');
  }
  const dictionary = await loadDictionary(file, flags.length);
  const solution = solve(dictionary, { setter, ties, ...watching('W', flags) });
  const wordCount = dictionary.words.length;
  const who = setter === 'greedy' ? `greedy (ties: ${ties})` : 'the optimal setter';
  print(flags, { wordCount, misses: valueOrNull(solution), ...solution }, () => [
    describeBounds('W', solution),
    `On ${counted(wordCount, 'word')} of length ${wordLength(dictionary)}, ${who} forces ` +
      `${solution.exact ? '' : 'at least '}${counted(solution.lower, 'miss', 'misses')}.`,
  ]);
  if (!solution.exact) outOfTime('these are only bounds');
}

export const solveCommand = new Command('solve')
  .description('find W, the misses that a perfect guesser cannot avoid')
  .argument('<words>', WORDS_FILE)
  .addOption(lengthOption())
  .addOption(setterOption())
  .addOption(tiesOption([...TIE_RULES, 'any']))
  .addOption(timeLimitOption())
  .addOption(jsonOption())
  .action(printValue);
