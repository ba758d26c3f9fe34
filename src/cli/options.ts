/** Options that several commands share. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { GRAPH_FORMAT_NAMES } from '../lib/core/graph/formats/names.ts';
import { WORD_FORMAT_NAMES } from '../lib/core/words/formats/names.ts';
import type { Ties } from '../lib/core/hangman/greedy.ts';

/** The flags that mean the same in every command that takes them. */
export interface Flags {
  json?: boolean;
  /** The name of a graph format or a word format. Commander has checked that this command can read it. */
  format?: string;
  graph?: number;
  length?: number;
  timeLimit?: number;
}

export interface GameFlags<Rule extends Ties> extends Flags {
  setter: 'optimal' | 'greedy';
  ties: Rule;
}

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

function seconds(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 10 or 0.5.');
}

const GRAPH_FILE = 'graph6, DOT, GraphML, an edge list or another graph file; - for standard input';
export const WORDS_FILE = 'a word list or a JSON dictionary; - for standard input';

const formatOption = (file: string, names: object) =>
  new Option('--format <name>', `read ${file} as this format, with no guessing`).choices(Object.keys(names));
export const graphFormatOption = () => formatOption('the graph', GRAPH_FORMAT_NAMES);
export const wordsFormatOption = () => formatOption('the words', WORD_FORMAT_NAMES);

/** A command whose first argument is a word list. */
export const wordsCommand = (name: string) =>
  new Command(name).argument('<words>', WORDS_FILE).addOption(wordsFormatOption());

/** A command whose first argument is a graph. */
export const graphCommand = (name: string) =>
  new Command(name).argument('<graph>', GRAPH_FILE).addOption(graphFormatOption());

export const timeLimitOption = () =>
  new Option('--time-limit <seconds>', 'stop then, and print what is proved so far').argParser(seconds);

export const graphOption = () =>
  new Option('--graph <n>', 'use the nth graph of a file of many').argParser(wholeNumber(1));

export const lengthOption = () =>
  new Option('--length <k>', 'use only the words of this length').argParser(wholeNumber(1));

export const setterOption = () =>
  new Option('--setter <setter>', 'who answers the guesses')
    .choices(['optimal', 'greedy'])
    .default('optimal');

export const tiesOption = (rules: readonly string[]) =>
  new Option('--ties <rule>', "greedy's choice among the largest families")
    .choices(rules)
    .default('alphabetical');
