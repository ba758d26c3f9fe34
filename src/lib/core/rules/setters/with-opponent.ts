import { isRule, type Opponent, type RuleSource } from '../../hangman/opponent.ts';
import { withSetterRule } from '../sandbox.ts';
import { RuleSetter } from './rule-setter.ts';

/** Calls `use` with the opponent that a page has named. A rule runs in the sandbox, so only a worker may pass one. */
export function withOpponent<BuiltIn extends Opponent<never> | undefined, T>(
  opponent: BuiltIn | RuleSource,
  use: (opponent: BuiltIn | RuleSetter) => T,
): T | Promise<T> {
  if (!isRule<RuleSource>(opponent)) return use(opponent);
  return withSetterRule(opponent.source, ({ keep }) => use(new RuleSetter(keep)));
}
