/** Finds how long a game's patterns are, before any words have been chosen. */
import { greatest, group, sum } from 'd3-array';
import { lettersOf } from '../../text/letters.ts';
import type { Line } from '../../text/lines.ts';
import { BLANKS, isBlank } from './clues.ts';

const CELL = String.raw`(?:[${BLANKS.replace('-', '\\-')}]|(?![\p{sc=Han}\p{sc=Hiragana}])\p{L}\p{M}*)`;
const RUN = new RegExp(String.raw`${CELL}(?:(?: |['"]?, ['"]?)${CELL}(?!${CELL}))+|${CELL}+`, 'gu');
/** A word with a hyphen, or with the signs that end a sentence. */
const PROSE = /^\p{L}+(?:-\p{L}+)*[.?]*$/u;

interface Run {
  readonly cells: readonly string[];
  /** Whether it could hardly be anything but a pattern, unlike a ruler of dashes or a word. */
  readonly isClear: boolean;
  /** Whether its first letter may be the guess, as in `e - e - -`. */
  readonly mayHoldGuess: boolean;
}

export const runsOf = (line: string): Run[] =>
  [...line.matchAll(RUN)].flatMap(({ 0: text, index }) => {
    const cells = lettersOf(text.replace(/[ ,'"]/g, ''));
    if (cells.length < 2 || /[+|]/.test(line[index - 1] ?? '')) return [];
    const isSpaced = text.includes(' ');
    const isRuler = !isSpaced && !/[\p{L}\d]/u.test(line);
    const isPunctuation = cells.filter(isBlank).length === 1 && (cells.length === 2 || /[.?]/.test(text));
    const isClear = cells.some(isBlank) && !isPunctuation && !isRuler && !PROSE.test(text);
    return { cells, isClear, mayHoldGuess: isSpaced && !isBlank(cells[0]) };
  });

/** The length with the most different patterns, and one less if those may begin with their guess. */
export function patternLengths(lines: readonly Line[]): number[] {
  const all = lines.flatMap(({ text }) => runsOf(text));
  const likeliest = [
    all.filter(({ isClear }) => isClear),
    all.filter(({ cells }) => cells.some(isBlank) && !/[.?]$/.test(cells.join(''))),
    all.slice(-1),
  ].find((runs) => runs.length > 0);
  const best = greatest(
    group(likeliest ?? [], ({ cells }) => cells.length),
    ([, runs]) => new Set(runs.map(({ cells }) => `${cells}`)).size + runs.length / (all.length + 1),
  );
  if (!best) return [];
  const [length, runs] = best;
  return sum(runs, (run) => Number(run.mayHoldGuess)) === runs.length ? [length - 1, length] : [length];
}
