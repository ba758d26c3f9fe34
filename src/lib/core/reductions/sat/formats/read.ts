import { InputError } from '../../../input-error.ts';
import { MAX_FORMULA_CHARACTERS } from '../../../limits.ts';
import { formatNumber } from '../../../prose.ts';
import { skippedTitle } from '../../../text/doubts.ts';
import { readTypedList, type Reading } from '../../../text/typed-list.ts';
import type { Formula } from '../formula.ts';
import { isDimacs, parseDimacs } from './dimacs.ts';
import { requireClearBullets } from './not-clauses.ts';
import { parseTyped } from './typed.ts';

/** Reads a typed formula or DIMACS CNF. Without `format`, the notation is recognised from the text. */
export function readFormulaWithNotes(text: string, format?: 'dimacs'): Reading<Formula> {
  if (text.length > MAX_FORMULA_CHARACTERS) {
    throw new InputError(`A formula may have at most ${formatNumber(MAX_FORMULA_CHARACTERS)} characters.`);
  }
  const list = readTypedList(text);
  requireClearBullets(list);
  if (format || isDimacs(list.items)) return parseDimacs(list.items, /[\r\n]\s*$/.test(text.slice(-99)));
  return { instance: parseTyped(list), notes: list.titles.map(skippedTitle) };
}

export const parseFormula = (text: string): Formula => readFormulaWithNotes(text).instance;
