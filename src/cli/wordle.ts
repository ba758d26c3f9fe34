import { Command } from 'commander';
import { bounds, describeBounds, type Bounds } from '../lib/core/bounds.ts';
import { Clock } from '../lib/core/clock.ts';
import { spell, wordLength, type Dictionary } from '../lib/core/words/dictionary.ts';
import { counted } from '../lib/core/prose.ts';
import {
  TooManyGuesses,
  WordleSolver,
  type Strategy,
  type WordleOptions,
} from '../lib/core/wordle/solver.ts';
import { wordleEncodeCommand } from './encode.ts';
import { loadDictionary } from './input.ts';
import { lengthOption, timeLimitOption, wholeNumber, wordsCommand, type Flags } from './options.ts';
import { note, outOfTime, print, setStatus, showProgress, valueOrNull } from './output.ts';

interface WordleFlags extends Flags, WordleOptions {
  within?: number;
  strategy?: boolean;
}

function strategyJson(dictionary: Dictionary, { guess, branches }: Strategy): object {
  return {
    guess: dictionary.words[guess].map((symbol) => dictionary.symbols[symbol]),
    branches: branches.map(({ marking, next }) => ({ marking, ...strategyJson(dictionary, next) })),
  };
}

function strategyLines(dictionary: Dictionary, root: Strategy): string[] {
  const lines = ['', 'After each marking (G green, Y yellow, - grey), the next guess:'];
  const add = ({ guess, words, branches }: Strategy, indent: string, lead: string) => {
    const left = words.length > 1 ? `  (${counted(words.length, 'word')} left)` : '';
    lines.push(indent + lead + spell(dictionary, dictionary.words[guess]) + left);
    for (const { marking, next } of branches) add(next, `${indent}  `, `${marking} `);
  };
  add(root, '', '');
  return lines;
}

function printAnswer(
  flags: WordleFlags,
  dictionary: Dictionary,
  json: object,
  lines: string[],
  tree?: Strategy | null,
): void {
  print(flags, { ...json, strategy: tree && strategyJson(dictionary, tree) }, () =>
    tree ? lines.concat(strategyLines(dictionary, tree)) : lines,
  );
}

function describeGame({ dictionary, feasibleOnly }: WordleSolver): string {
  const rule = feasibleOnly ? ', guessing feasible words only' : '';
  return `On ${counted(dictionary.words.length, 'word')} of length ${wordLength(dictionary)}${rule}`;
}

const guessCount = (count: number) => counted(count, 'guess', 'guesses');

/** Runs `task`, or notes why and returns null if a game has too many guesses for the solver. */
function unlessTooLong<T>(consequence: string, task: () => T): T | null {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof TooManyGuesses)) throw error;
    note(`${consequence} ${error.message}`);
    setStatus('checkFailed');
    return null;
  }
}

/** Building the tree gets the whole time limit again, since the search for the value may have used it up. */
function strategyOf(solver: WordleSolver, flags: WordleFlags): Strategy | null {
  const tree = unlessTooLong('No strategy is printed.', () =>
    new Clock(flags.timeLimit).enforce(() => solver.strategy(undefined, flags)),
  );
  if (tree === undefined) outOfTime('no strategy is printed');
  return tree ?? null;
}

function printValue(solver: WordleSolver, flags: WordleFlags): void {
  const { dictionary } = solver;
  const wordCount = dictionary.words.length;
  // Each guess of a possible word rules out at least that word.
  let soFar = bounds(1, wordCount);
  const onProgress = (found: Bounds) => showProgress(describeBounds('W', (soFar = found)));
  const searched = unlessTooLong('These are only bounds.', () =>
    new Clock(flags.timeLimit).enforce(() => solver.plan(undefined, { ...flags, onProgress })),
  );
  if (searched === undefined) {
    const json = { wordCount, guesses: valueOrNull(soFar), ...soFar };
    printAnswer(flags, dictionary, json, [describeBounds('W', soFar)], flags.strategy ? null : undefined);
    return outOfTime('no opening was chosen');
  }
  const plan = searched ?? solver.plan(undefined, { timeLimit: 0 });
  const tree = flags.strategy ? strategyOf(solver, flags) : undefined;
  const value = bounds(plan.lower, tree?.guesses ?? plan.upper);
  const json = { wordCount, guesses: valueOrNull(value), ...value };
  const opening = spell(dictionary, dictionary.words[plan.guess]);
  const sentence = `${describeGame(solver)}, opening with ${opening} wins within ${guessCount(value.upper)}.`;
  printAnswer(flags, dictionary, json, [describeBounds('W', value), sentence], tree);
  if (searched && !value.exact) outOfTime('these are only bounds');
}

function printVerdict(solver: WordleSolver, within: number, flags: WordleFlags): void {
  const wins = new Clock(flags.timeLimit).enforce(() => solver.winsWithin(within, undefined, flags));
  const [verdict, finding] =
    wins === undefined
      ? ['Unknown', 'no strategy found so far']
      : wins
        ? ['Yes', 'some strategy']
        : ['No', 'no strategy'];
  const sentence = `${describeGame(solver)}, ${finding} always wins within ${guessCount(within)}.`;
  const tree = wins && flags.strategy ? strategyOf(solver, flags) : undefined;
  printAnswer(flags, solver.dictionary, { wins: wins ?? null }, [verdict, sentence], tree);
  if (wins === undefined) outOfTime('the question is open');
}

async function solve(file: string, flags: WordleFlags): Promise<void> {
  const solver = new WordleSolver(await loadDictionary(file, flags), flags);
  if (flags.within === undefined) printValue(solver, flags);
  else printVerdict(solver, flags.within, flags);
}

const solveCommand = wordsCommand('solve')
  .description('find W, the fewest guesses that always win, the winning guess included')
  .option('--feasible-only', 'guess only words that could still be the secret')
  .option('--within <n>', 'only decide whether n guesses always win', wholeNumber(1))
  .option('--strategy', 'also print what to guess after each marking')
  .addOption(lengthOption())
  .addOption(timeLimitOption())
  .action(solve);

export const wordleCommand = new Command('wordle')
  .description('encode a graph as a Wordle dictionary, or solve one')
  .addCommand(wordleEncodeCommand)
  .addCommand(solveCommand);
