/** Finds where a program shows its pattern. A slot is kept or dropped whole, whether its patterns are right or not. */
import { greatest, group } from 'd3-array';
import { lettersOf } from '../../../text/letters.ts';
import { blocksOf, type Line } from '../../../text/lines.ts';
import { BLANKS, parsePrintedPattern, type PrintedPattern } from '../clues.ts';
import { labelOf, nextWordOf, placeOf, wordingOf, type Sighting } from './slots.ts';

export interface Shown extends Sighting {
  readonly pattern: PrintedPattern;
  /** The pattern as it was printed. */
  readonly text: string;
  readonly before: string;
  readonly after: string;
}

const blanksIn = ({ pattern }: Shown) => pattern.filter((cell) => cell === null).length;
const isAllBlank = (shown: Shown) => blanksIn(shown) === shown.pattern.length;
const isBare = ({ before, after }: Shown) => !/[\p{L}\d]/u.test(before + after);
const isSpaced = ({ text }: Shown) => /[ ,]/.test(text);
const couldBeRuler = (shown: Shown) => isBare(shown) && !isSpaced(shown) && isAllBlank(shown);
const differ = (a: Shown, b: Shown) => `${a.pattern}` !== `${b.pattern}`;

export const keepsLetters = (before: PrintedPattern, after: PrintedPattern): boolean =>
  before.every((cell, p) => cell === null || cell === after[p]);

/** The one letter that fills some blanks, if nothing else changes. */
export function letterRevealed(before: PrintedPattern, after: PrintedPattern): string | undefined {
  const added = new Set(after.filter((cell, p) => cell !== before[p]));
  return added.size === 1 && keepsLetters(before, after) ? ([...added][0] ?? undefined) : undefined;
}

function shownAt(line: Line, from: number, to: number): Shown {
  const [before, text, after] = [line.text.slice(0, from), line.text.slice(from, to), line.text.slice(to)];
  const slot = [wordingOf(labelOf(before)), /[ ,]/.test(text), nextWordOf(after)].join('\n');
  return { ...placeOf(line, from), slot, pattern: parsePrintedPattern(text) ?? [], text, before, after };
}

/** Each run of letters and blanks, such as `-e--` or `- e - -`. A spaced run is also tried without its first letters. */
function runsIn(line: Line, blank: string, cells: RegExp, length: number): { whole: Shown; tail?: Shown }[] {
  if (!line.text.includes(blank)) return [];
  const tokens = [...line.text.matchAll(cells)];
  const end = (token: RegExpExecArray) => token.index + token[0].length;
  const isCell = ([text]: RegExpExecArray) => lettersOf(text).length === 1;
  const continues = (token: RegExpExecArray, last: RegExpExecArray) =>
    isCell(token) && isCell(last) && /^[ ,'"]+$/.test(line.text.slice(end(last), token.index));
  return blocksOf(tokens, (token, last) => !continues(token, last))
    .filter((run) => run.some(([text]) => text.includes(blank)))
    .map((run) => {
      const from = (first: number) => shownAt(line, run[first].index, end(run[run.length - 1]));
      const extra = run.length - length;
      const endsLabel = extra > 0 && run.slice(0, extra).every(([text]) => text !== blank);
      return { whole: from(0), tail: endsLabel ? from(extra) : undefined };
    })
    .filter(({ whole }) => !/[+|\d\\/]$/.test(whole.before) && !/^[+|\d\\/]/.test(whole.after));
}

/** The runs of the right length, and the others. */
function runsWith(blank: string, lines: readonly Line[], length: number) {
  const cells = new RegExp(String.raw`(?:[${blank}]|\p{L}\p{M}*)+`, 'gu');
  const runs = lines.flatMap((line) => runsIn(line, blank, cells, length));
  // A label may end in a word of one letter, as "la parola è" does. The opening pattern shows where it ends.
  const opened = new Set(
    runs.flatMap(({ tail }) => (tail && isAllBlank(tail) && !isBare(tail) ? tail.slot : [])),
  );
  const all = runs.map(({ whole, tail }) => (tail && opened.has(tail.slot) ? tail : whole));
  return {
    fitting: all.filter(({ pattern }) => pattern.length === length),
    misfits: all.filter(({ pattern }) => pattern.length !== length),
  };
}

/** Finds the lines that list families for debugging, which show several patterns with nothing between them. */
function familyLines(fitting: readonly Shown[], lines: readonly Line[]): Set<number> {
  const index = new Map(lines.map(({ number }, i) => [number, i]));
  const label = ({ before }: Shown) => before.replace(/\d+/g, '#');
  const listing = new Set(
    fitting.flatMap((shown, i) => {
      const last = fitting[i - 1];
      if (!last) return [];
      const isNextLine = index.get(shown.line) === (index.get(last.line) ?? 0) + 1;
      const isListed =
        isNextLine && shown.slot === last.slot && label(shown) === label(last) && differ(shown, last);
      return isListed || shown.line === last.line ? [last.slot, shown.slot] : [];
    }),
  );
  return new Set(fitting.filter(({ slot }) => listing.has(slot)).map(({ line }) => line));
}

/** Leaves out a ruler of dashes, and a word with a hyphen or a full stop. */
function withoutDecoration(fitting: readonly Shown[]): Shown[] {
  const slots = group(fitting, ({ slot }) => slot);
  const every = (is: (shown: Shown) => boolean) =>
    new Set([...slots].filter(([, all]) => all.every(is)).map(([slot]) => slot));
  const rulers = every(couldBeRuler);
  const words = every((shown) => blanksIn(shown) === 1 && !isSpaced(shown) && shown.pattern.length > 1);
  const kept: Shown[] = [];
  const hasOnlyRulers = rulers.size + words.size === slots.size;
  for (const shown of fitting) {
    const last = kept.at(-1);
    const isWord =
      words.has(shown.slot) &&
      !(last && (!differ(last, shown) || letterRevealed(last.pattern, shown.pattern)));
    if (!isWord && (hasOnlyRulers || !rulers.has(shown.slot))) kept.push(shown);
  }
  return kept;
}

/** A spelled word in a slot that held patterns. It may be the last pattern, or the word shown after a loss. */
function spelledWords(kept: readonly Shown[], lines: readonly Line[], length: number): Shown[] {
  const slots = new Set(kept.map(({ slot }) => slot));
  const word = new RegExp(
    String.raw`(?<![\p{L}\p{M}])(?=((?:\p{L}\p{M}*){${length}}|\p{L}\p{M}*(?:[ ,'"]+\p{L}\p{M}*){${length - 1}})(?![\p{L}\p{M}]))`,
    'gu',
  );
  const [last, taken] = [kept[kept.length - 1], new Set(kept.map(({ line }) => line))];
  // No guess follows a spelled word, so no pattern with blanks does either.
  return lines
    .filter(({ number }) => number > last.line && !taken.has(number))
    .flatMap((line) =>
      [...line.text.matchAll(word)].map(({ index, 1: text }) => shownAt(line, index, index + text.length)),
    )
    .filter(({ slot }) => slots.has(slot));
}

export interface Patterns {
  readonly shown: Shown[];
  /** Something else where a pattern belongs, such as one of another length. */
  readonly misfit?: Shown;
  readonly familyLines: ReadonlySet<number>;
}

/** What stands under the first pattern's label and has its blanks, but is no pattern, such as `-00-`. */
function garbled(first: Shown, blank: string, lines: readonly Line[]): Shown | undefined {
  const from = first.before.length;
  const line = lines.find(({ text }) => {
    const value = text.slice(from);
    return (
      text.startsWith(first.before) &&
      value.includes(blank) &&
      /^(\S+|\S( \S)+)$/u.test(value) &&
      !parsePrintedPattern(value)
    );
  });
  return line && !isBare(first) && first.after === '' ? shownAt(line, from, line.text.length) : undefined;
}

const isNoRuler = (shown: Shown) => blanksIn(shown) > 1 && !(isBare(shown) && isAllBlank(shown));

/** The start of a game that was played on words of another length. */
function otherGame(misfits: readonly Shown[]): Shown | undefined {
  const slots = group(misfits.filter(isNoRuler), ({ slot }) => slot);
  return [...slots.values()].find((all) => isAllBlank(all[0]) && !all.every(isAllBlank))?.[0];
}

export function findPatterns(lines: readonly Line[], length: number): Patterns {
  const readings = [...BLANKS].map((blank) => {
    const { fitting, misfits } = runsWith(blank, lines, length);
    const families = familyLines(fitting, lines);
    return {
      blank,
      kept: withoutDecoration(fitting.filter(({ line }) => !families.has(line))),
      misfits,
      families,
    };
  });
  // The blank is the sign with which the most different patterns are written.
  const variety = ({ kept }: { kept: Shown[] }) =>
    new Set(kept.map(({ pattern }) => `${pattern}`)).size +
    kept.filter((shown) => !couldBeRuler(shown)).length / (lines.length + 1);
  const { blank, kept, misfits, families } = greatest(readings, variety) ?? readings[0];
  const last = kept.at(-1);
  if (!last)
    return { shown: [], misfit: otherGame(readings.flatMap((each) => each.misfits)), familyLines: families };

  const slots = new Set(kept.map(({ slot }) => slot));
  const isOneOff = (shown: Shown) => isSpaced(shown) && Math.abs(shown.pattern.length - length) === 1;
  const misfit = misfits.find(
    (shown) => slots.has(shown.slot) && (!isBare(shown) || isNoRuler(shown) || isOneOff(shown)),
  );
  // Alone on its line, a word such as "good" is a remark.
  const word = spelledWords(kept, lines, length).find(
    (each) => !isBare(each) || isSpaced(each) || letterRevealed(last.pattern, each.pattern),
  );
  return {
    shown: word ? [...kept, word] : kept,
    misfit: misfit ?? garbled(kept[0], blank, lines),
    familyLines: families,
  };
}
