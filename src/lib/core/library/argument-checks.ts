/** The library checks its arguments here, once, so that the code behind it can trust them and stay fast. */
import * as v from 'valibot';
import { InputError } from '../input-error.ts';

/** Throws an `InputError` that names the argument, unless `value` fits `schema`. */
export function check(name: string, schema: v.GenericSchema, value: unknown): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new InputError(`The argument ${path} is wrong. ${issue.message}`);
}

/**
 * Wraps `call` so that it first checks each argument against its schema, and then calls `agree` to check them against
 * each other.
 */
export function withArgumentChecks<F extends (...args: never[]) => unknown>(
  call: F,
  parameters: Record<string, v.GenericSchema>,
  agree?: (...args: Parameters<F>) => void,
): F {
  const schemas = Object.entries(parameters);
  return ((...args: Parameters<F>) => {
    schemas.forEach(([name, schema], i) => check(name, schema, args[i]));
    agree?.(...args);
    return call(...args);
  }) as F;
}

export function demand(condition: boolean, message: string): void {
  if (!condition) throw new InputError(message);
}

/** Values are immutable, so a large one is checked only the first time that it is passed. */
export function once(schema: v.GenericSchema<unknown, object>): v.GenericSchema {
  const passed = new WeakSet<object>();
  return v.custom(
    (input) => passed.has(input as object) || (v.is(schema, input) && Boolean(passed.add(input as object))),
    ({ input }) => v.safeParse(schema, input, { abortEarly: true }).issues?.[0].message ?? '',
  );
}
