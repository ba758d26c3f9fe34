/**
 * What all typed lists share, read once: titles, list markers, comments, and what Markdown, LaTeX and word processors
 * put around a list. Only what is certainly markup is taken away. The reader of each kind accounts for the rest.
 */
import type { InputError } from '../input-error.ts';
import { normalised } from './letters.ts';
import { excerpt, faultAt, followsGap, linesOf, type Line } from './lines.ts';

/** A line without its marker and its comment. The cells of a Markdown table are separated by tabs. */
export interface Item extends Line {
  readonly untrimmed: string;
  /** The bullet or number that stood before the text, or "". */
  readonly marker: string;
  /** Where the text begins on its line, counted from 1. */
  readonly column: number;
}

export interface TypedList {
  /** The lines above the list that are marked as titles: bold, underlined, or ending in a colon. */
  readonly titles: readonly Line[];
  /** The row that names the columns of a Markdown table. It is not among the items. */
  readonly header?: Item;
  readonly items: readonly Item[];
  readonly comments: readonly string[];
  /** How many of the first items are set apart, as an unmarked title is: by a gap, or by having no marker. */
  readonly apart: number;
}

/** What was read, with a sentence for each line that was taken as something other than data. */
export interface Reading<Instance> {
  readonly instance: Instance;
  readonly notes: readonly string[];
}

const MOST_TITLE_LINES = 5;

/** Joiners stay only inside a word or an emoji, where they change what is shown. */
const INVISIBLE =
  /[^\P{Cf}\p{Join_Control}\u{E0020}-\u{E007F}]|(?<![^\0-\u024F])\p{Join_Control}|\p{Join_Control}(?![^\0-\u024F])/gu;
const FENCE = /^(?:```|~~~)[`~]*\s*[\w+-]*$|^\\(?:begin|end)\{(?:itemize|enumerate|verbatim)\}$/;
const RULE = /^(?:-{3,}|={3,}|_{3,}|\*{3,})$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-:|\s]+$/;
const BOLD = /^(\*\*|__)[^*_]+\1:?$|^\\(?:(?:sub)*section\*?|textbf)\{[^{}]*\}$/;

/** Word pastes its bullets as characters of the Symbol font, or as an o and a tab. */
const BULLET = /^(?:[-*+](?: \[[ xX]\])?(?=\s|$)|[–—·>](?=\s|$)|[•◦▪▫■●○‣⁃➢\uF0A7\uF0B7]|\\item\b)/;
const NUMBER = /^\d{1,6}(?:\.?\)(?=\s*[^\s,;)\]}])|\.(?=\s+\S|[\p{L}([{]))/u;
/** These could be data too, so they are markers only where they count up from the start. "A." is an initial. */
const COUNTER = /^(?:\((\d+|[a-z]+)\)|\[(\d+)\]|([a-z]+)\))(?=\s+\S)/i;
const DOTTED_COUNTER = /^([a-z]+)\.(?=\s+\S)/;
const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** The text as it looks: without invisible characters, and with plain spaces and double quotation marks. */
export const visibleText = (text: string): string =>
  /[\x80-\uFFFF]/.test(text)
    ? normalised(text.replace(INVISIBLE, ''))
        .replace(/\p{Zs}/gu, ' ')
        .replace(/[\u0085\u2028\u2029]/g, '\n')
        .replace(/("[^"\n]*")|[“”„]/g, (_, quoted) => quoted ?? '"')
    : text;

/** A comment begins a line or follows a space. In "red, #f00" it would swallow an item, so that is no comment. */
function withoutComment(text: string): string {
  if (!/[#%]|\/\//.test(text)) return text;
  const marks = /"[^"]*"|(?<![^\s,([{])'[^']*'(?![^\s,)\]}])|[,;]\s[#%]\w|(?<![^\s)\]}])(#|%|\/\/)/g;
  for (const match of text.matchAll(marks)) if (match[1]) return text.slice(0, match.index);
  return text;
}

function counterOf(text: string): { marker: string; count: string } | undefined {
  const [marker, ...counts] = COUNTER.exec(text) ?? DOTTED_COUNTER.exec(text) ?? [];
  return marker === undefined ? undefined : { marker, count: counts.join('').toLowerCase() };
}

function countsUp(lines: readonly Line[]): boolean {
  const counts = lines.flatMap(({ text }) => counterOf(text)?.count ?? []);
  const ways = [
    (n: number) => `${n}`,
    (n: number) => String.fromCharCode(96 + n),
    (n: number) => 'x'.repeat(n / 10) + ROMAN[n % 10],
  ];
  return counts.length > 1 && ways.some((nth) => counts.every((count, i) => count === nth(i + 1)));
}

function withoutMarker(item: Item, hasCounters: boolean): Item {
  const { text, column } = item;
  const marker = (BULLET.exec(text) ?? NUMBER.exec(text))?.[0] ?? (hasCounters && counterOf(text)?.marker);
  if (!marker) return item;
  const rest = text.slice(marker.length).trim();
  return { ...item, text: rest, untrimmed: rest, marker, column: column + text.length - rest.length };
}

function asTableRow(item: Item): Item {
  const cells = item.text.replace(/^\||\|$/g, '').split('|');
  const untrimmed = cells.map((cell) => cell.trim()).join('\t');
  return { ...item, text: untrimmed.trim(), untrimmed };
}

/** Among lines such as "S2: a b", the line "S1:" is an item with nothing after its name. */
function titleCount(lines: readonly Item[], underlined: ReadonlySet<number>): number {
  const isTitle = (line: Item, next?: Item) => {
    if (!next || line.marker) return false;
    if (underlined.has(line.number) || BOLD.test(line.text)) return true;
    const isLikeNext = next.text.includes(':') && !next.marker && !/\s/.test(line.text);
    return line.text.endsWith(':') && !isLikeNext;
  };
  return lines.findIndex((line, i) => i === MOST_TITLE_LINES || !isTitle(line, lines.at(i + 1)));
}

function apartCount(items: readonly Item[]): number {
  const firstMarked = items.findIndex(({ marker }) => marker);
  const gaps = items.flatMap((item, i) => (i > 0 && followsGap(item, items[i - 1]) ? i : []));
  // Where every line is followed by a gap, none stands out.
  const isSpaced = gaps.length > 1 && gaps.length === items.length - 1;
  const count = firstMarked > 0 ? firstMarked : isSpaced ? 0 : (gaps[0] ?? 0);
  return count <= MOST_TITLE_LINES ? count : 0;
}

export function readTypedList(text: string): TypedList {
  let lines: Item[] = [];
  let headerAt = -1;
  const comments: string[] = [];
  const underlined = new Set<number>();
  for (const { number, text: written } of linesOf(visibleText(text))) {
    const untrimmed = withoutComment(written);
    if (untrimmed !== written) comments.push(written.slice(untrimmed.length));
    const text = untrimmed.trim();
    const isUnderLine = lines.at(-1)?.number === number - 1;
    if (text === '' || FENCE.test(text)) continue;
    if (RULE.test(text)) underlined.add(number - 1);
    else if (headerAt < 0 && isUnderLine && TABLE_RULE.test(text)) headerAt = number - 1;
    else lines.push({ number, text, untrimmed, marker: '', column: untrimmed.search(/\S/) + 1 });
  }
  if (headerAt > 0)
    lines = lines.map((line) => (line.number >= headerAt && /\|/.test(line.text) ? asTableRow(line) : line));
  const header = lines.find(({ number }) => number === headerAt);
  const hasCounters = countsUp(lines);
  const listed = lines
    .map((line) => withoutMarker(line, hasCounters))
    .filter((line) => line.text !== '' && line.number !== headerAt);
  const titles = listed.slice(0, Math.max(titleCount(listed, underlined), 0));
  const items = listed.slice(titles.length);
  return { titles, header, items, comments, apart: apartCount(items) };
}

/** The refusal of a line that could be a title or data. `item` is what else it could be, as in "a set". */
export const mayBeTitle = ({ number, text }: Line, item: string): InputError =>
  faultAt(
    number,
    `“${excerpt(text)}” may be a title. If it is, put # before it. If it is ${item}, write it like the others, with no gap below it.`,
  );
