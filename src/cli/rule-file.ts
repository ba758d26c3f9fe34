import { InputError } from '../lib/core/input-error.ts';
import { RuleError } from '../lib/core/rules/rule.ts';
import { loadText } from './input.ts';

/** Gives `use` the text of `--rule FILE`. A fault in the rule is reported with the file's name. */
export async function withRuleFile<T>(file: string, use: (source: string) => T | Promise<T>): Promise<T> {
  const source = await loadText(file);
  try {
    return await use(source);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const name = file === '-' ? 'The rule on standard input' : file;
    throw new InputError(`${name}${error.line === undefined ? '' : `, line ${error.line}`}: ${error.fault}`);
  }
}
