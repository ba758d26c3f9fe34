/** Options that several commands share. */
import { InvalidArgumentError, Option } from 'commander';
import type { Ties } from '../lib/core/hangman/greedy.ts';

export interface JsonFlag {
  json?: boolean;
}

export interface GraphFlag {
  graph?: number;
}

export interface TimeLimitFlag {
  timeLimit?: number;
}

export interface GameFlags<Rule extends Ties> extends JsonFlag, TimeLimitFlag {
  length?: number;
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

export const GRAPH_FILE = 'graph6, DOT, GraphML, an edge list or another graph file; - for standard input';
export const WORDS_FILE = 'a word list or a JSON dictionary; - for standard input';

export const jsonOption = () => new Option('--json', 'print one JSON document');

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

export const tiesOption = (rules: readonly Ties[]) =>
  new Option('--ties <rule>', "greedy's choice among the largest families")
    .choices(rules)
    .default('alphabetical');
