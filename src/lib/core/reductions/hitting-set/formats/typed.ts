/** Sets as people type them: "a b c", "New York, Oslo", "S1 = {a, b}" or "[(1, 2), (3,)]". */
import { excerpt, faultAt, type Line } from '../../../text/lines.ts';
import { isQuoted, readName } from '../../../text/name.ts';
import type { TypedList } from '../../../text/typed-list.ts';
import { listingsOf, type Listing } from './brackets.ts';
import type { WrittenSet } from './written.ts';

/** The words between two separators. */
type Cell = string[];

/** A word such as "a", "12" or "x3", which would not be part of a longer name. */
const isSymbol = (word: string) => /^\p{L}?_?\p{N}*$/u.test(word) || isQuoted(word);
/** "1-3" may be a range, and "a-b" an edge. */
const LINKED = /^(?:\d+-\d+|\p{L}-\p{L})$/u;

/** A Markdown table has a set in each row, alone or after its name. */
function linesOf({ header, items }: TypedList): readonly Line[] {
  const columns = header?.text.split('\t') ?? [];
  if (!header || columns.length === 1) return items;
  if (columns.length > 2 || !/^(?:(?:sub)?sets?|names?)$/i.test(columns[0]))
    throw faultAt(header.number, 'a table of sets must have two columns, headed “Set” and “Elements”.');
  return items.map(({ number, text }) => ({ number, text: text.replace('\t', ': ') }));
}

function cellsOf({ tokens }: Listing): Cell[] {
  const cells: Cell[] = [];
  let separator: string | undefined;
  tokens.forEach(({ kind, text, line }, i) => {
    if (kind === 'separator') return;
    const previous = tokens[i - 1];
    if (cells.length > 0 && previous.kind !== 'separator') {
      if (previous.line !== line)
        throw faultAt(line, 'this may be a new set, or more of the last. Give each set its own brackets.');
      return void cells[cells.length - 1].push(text);
    }
    if (cells.length > 0 && (separator ??= previous.text[0]) !== previous.text[0])
      throw faultAt(line, 'this set has two kinds of separator. Write one set on each line, as “a, b, c”.');
    cells.push([text]);
  });
  return cells;
}

/** Where separators part the elements, a name may have spaces, unless its words could be elements themselves. */
function elementsOf(listings: readonly Listing[]): string[][] {
  const sets = listings.map(cellsOf);
  const separated = sets.filter((cells) => cells.length > 1).flat();
  const hasSpacedNames = separated.some((cell) => cell.length > 1);
  const known = new Set(sets.flat().flatMap((cell) => (cell.length === 1 ? cell : [])));
  const isElement = (word: string) => known.has(word) || /^(?:and|or)$/.test(word);
  return sets.map((cells, j) =>
    cells.flatMap((words) => {
      if (words.length === 1 || separated.length === 0) return words;
      if (cells.length === 1 && words.every((word) => isSymbol(word) || known.has(word))) return words;
      if (hasSpacedNames && sets.length > 1 && !words.every(isSymbol) && !words.some(isElement))
        return words.join(' ');
      throw faultAt(
        listings[j].line,
        `“${excerpt(words.join(' '))}” may be one element or several. Write one set on each line, with one kind of separator. Put a name with spaces in "double quotes", and # before a title.`,
      );
    }),
  );
}

function elementOf(written: string, line: number): string {
  if (!LINKED.test(written)) return readName(written, line);
  throw faultAt(
    line,
    `“${excerpt(written)}” may be one element or several. List each, or put it in "double quotes".`,
  );
}

export function typedSets(list: TypedList): WrittenSet[] {
  // Excel may name its separator on the first line.
  const lines = linesOf(list).filter(({ text }, i) => i > 0 || !/^sep=[,;|]?$/.test(text));
  const listings = listingsOf(lines);
  return elementsOf(listings).map((elements, j) => {
    const { line, name, isBracketed } = listings[j];
    const names = elements.map((written) => elementOf(written, line));
    return { line, name, names, isBracketed, isBare: !isBracketed && name === undefined };
  });
}
