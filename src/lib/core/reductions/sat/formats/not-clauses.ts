/** What is written like a clause but may be something else: a bullet, a title, a count or a list of variables. */
import { groups } from 'd3-array';
import {
  beginsWithCounts,
  isWhole,
  requireClearMarkers,
  seriesOf,
  strayEntry,
} from '../../../text/doubts.ts';
import { excerpt, faultAt } from '../../../text/lines.ts';
import type { TypedList } from '../../../text/typed-list.ts';
import { labelOf, type FormulaToken } from './tokens.ts';

const NEGATION = /[¬~∼!\-−–'’′]|\bnot\b|\\(?:neg|lnot|overline|bar)/i;

/** A dash may also mean "not", and + and * may carry on the line above. */
export function requireClearBullets({ items, header }: TypedList): void {
  if (header)
    throw faultAt(header.number, 'a table is not read as a formula. Write one clause on each line.');
  const signed = items.find(({ marker }) => /^[-–+*·]$/.test(marker));
  if (!signed) return;
  const isDash = /[-–]/.test(signed.marker);
  const isList = items.every(({ marker }) => marker === signed.marker);
  if (isList && (!isDash || (items.length > 1 && items.some(({ text }) => NEGATION.test(text))))) return;
  const cure = isDash
    ? '“not”. Remove a bullet, and write “not” with no space, as in -x'
    : 'a sign. Remove a bullet, and keep a clause on one line';
  throw faultAt(signed.number, `“${signed.marker}” may be a bullet or ${cure}.`);
}

export function requireOnlyClauses(list: TypedList, tokens: readonly FormulaToken[]): void {
  const items = new Map(list.items.map((item) => [item.number, item.text]));
  const entries = groups(tokens.slice(0, -1), ({ line }) => line).map(([line, on]) => {
    const text = items.get(line) ?? '';
    const names = on.flatMap(({ kind, text }) => (kind === 'name' ? text : []));
    const hasSigns = on.some(({ kind, text }) => /^(?:not|prime|or|and)$/.test(kind) || text === 'v');
    const label = labelOf(text).replace(/[\s$:={}]/g, '');
    const isBare = !hasSigns && !label && on.every(({ kind }) => kind !== 'open');
    return { line, text, names, label, hasSigns, isBare };
  });
  const doubt = (line: number, what: string) =>
    faultAt(
      line,
      `“${excerpt(items.get(line) ?? '')}” may be ${what}. If it is, put # before it. If it is a clause, write it alone in brackets.`,
    );
  const variables = new Set(entries.flatMap(({ names }) => names));
  const series = entries.map(({ label }) => label && seriesOf(label));
  const isInSeries = (j: number) => series[j] === series[j - 1] || series[j] === series[j + 1];
  entries.forEach(({ line, label, names, hasSigns }, j) => {
    if (!label) return;
    if (variables.has(label) && !isWhole(label))
      throw faultAt(line, `“${excerpt(label)}” is a variable, so it cannot name a clause. CNF has no “=”.`);
    const isClause = isInSeries(j) && (/\p{N}$/u.test(label) || (names.length === 1 && !isWhole(names[0])));
    if (!hasSigns && names.length > 0 && entries.length > 1 && !isClause)
      throw doubt(line, 'a title, a count or a list of variables');
  });
  const stray = strayEntry(entries, list);
  if (stray) throw doubt(stray.line, 'a title or a remark');
  if (beginsWithCounts(entries)) throw doubt(entries[0].line, 'a count of what follows');
  requireClearMarkers(list, entries);
}
