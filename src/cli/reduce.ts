import { Command, Option } from 'commander';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { anyDominatingSet } from '../lib/core/reductions/dominating-set/any-graph.ts';
import { readSetsWithNotes } from '../lib/core/reductions/hitting-set/read.ts';
import { hittingSet } from '../lib/core/reductions/hitting-set/reduction.ts';
import { readFormulaWithNotes } from '../lib/core/reductions/sat/formats/read.ts';
import { sat } from '../lib/core/reductions/sat/reduction.ts';
import { vertexCover } from '../lib/core/reductions/vertex-cover/reduction.ts';
import { twoLetterCover } from '../lib/core/reductions/vertex-cover/two-letters/reduction.ts';
import { spellings, wordLength, type Dictionary } from '../lib/core/words/dictionary.ts';
import { countedWithNames, loadGraph, loadText, noteRead } from './input.ts';
import { graphFormatOption, graphOption, type Flags } from './options.ts';
import { printWords } from './output.ts';

interface ReduceFlags extends Flags {
  twoLetters?: boolean;
}

interface Reduced {
  readonly dictionary: Dictionary;
  /** What the words say about the source problem, as a sentence. */
  readonly meaning: string;
}

/** A row for each problem that `--from` can name. */
const SOURCES = {
  'dominating-set': async (file, flags) => ({
    dictionary: anyDominatingSet.encode(await loadGraph(file, flags)),
    meaning: 'W = γ − 1, where γ is the fewest vertices that dominate the graph.',
  }),
  'vertex-cover': async (file, flags) => ({
    dictionary: (flags.twoLetters ? twoLetterCover : vertexCover).encode(await loadGraph(file, flags)),
    meaning: `${flags.twoLetters ? 'On these two copies W is 2τ − 1 or 2τ' : 'W = τ − 1'}, where τ is the fewest vertices that cover every edge of the graph.`,
  }),
  'hitting-set': async (file) => {
    const { instance: family, notes } = readSetsWithNotes(await loadText(file));
    const sets = family.names ? countedWithNames(family.names, 'set') : counted(family.sets.length, 'set');
    noteRead(`${sets}, made of ${countedWithNames(family.elements, 'element')}`, notes);
    return {
      dictionary: hittingSet.encode(family),
      meaning: 'W = τ − 1, where τ is the fewest elements that touch every set.',
    };
  },
  sat: async (file, { format }) => {
    const { instance: formula, notes } = readFormulaWithNotes(
      await loadText(file),
      format ? 'dimacs' : undefined,
    );
    noteRead(
      `${countedWithNames(formula.variables, 'variable')} and ${counted(formula.clauses.length, 'clause')}`,
      notes,
    );
    const n = formula.variables.length;
    return {
      dictionary: sat.encode(formula),
      meaning: `W = ${n - 1} if the formula has a model, and W ≥ ${n} if it has none.`,
    };
  },
} satisfies Record<string, (file: string, flags: ReduceFlags) => Promise<Reduced>>;

async function reduce(file: string, flags: ReduceFlags & { from: keyof typeof SOURCES }): Promise<void> {
  if (flags.twoLetters && flags.from !== 'vertex-cover')
    throw new InputError('--two-letters goes only with --from vertex-cover.');
  const isCnfFile = flags.from === 'sat' && flags.format === 'dimacs';
  if (flags.format && !isCnfFile && !/^(dominating-set|vertex-cover)$/.test(flags.from)) {
    throw new InputError(`--format names the format of a graph, and --from ${flags.from} reads none.`);
  }
  const { dictionary, meaning } = await SOURCES[flags.from](file, flags);
  const caption = `${counted(dictionary.words.length, 'word')} of length ${wordLength(dictionary)}. ${meaning}`;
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
      .choices(Object.keys(SOURCES))
      .makeOptionMandatory(),
  )
  .option('--two-letters', 'for vertex-cover with degree at most 3: two-letter words, on two copies')
  .addOption(graphFormatOption())
  .addOption(graphOption())
  .action(reduce);
