/** The labels in a typed list of edges or neighbours, which must be names and not what is left of some markup. */
import { InputError } from '../../input-error.ts';
import { excerpt, type Line } from '../../text/lines.ts';
import { isBareName, isQuoted, readName } from '../../text/name.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { fromCell } from './cells.ts';
import { usesOf } from './titles.ts';

/** Signs that a label may have if it recurs, as in "C++" or "R&D". A bracket or a comma is never one of them. */
const SIGNED = /^(?=.*[\p{L}\p{N}])(?!<[^>]*$|[^<]*>$)[\p{L}\p{N}_<>&=+$%@/']+$/u;
/** What a table may have in a cell without quotation marks. */
const PLAIN_CELL = /^[\p{L}\p{N}_'=+]+$/u;
/** "b c" or "b 5" is two labels, or a label and a weight. */
const SEVERAL = /^(?:\p{L}\d*|\d+)(?:[ ,;]+(?:\p{L}\d*|[\d.]+))+$/u;

/** Words that end or join a list of neighbours. */
const NO_LABEL = /^(and|none|null|nil)$/i;

/** Every text that stands in double quotes. Such a label may hold anything. */
export function quotedIn(lines: readonly Line[]): Set<string> {
  const cells = lines.flatMap(({ text }) => text.match(/(?:"[^"]*")+/g) ?? []);
  const labels = cells.map((cell) => cell.slice(1, -1).replaceAll('""', '"').trim());
  return new Set([...labels, ...labels.map(fromCell)]);
}

/** With `areCells`, a header has said which columns hold labels, so one that recurs may have any signs. */
export function withLabelsRead(rows: readonly Row[], quoted: ReadonlySet<string>, areCells = false): Row[] {
  let uses: Map<string, number> | undefined;
  const recurs = (field: string) => (uses ??= usesOf(rows)).get(field) !== 1;
  function labelOf(field: string, { number }: Row): string {
    if (!areCells && (SEVERAL.test(field) || NO_LABEL.test(field)) && !quoted.has(field)) {
      throw new InputError(
        `Line ${number} has "${excerpt(field)}" where one label belongs. Write an edge as "a b", and neighbours as "a: b c".`,
      );
    }
    if (/^\w+$/.test(field) || quoted.has(field) || isBareName(field)) return field;
    const isData = areCells ? PLAIN_CELL.test(field) || recurs(field) : SIGNED.test(field) && recurs(field);
    return isData && !isQuoted(field) ? field : readName(field, number);
  }
  return rows.map((row) => {
    const labels = row.fields.map((field) => labelOf(field, row));
    // Most rows are as they should be, and a copy of a million takes much memory.
    const isSame = labels.length === row.cells.length && labels.every((label, i) => label === row.cells[i]);
    return isSame ? row : rowOf(row, labels);
  });
}
