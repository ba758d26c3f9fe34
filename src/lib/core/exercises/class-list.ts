/**
 * Reads the students from a class list. A name is also a seed, so its columns are always joined in the table's order.
 */
import { InputError } from '../input-error.ts';
import { MAX_CLASS_SIZE, MAX_SEED_CHARACTERS } from '../limits.ts';
import { excerpt } from '../text/lines.ts';
import { readClassTable, type ClassTable } from './class-table.ts';
import { plainSeed } from './seed.ts';

/** The user's corrections to what was guessed about the table. */
export interface ClassChoice {
  /** The header's place among the first rows, or `NO_HEADER`. */
  readonly header?: number;
  readonly columns?: readonly number[];
  readonly isRunTogether?: boolean;
}

export interface ClassEntry {
  /** The student's name, or the start of the row if it has no name. */
  readonly name: string;
  readonly whyLeftOut?: string;
}

/** A dash or a bullet in a cell of its own is no part of a name. */
const saysSomething = (cell: string) => /[\p{L}\p{N}\p{ExtPict}]/u.test(cell);

/** Returns an entry for every row, so that no student is left out without the user being told. */
export function entriesOf(
  table: ClassTable,
  { columns = table.nameColumns, isRunTogether = table.isRunTogether }: ClassChoice = {},
): ClassEntry[] {
  const rows = isRunTogether
    ? table.rows.flatMap((row) =>
        row.cells.filter(plainSeed).map((cell) => ({ ...row, cells: [cell.replace(/^(and|&) /, '')] })),
      )
    : table.rows;
  return rows.map(({ cells, whyLeftOut }) => {
    const chosen = isRunTogether ? cells : cells.filter((_, column) => columns.includes(column));
    const name = chosen.filter(saysSomething).join(' ');
    if (name) return { name, whyLeftOut };
    return { name: excerpt(cells.filter(Boolean).join(' ')), whyLeftOut: whyLeftOut ?? 'no name' };
  });
}

/** Refuses names that could not each have a sheet of their own. */
export function checkedNames(names: string[]): string[] {
  if (names.length > MAX_CLASS_SIZE)
    throw new InputError(`The list has ${names.length} names. Print at most ${MAX_CLASS_SIZE} at a time.`);
  const seen = new Set<string>();
  for (const name of names) {
    if (name.length > MAX_SEED_CHARACTERS) {
      throw new InputError(
        `“${name.slice(0, 30)}…” is longer than ${MAX_SEED_CHARACTERS} characters. Put one name on each line, or choose fewer columns.`,
      );
    }
    if (seen.has(plainSeed(name))) {
      throw new InputError(
        `“${name}” is listed twice, and both would get the same sheet. Untick one, or add an initial or a number.`,
      );
    }
    seen.add(plainSeed(name));
  }
  return names;
}

export const readClassList = (text: string, choice?: ClassChoice): string[] =>
  checkedNames(
    entriesOf(readClassTable(text, choice?.header), choice).flatMap(({ name, whyLeftOut }) =>
      whyLeftOut ? [] : name,
    ),
  );
