import { InputError } from '../../../input-error.ts';
import { MAX_FORMULA_CHARACTERS } from '../../../limits.ts';
import { formatNumber } from '../../../prose.ts';
import type { Formula } from '../formula.ts';
import { isDimacs, parseDimacs } from './dimacs.ts';
import { parseTyped } from './typed.ts';

const READERS = { dimacs: parseDimacs, formula: parseTyped };

/** Reads a typed formula or DIMACS CNF. Without `format`, the notation is recognised from the text. */
export function parseFormula(text: string, format?: keyof typeof READERS): Formula {
  if (text.length > MAX_FORMULA_CHARACTERS) {
    throw new InputError(`A formula may have at most ${formatNumber(MAX_FORMULA_CHARACTERS)} characters.`);
  }
  return READERS[format ?? (isDimacs(text) ? 'dimacs' : 'formula')](text);
}
