/** A family of sets from text: one set a line, with or without braces and a name. */
import { InputError } from '../../input-error.ts';
import { MAX_SETS_CHARACTERS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { contentLines, excerpt, faultAt, followsGap, singleSpaced, type Line } from '../../text/lines.ts';
import { outsideQuotes, SEPARATORS, typedCells } from '../../text/rows.ts';
import type { SetFamily } from './set-family.ts';

/** "S1:" or "S1 =", before a set. */
const NAME = /^[^"{}[\]:=]*[:=]/;
const BRACKETED = /\{[^{}[\]]*\}|\[[^{}[\]]*\]/g;
/** The files of the PACE challenge have this header, and comments that begin with c. */
const PACE_HEADER = /^p\s+hs\s+\d+\s+\d+$/;

const CODE_FENCE = /^```\w*$/;

const HEADINGS = ['set', 'subset', 'element', 'member', 'item'].map((word) =>
  RegExp(`^${word}s?(?![a-z])`, 'i'),
);

const byName = new Intl.Collator('en', { numeric: true }).compare;

function withoutHeadings(lines: Line[]): Line[] {
  if (lines.some(({ text }) => PACE_HEADER.test(text)))
    return lines.filter(({ text }) => !/^[cp]\b/.test(text));
  // Among named sets, a name with nothing after it is an empty set and not a title.
  const hasTitle = lines[0]?.text.endsWith(':') && lines.length > 1 && !/:/.test(lines[1].text);
  return hasTitle ? lines.slice(1) : lines;
}

/** Returns the text of each set on a line. A line has several sets only if they are in brackets. */
function setsOn({ number, text }: Line): Line[] {
  const listed = text.replace(NAME, '').trim();
  if (!/[{}[\]]/.test(outsideQuotes(listed)))
    return listed && /^[,;|\s]+$/.test(listed) ? [] : [{ number, text: listed }];
  const stray = singleSpaced(listed.replace(BRACKETED, ' ').replace(/[{}[\],;.]/g, ' '));
  if (stray) throw faultAt(number, `“${excerpt(stray)}” is not inside a pair of brackets.`);
  return (listed.match(BRACKETED) ?? []).map((set) => ({ number, text: set.slice(1, -1) }));
}

const separatorIn = ({ text }: Line) => SEPARATORS.find((mark) => outsideQuotes(text).includes(mark));

function namesIn(sets: readonly Line[]): string[][] {
  const cut = sets.map((set) => {
    const separator = separatorIn(set);
    return separator && typedCells(set.text, separator, set.number);
  });
  // If some name between commas has a space in it, then "New York" alone on a line is one element too.
  const hasSpacedNames = cut.some((cells) => cells?.some((cell) => cell.includes(' ')));
  return sets.map(({ number, text }, j) => {
    const cells = cut[j] ?? typedCells(text, hasSpacedNames ? ',' : ' ', number);
    const names = cells.filter((cell) => cell !== '' && cell !== '∅');
    if (names.length === 0) throw faultAt(number, 'this set is empty, so no element can touch it.');
    return names;
  });
}

/**
 * Refuses a first line that may be a title: one that shares no element with the others, and stands apart or reads
 * like column headings.
 */
function requireNoBareTitle(sets: readonly Line[], [first, ...rest]: readonly string[][]): void {
  const names = new Set(first);
  const others = rest.flat();
  if (others.length === 0 || others.some((name) => names.has(name))) return;
  const doubt = (advice: string) => faultAt(sets[0].number, `“${excerpt(first.join(' '))}” may be ${advice}`);
  const gaps = sets.slice(1).map((set, j) => followsGap(set, sets[j]));
  if (gaps.length > 1 && gaps.lastIndexOf(true) === 0)
    throw doubt('a title. If it is, put # before it. If it is a set, remove the gap below it.');
  const has = (cells: readonly string[], heading: RegExp) => cells.some((cell) => heading.test(cell));
  if (HEADINGS.some((heading) => has(first, heading) && !has(others, heading)))
    throw doubt(
      'a heading. If it is, remove it, and any column that names the sets. If it is a set, move it further down.',
    );
}

/** An element that is given twice in a set counts once. */
export function readSets(text: string): SetFamily {
  if (text.length > MAX_SETS_CHARACTERS)
    throw new InputError(`A list of sets may have at most ${formatNumber(MAX_SETS_CHARACTERS)} characters.`);
  const lines = contentLines(text).filter((line) => !CODE_FENCE.test(line.text));
  const written = withoutHeadings(lines).flatMap(setsOn);
  const named = namesIn(written);
  requireNoBareTitle(written, named);
  if (named.length === 0) throw new InputError('There are no sets. Write one on each line, such as “a b c”.');
  const elements = [...new Set(named.flat())].sort(byName);
  const numbers = new Map(elements.map((name, element) => [name, element]));
  const sets = named.map((names) => [...new Set(names)].map((name) => numbers.get(name) as number));
  return { elements, sets: sets.map((set) => set.sort((a, b) => a - b)) };
}
