/** Edges typed with dashes or arrows, any number a line: "a-b, b-c", "a -- b -- c", "a -> b". */
import { pairs } from 'd3-array';
import { InputError } from '../../input-error.ts';
import type { Line } from '../../text/lines.ts';
import { isUsual, outsideQuotes, rowOf, typedCells, type Row } from '../../text/rows.ts';
import { isWordy, MAX_TITLE_LINES } from './titles.ts';

/** A dash or arrow that cannot be a hyphen inside a label. */
const CLEAR_LINK = / [-–—−] | ?(?:<?--?>|--|[→↔]) ?/;
const DASH = /[-–—−]/;

/** Splits a line into paths, each a list of the labels along it. */
function pathsIn({ text, number }: Line): string[][] {
  const items = text.replace(/\s+/g, ' ').match(/(?:"[^"]*"|[^,;])+/g) ?? [];
  return items.flatMap((item) => {
    const words = item.trim().split(' ');
    // "a--b b--c" is two edges, not a path through a vertex called "b b".
    const isWholeEdge = (word: string) => areLinked([word.split(CLEAR_LINK)]) && !word.includes('"');
    if (words.length > 1 && words.every(isWholeEdge)) return words.map((word) => word.split(CLEAR_LINK));
    if (words.filter(isWholeEdge).length > 1) {
      throw new InputError(`Line ${number} has more than edges on it. Put a label with spaces in quotes.`);
    }
    const parts = item.trim().split(CLEAR_LINK);
    if (parts.length > 1) return [parts.map((part) => typedCells(part, ' ', number).join(' '))];
    return typedCells(item, ' ', number).map((word) => (item.includes('"') ? [word] : word.split(DASH)));
  });
}

const areLinked = (paths: readonly string[][]) =>
  paths.every((path) => path.length > 1 && !path.includes(''));

/** "v-1 v-2" above "v-1 v-3" is a table of labels with hyphens: its items come in pairs, and recur. */
function areHyphenatedLabels(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ text }) => !CLEAR_LINK.test(text)).map(({ text }) => text.split(/[\s,;]+/));
  const items = rows.flat();
  return isUsual(rows, (row) => row.length === 2) && new Set(items).size < items.length;
}

/** A row for each edge below any title, or nothing if the lines are not written so. */
export function linkRows(lines: readonly Line[]): Row[] | undefined {
  const isLinked = (line: Line) => /[-–—−→↔]/.test(outsideQuotes(line.text)) && areLinked(pathsIn(line));
  const listed = lines.filter(
    (line, i) => i >= MAX_TITLE_LINES || isLinked(line) || !isWordy(line.text) || /[;]|,\S/.test(line.text),
  );
  if (!isUsual(listed, isLinked) || 2 * listed.length < lines.length || areHyphenatedLabels(lines))
    return undefined;
  const start = lines.findIndex(isLinked);
  const hasWordyLabels = lines.slice(start).some(({ text }) => isWordy(text));
  return lines.flatMap((line, i) => {
    const paths = pathsIn(line);
    if (areLinked(paths)) return paths.flatMap((path) => pairs(path).map((edge) => rowOf(line, edge)));
    if (
      i < start &&
      isWordy(line.text) &&
      (!hasWordyLabels || /\s/.test(outsideQuotes(line.text))) &&
      paths.every(({ length }) => length === 1)
    )
      return [];
    if (paths.length === 1 && paths[0].length === 1) return [rowOf(line, paths[0])];
    throw new InputError(`Line ${line.number} is not written like the other edges, such as "a-b".`);
  });
}
