/** Which of a machine's symbols are the blank, the end markers, a wildcard and the input. */
import { InputError } from '../../input-error.ts';
import { BLANK_CELL, isMarker, LEFT_END, RESERVED_SYMBOLS, RIGHT_END } from '../machine.ts';
import { listed } from '../../prose.ts';
import { faultAt, located, type Line } from '../../text/lines.ts';
import { EMPTY_SIGN, itemsOf, parseSymbolList, requirePlain, unquoted } from './language-text.ts';
import type { TransitionRow, Settings } from './machine-rows.ts';

export interface TapeAlphabet {
  readonly symbols: readonly string[];
  readonly input: readonly number[];
  /** Whether the machine uses end markers. A bounded automaton without them sees its two ends as blanks. */
  readonly hasMarkers: boolean;
  /** Returns the symbol that a field names, or undefined for the wildcard. */
  symbolOf(field: string): number | undefined;
}

const BLANKS = ['_', '␣', '⊔', '□', '☐', '◻', 'Δ', 'blank', ' '];
const MARKER_PAIRS = [
  ['⊢', '⊣'],
  ['|-', '-|'],
  ['▷', '◁'],
  ['<', '>'],
  ['[', ']'],
  ['¢', '$'],
  ['^', '$'],
];

function blankOf({ number, text }: Line): string {
  const [blank = text, second] = itemsOf(text);
  if (second) throw faultAt(number, 'Give one blank, as in “blank: _”, and put # before a comment.');
  return unquoted(located(`Line ${number}`, () => requirePlain(blank)));
}

function markersOf(
  { ends }: Settings,
  isFree: (label: string) => boolean,
  isUsed: (label: string) => boolean,
) {
  if (!ends) {
    const pairs = MARKER_PAIRS.filter((pair) => pair.every(isFree));
    return pairs.find((pair) => pair.every(isUsed)) ?? pairs.find((pair) => pair.some(isUsed));
  }
  const pair = itemsOf(ends.text).map(unquoted);
  if (pair.length === 2 && pair[0] !== pair[1]) return pair;
  throw faultAt(ends.number, 'Give two different end markers, as in “ends: < >”.');
}

/**
 * Guesses the input alphabet: the symbols that the machine reads, except those that it writes to mark cells. Digits
 * are seldom such marks.
 */
function inferInput(
  rows: readonly TransitionRow[],
  { symbols, symbolOf }: Pick<TapeAlphabet, 'symbols' | 'symbolOf'>,
): number[] {
  const marks = new Set(rows.flatMap(({ read, write }) => (read === write ? [] : [symbolOf(write)])));
  const read = [...new Set(rows.flatMap((row) => symbolOf(row.read) ?? []))].filter(
    (symbol) => symbol > RIGHT_END,
  );
  const input = read.filter((symbol) => !marks.has(symbol) || /\d/.test(symbols[symbol]));
  if (read.length === 0) throw new InputError('Name the input alphabet on a line such as “input: a b”.');
  return (input.length > 0 ? input : read).sort((a, b) => (symbols[a] < symbols[b] ? -1 : 1));
}

export function tapeAlphabet(
  settings: Settings,
  rows: readonly TransitionRow[],
  bounded: boolean,
  notes: string[],
): TapeAlphabet {
  const used = new Set(rows.flatMap(({ read, write }) => [read, write]).map(unquoted));
  const isUsed = (label: string) => used.has(label);
  const [declared, tape] = [settings.input, settings.tape].map(
    (line) =>
      line &&
      located(`Line ${line.number}`, () =>
        parseSymbolList(line.text, (item) => isUsed(item) || item === 'blank'),
      ),
  );
  const isFree = (label: string) => !declared?.includes(label);

  let blanks = settings.blank ? [blankOf(settings.blank)] : BLANKS.filter(isFree);
  if (!bounded && !settings.blank && !blanks.some(isUsed) && isUsed('B') && isFree('B')) {
    blanks = ['B'];
    notes.push('B is read as the blank. To name another, add a line such as “blank: _”.');
  }
  for (const { line, read, write } of rows) {
    const sign = [read, write]
      .map((field) => field.replace(/['"‘’]/g, ''))
      .find((field) => EMPTY_SIGN.exec(field)?.[0] === field);
    if (sign && isFree(sign) && !blanks.includes(sign))
      throw faultAt(
        line,
        `A cell cannot hold the empty word. If ${sign} is the blank, add “blank: ${sign}”. If it is a symbol, put it in backticks.`,
      );
  }
  const markers = bounded ? markersOf(settings, isFree, isUsed) : undefined;
  if (bounded && !markers)
    notes.push('No transition reads ⊢ or ⊣, so both ends act as blanks that cannot be written on or passed.');

  const symbols = [...RESERVED_SYMBOLS];
  const index = new Map([
    ...symbols.map((label, symbol) => [label, symbol] as const),
    ...blanks.map((label) => [label, BLANK_CELL] as const),
    ...(markers ?? []).map((label, side) => [label, LEFT_END + side] as const),
  ]);
  function enrolled(label: string): number {
    if (!index.has(label)) index.set(label, symbols.push(label) - 1);
    return index.get(label) as number;
  }
  const hasWildcard = isFree('*') && !tape?.includes('*');
  const symbolOf = (field: string) => (field === '*' && hasWildcard ? undefined : enrolled(unquoted(field)));

  const given = declared?.map(enrolled);
  if (settings.input && given?.some((symbol) => symbol === BLANK_CELL || isMarker(symbol))) {
    throw faultAt(settings.input.number, 'The input alphabet cannot hold the blank or an end marker.');
  }
  const allowed = tape && new Set([...(given ?? []), ...tape.map(enrolled)]);
  for (const { line, read, write } of rows) {
    for (const symbol of [symbolOf(read), symbolOf(write)]) {
      if (allowed && symbol !== undefined && symbol > RIGHT_END && !allowed.has(symbol)) {
        throw faultAt(
          line,
          `${symbols[symbol]} is not in the tape alphabet of line ${settings.tape?.number}.`,
        );
      }
    }
  }
  const input = given ?? inferInput(rows, { symbols, symbolOf });
  if (!given) {
    notes.push(
      `The input alphabet is taken to be ${listed(input.map((symbol) => symbols[symbol]))}. To set it, add a line such as “input: a b”.`,
    );
  }
  return { symbols, input, hasMarkers: markers !== undefined, symbolOf };
}
