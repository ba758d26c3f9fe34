import { Command, Option } from 'commander';
import { incompleteMark } from '../lib/core/words/formats/incomplete.ts';
import { formatWordsText } from '../lib/core/words/formats/write.ts';
import { spellings } from '../lib/core/words/dictionary.ts';
import { InputError } from '../lib/core/input-error.ts';
import { parseExpression } from '../lib/core/languages/formats/expression.ts';
import { parseGrammar } from '../lib/core/languages/formats/grammar.ts';
import { parseMachine } from '../lib/core/languages/formats/machine.ts';
import type { Pattern } from '../lib/core/languages/grammar.ts';
import { projectLanguage, type ProjectionRequest } from '../lib/core/languages/language.ts';
import { NoWordsInTime } from '../lib/core/languages/project-grammar.ts';
import { spellLabels } from '../lib/core/languages/projection.ts';
import { DEFAULT_STEP_BUDGET } from '../lib/core/languages/run.ts';
import { MAX_STEP_BUDGET, MAX_WORD_LENGTH } from '../lib/core/limits.ts';
import { counted, formatNumber } from '../lib/core/prose.ts';
import { countedWithNames } from '../lib/core/text/lines.ts';
import { loadText, noteRead } from './input.ts';
import { timeLimitOption, wholeNumber, type Flags } from './options.ts';
import { note, print, showProgress, setStatus } from './output.ts';

interface LanguageFlags extends Flags {
  regex?: string;
  grammar?: string;
  machine?: string;
  length: number;
  steps: number;
}

type Source = Pick<ProjectionRequest, 'notation' | 'text'>;

async function sourceOf({ regex, grammar, machine }: LanguageFlags): Promise<Source> {
  if (regex !== undefined)
    return { notation: 'expression', text: regex === '-' ? await loadText('-') : regex };
  if (grammar !== undefined) return { notation: 'grammar', text: await loadText(grammar) };
  if (machine !== undefined) return { notation: 'turing', text: await loadText(machine) };
  throw new InputError('Give the language with --regex, --grammar or --machine.');
}

function lettersIn(pattern: Pattern): readonly string[] {
  if (pattern.kind === 'symbols') return pattern.labels;
  if (pattern.kind === 'rule') return [];
  return pattern.kind === 'repeat' ? lettersIn(pattern.part) : pattern.parts.flatMap(lettersIn);
}

function describe({ notation, text }: Source): string {
  if (notation === 'expression' || notation === 'grammar') {
    const { grammar } = (notation === 'grammar' ? parseGrammar : parseExpression)(text);
    const letters = countedWithNames([...new Set(grammar.flatMap(lettersIn))].sort(), 'letter');
    return notation === 'grammar'
      ? `a grammar with ${counted(grammar.length, 'nonterminal')} and ${letters}`
      : `a regular expression with ${letters}`;
  }
  const { states, transitions, bounded } = parseMachine(text, false).machine;
  return `a ${bounded ? 'linear bounded automaton' : 'Turing machine'} with ${counted(states.length, 'state')} and ${counted(transitions.length, 'transition')}`;
}

async function printWords(flags: LanguageFlags): Promise<void> {
  const { length, steps: budget, timeLimit } = flags;
  const source = await sourceOf(flags);
  const { dictionary, unknown, unknownCount, isCutShort, whyEmpty, notes } = projectLanguage(
    { ...source, length, budget },
    {
      timeLimit,
      onProgress: ({ tried, total }) =>
        showProgress(`${formatNumber(tried)} of ${counted(total, 'string')} tried`),
    },
  );
  noteRead(describe(source), notes);
  const words = dictionary ? spellings(dictionary) : [];
  const mark = unknownCount > 0 ? [incompleteMark(unknownCount)] : [];
  if (dictionary || unknownCount > 0 || flags.json) {
    print(flags, { words, exact: unknownCount === 0, unknownCount, unknown }, () =>
      dictionary ? [...mark, formatWordsText(dictionary).trimEnd()] : mark,
    );
  }
  if (whyEmpty) {
    note(whyEmpty);
    setStatus('checkFailed');
  } else if (unknownCount > 0) {
    const cause = isCutShort
      ? 'The time limit ran out'
      : `The budget of ${counted(budget, 'step')} (--steps) ran out`;
    note(
      `${cause}, so the list may be incomplete: ${counted(words.length, 'word')} accepted and ${formatNumber(unknownCount)} unknown, such as ${spellLabels(unknown[0])}.`,
    );
    setStatus('outOfTime');
  } else if (!flags.json) note(`${counted(words.length, 'word')} of length ${length}.`);
}

/** A grammar's words come all at once, so if time runs out nobody knows which are missing, or how many. */
async function language(flags: LanguageFlags): Promise<void> {
  try {
    await printWords(flags);
  } catch (error) {
    if (!(error instanceof NoWordsInTime)) throw error;
    if (flags.json) print(flags, { words: [], exact: false, unknownCount: null, unknown: [] }, () => []);
    note(error.message);
    setStatus('outOfTime');
  }
}

export const languageCommand = new Command('language')
  .description('list the words of one length in a language (Section 5)')
  .addOption(
    new Option('--regex <expression>', 'a regular expression; - for standard input').conflicts([
      'grammar',
      'machine',
    ]),
  )
  .addOption(
    new Option('--grammar <file>', 'a context-free grammar; - for standard input').conflicts('machine'),
  )
  .option('--machine <file>', 'a Turing machine or a linear bounded automaton; - for standard input')
  .requiredOption('--length <k>', 'the length of the words', wholeNumber(1, MAX_WORD_LENGTH))
  .option(
    '--steps <n>',
    'the steps that a Turing machine may take on each string',
    wholeNumber(1, MAX_STEP_BUDGET),
    DEFAULT_STEP_BUDGET,
  )
  .addOption(timeLimitOption())
  .action(language);
