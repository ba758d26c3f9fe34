/** The entry point `evil-hangman-lab/languages`. */
import * as v from 'valibot';
import * as language from '../languages/language.ts';
import { withArgumentChecks } from './argument-checks.ts';
import { count, text, watch } from './schemas.ts';

export * from './common.ts';
export type { ProjectionRequest } from '../languages/language.ts';
export type { Projection } from '../languages/projection.ts';

const budget = v.optional(v.pipe(v.number(), v.minValue(0)));

export const projectLanguage = withArgumentChecks(language.projectLanguage, {
  request: v.object({ notation: v.picklist(language.NOTATIONS), text, length: count, budget }),
  watch,
});
