/**
 * Runs a user's rule with no network, storage, page or files, under limits of steps and memory. The interpreter is
 * large, so it is loaded only when a rule is.
 */
import type { EncodingRule, SetterRule } from './rule.ts';

/** Gives `use` the encoding that `source` defines. A fault in it, now or in a later call, throws a `RuleError`. */
export async function withEncodingRule<T>(source: string, use: (rule: EncodingRule) => T): Promise<T> {
  return (await import('./sandbox/rules.ts')).withEncodingRule(source, use);
}

/** The same for a setter. Its `keep` returns one of the very families that it is given. */
export async function withSetterRule<T>(source: string, use: (rule: SetterRule) => T): Promise<T> {
  return (await import('./sandbox/rules.ts')).withSetterRule(source, use);
}
