/** `--rule FILE`, which puts a user's setter in the place of greedy. */
import { Option } from 'commander';
import { InputError } from '../lib/core/input-error.ts';
import { withSetterRule } from '../lib/core/rules/sandbox.ts';
import type { Keep } from '../lib/core/rules/setters/rule-setter.ts';
import { withRuleFile } from './rule-file.ts';

export const setterRuleOption = () =>
  new Option(
    '--rule <file>',
    'in place of greedy, a setter in JavaScript that exports keep(families, letter)',
  ).conflicts('ties');

/** Gives `use` the `keep` of the rule's file, if one is named. */
export async function withKeep(
  files: { rule?: string; words?: string },
  use: (keep?: Keep) => Promise<void>,
): Promise<void> {
  if (files.rule === undefined) return use();
  if (files.rule === '-' && files.words === '-') {
    throw new InputError('Standard input can hold the rule or the words, but not both.');
  }
  return withRuleFile(files.rule, (source) => withSetterRule(source, ({ keep }) => use(keep)));
}
