import { Command, Option } from 'commander';
import {
  DEFAULT_SEARCH_SECONDS,
  DEFAULT_SEED,
  describeProgress,
  findCounterexample,
  findCounterexamples,
  valuedJson,
  type ClassSetOutcome,
  type SearchOutcome,
  type SearchProgress,
  type ValuedDictionary,
} from '../lib/core/counterexamples/search.ts';
import type { Source } from '../lib/core/counterexamples/sources.ts';
import { englishDictionary } from '../lib/core/words/english.ts';
import { parseAlphabet } from '../lib/core/words/formats/alphabet.ts';
import { formatWordsLine } from '../lib/core/words/formats/write.ts';
import { TIES, type Ties } from '../lib/core/hangman/greedy.ts';
import { nameOfOpponent } from '../lib/core/hangman/opponent.ts';
import { MAX_CLASS_SIZE, MAX_COUNTEREXAMPLE_WORDS } from '../lib/core/limits.ts';
import { counted } from '../lib/core/prose.ts';
import type { Keep } from '../lib/core/rules/setters/rule-setter.ts';
import { loadDictionary } from './input.ts';
import {
  lengthOption,
  tiesOption,
  timeLimitOption,
  wholeNumber,
  wordsFormatOption,
  WORDS_FILE,
  type Flags,
} from './options.ts';
import { note, print, printWords, showProgress, setStatus } from './output.ts';
import { setterRuleOption, withKeep } from './setter-rule.ts';

interface CounterexampleFlags extends Flags {
  gap: number;
  words?: number;
  count?: number;
  from?: string;
  alphabet?: string;
  ties: Ties;
  rule?: string;
  seed: number;
}

const DEFAULT_LENGTH = 4;
/** The random generator takes 32 bits, so a larger seed would give the same words as a smaller one. */
const MAX_SEED = 2 ** 32 - 1;

async function loadSource(flags: CounterexampleFlags): Promise<Source> {
  const { from, alphabet, length } = flags;
  if (from !== undefined) return loadDictionary(from, flags);
  if (alphabet !== undefined) return { symbols: parseAlphabet(alphabet), length: length ?? DEFAULT_LENGTH };
  return englishDictionary('full', length ?? DEFAULT_LENGTH);
}

const describeValues = ({ forced, optimal }: ValuedDictionary, { rule, ties }: CounterexampleFlags) =>
  `${nameOfOpponent(rule === undefined ? ties : { rule })} forces ${counted(forced, 'miss', 'misses')} and the optimal setter ${optimal}.`;

/** A rule breaks its own ties. */
const settingsOf = ({ rule, ties, seed }: CounterexampleFlags) => ({
  ties: rule === undefined ? ties : null,
  seed,
});

/** Notes why the search failed, sets the exit status, and returns the reason as fields for the JSON output. */
function fail(result: Exclude<SearchOutcome, { outcome: 'found' }>) {
  const { outcome, reason, bestGap, ready } = result;
  const isProved = outcome === 'impossible';
  setStatus(isProved ? 'checkFailed' : 'outOfTime');
  // Standard output holds words or JSON only, so that a pipe never takes a sentence for a dictionary.
  note(isProved ? `None exists. ${reason}` : ready ? reason : `${reason} ${describeProgress(result)}`);
  return { reason, bestGap };
}

function printOne(flags: CounterexampleFlags, result: SearchOutcome): void {
  if (result.outcome === 'found') {
    const { outcome, dictionary } = result;
    const caption = `On these ${dictionary.words.length} words ${describeValues(result, flags)}`;
    return printWords(flags, { outcome, ...valuedJson(result), ...settingsOf(flags) }, dictionary, caption);
  }
  const why = fail(result);
  const document = {
    outcome: result.outcome,
    words: null,
    [flags.rule === undefined ? 'greedy' : 'forced']: null,
    optimal: null,
    ...settingsOf(flags),
    ...why,
  };
  if (flags.json) print(flags, document, () => []);
}

function printSeveral(flags: CounterexampleFlags, result: ClassSetOutcome): void {
  const { json } = flags;
  const { outcome, dictionaries } = result;
  const why = result.outcome === 'found' ? {} : fail(result);
  const [first] = dictionaries;
  if (first && !json) {
    const each = `${counted(dictionaries.length, 'dictionary', 'dictionaries')} of ${first.dictionary.words.length} words`;
    note(`Found ${each}, one on each line. On each, ${describeValues(first, flags)}`);
  }
  const document = { outcome, dictionaries: dictionaries.map(valuedJson), ...settingsOf(flags), ...why };
  if (first || json)
    print(flags, document, () => dictionaries.map(({ dictionary }) => formatWordsLine(dictionary)));
}

async function counterexample(flags: CounterexampleFlags, setter?: Keep): Promise<void> {
  const { gap, words, count, ties, seed, timeLimit } = flags;
  const request = { gap, words, ties, setter, seed, source: await loadSource(flags) };
  const watch = {
    timeLimit,
    onProgress: (progress: SearchProgress) => showProgress(describeProgress(progress)),
  };
  if (count === undefined) printOne(flags, findCounterexample(request, watch));
  else printSeveral(flags, findCounterexamples({ ...request, count }, watch));
}

export const counterexampleCommand = new Command('counterexample')
  .description(
    'find a few words on which greedy, or your setter, forces fewer misses than the optimal setter',
  )
  .requiredOption('--gap <g>', 'at least this many fewer; exactly, with --words or --count', wholeNumber(1))
  .option(
    '--words <n>',
    'exactly this many words (default: a few, none to spare)',
    wholeNumber(1, MAX_COUNTEREXAMPLE_WORDS),
  )
  .option(
    '--count <c>',
    'this many different dictionaries, with the same size and values',
    wholeNumber(1, MAX_CLASS_SIZE),
  )
  .option('--from <words>', `search this in place of the bundled English list: ${WORDS_FILE}`)
  .addOption(
    new Option('--alphabet <letters>', 'make words up from these, such as abcdef or a-f').conflicts('from'),
  )
  .addOption(wordsFormatOption())
  .addOption(lengthOption())
  .addOption(tiesOption(TIES).default('any'))
  .addOption(setterRuleOption())
  .option('--seed <n>', 'another seed gives other words', wholeNumber(0, MAX_SEED), DEFAULT_SEED)
  .addOption(timeLimitOption().default(DEFAULT_SEARCH_SECONDS))
  .action((flags: CounterexampleFlags) =>
    withKeep({ rule: flags.rule, words: flags.from }, (keep) => counterexample(flags, keep)),
  );
