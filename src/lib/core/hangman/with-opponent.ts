import { isRule, type Opponent, type RuleSource } from './opponent.ts';
import { withSetterRule } from '../rules/sandbox.ts';
import { RuleSetter } from '../rules/setters/rule-setter.ts';

/** Calls `use` with the opponent that a page has named. A rule runs in the sandbox, so only a worker may pass one. */
export function withOpponent<BuiltIn extends Opponent<never> | undefined, T>(
  opponent: BuiltIn | RuleSource,
  use: (opponent: BuiltIn | RuleSetter) => T,
): T | Promise<T> {
  if (!isRule<RuleSource>(opponent)) return use(opponent);
  return withSetterRule(opponent.source, ({ keep }) => use(new RuleSetter(keep)));
}
