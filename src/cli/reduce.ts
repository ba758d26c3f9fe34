import { Command, Option } from 'commander';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { LISTED_REDUCTIONS } from '../lib/core/reductions/listed.ts';
import type { ListedReduction } from '../lib/core/reductions/reduction.ts';
import { spellings, wordLength } from '../lib/core/words/dictionary.ts';
import { loadGraph, loadText, noteRead } from './input.ts';
import { graphFormatOption, graphOption, type Flags } from './options.ts';
import { printWords } from './output.ts';

interface ReduceFlags extends Flags {
  from: string;
  twoLetters?: boolean;
}

async function loadInstance({ id, input }: ListedReduction<unknown>, file: string, flags: Flags) {
  if (input === 'graph') return loadGraph(file, flags);
  if (flags.format && !input.formats?.includes(flags.format))
    throw new InputError(`--format names the format of a graph, and --from ${id} reads none.`);
  const { instance, notes } = input.read(await loadText(file), flags.format);
  noteRead(input.describe(instance), notes);
  return instance;
}

async function reduce(file: string, flags: ReduceFlags): Promise<void> {
  if (flags.twoLetters && flags.from !== 'vertex-cover')
    throw new InputError('--two-letters goes only with --from vertex-cover.');
  const from = flags.twoLetters ? 'two-letters' : flags.from;
  const [reduction] = LISTED_REDUCTIONS.filter(({ id }) => id === from);
  const instance = await loadInstance(reduction, file, flags);
  const dictionary = reduction.encode(instance);
  const caption = `${counted(dictionary.words.length, 'word')} of length ${wordLength(dictionary)}. ${reduction.meaning(instance)}`;
  printWords(flags, { words: spellings(dictionary) }, dictionary, caption);
}

export const reduceCommand = new Command('reduce')
  .description("turn another hard problem into a dictionary (this project's own working)")
  .argument(
    '<file>',
    'any graph, one set on each line, or a formula (typed or DIMACS CNF); - for standard input',
  )
  .addOption(
    new Option('--from <problem>', 'the problem that the file holds')
      .choices(LISTED_REDUCTIONS.map(({ id }) => id))
      .makeOptionMandatory(),
  )
  .option('--two-letters', 'for vertex-cover with degree at most 3: two-letter words, on two copies')
  .addOption(graphFormatOption())
  .addOption(graphOption())
  .action(reduce);
