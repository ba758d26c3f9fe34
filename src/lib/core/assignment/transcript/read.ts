/** Reads a student's games from a program's output, from typed rows, from a table, or from JSON. */
import { sum } from 'd3-array';
import { wordLength, type Dictionary } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { MAX_STRUCTURED_CHARACTERS, MAX_TRANSCRIPT_CHARACTERS, MAX_TRANSCRIPT_GAMES } from '../../limits.ts';
import { counted, formatNumber } from '../../prose.ts';
import { requireLetters } from '../letters.ts';
import type { ShownTurn } from '../diagnose.ts';
import { requireShortText } from '../../text/decode.ts';
import { foldCase, isWord } from '../../text/letters.ts';
import { linesOf, singleSpaced, type Line } from '../../text/lines.ts';
import { corrected, withoutCorrections, type NumberedTurn } from './corrections.ts';
import { splitEnding } from './ending.ts';
import { GAME_TITLE, gamesByStructure, gamesByWording } from './games.ts';
import { jsonLengths, readJson } from './json.ts';
import { patternLengths } from './length.ts';
import { isOutput, readOutput } from './output.ts';
import { hasTypedRow, readRows } from './rows.ts';
import { transcriptLayoutOf, readStructure } from './structure/read.ts';
import { findTable, readTable } from './table.ts';
import { NO_TURNS, TurnLog } from './turn-log.ts';

/** The words that were played on, or a way to get those of the length that a game's patterns have. */
export type Words = Dictionary | ((length: number) => Dictionary | undefined);

/** One game. */
export interface Transcript {
  /** The words given, with a symbol for every letter of the transcript. */
  readonly dictionary: Dictionary;
  readonly turns: readonly (ShownTurn & Pick<NumberedTurn, 'place' | 'number' | 'isCorrected'>)[];
  /** Whether one more turn was played, whose answer the transcript does not show. */
  readonly hasUncheckedTurn: boolean;
  /** What the reader left out or doubts, a sentence each. */
  readonly notes: readonly string[];
}

/** Colours and cursor moves, as a terminal's log keeps them. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;?]*[A-Za-z]/g;
/** A longer line is a list of words, of which only the count before it matters. */
const MOST_READ_OF_A_LINE = 600;

/** A line that begins with # is a comment, unless it is a table's heading or a count such as "# possible words: 9". */
const COMMENT = /^\s*#(?![,;\t])/;
const HASH_COUNT = /^\s*#[a-z ]+[:=] *\d[\d,]*\s*$/;

interface Reading {
  readonly words: Dictionary;
  readonly log: TurnLog;
}

function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Reads the lines by their structure first. If that finds no valid game, it tries the usual English wording. */
function logsOfLines(game: readonly Line[], words: Dictionary, mayBeSeveral = true): TurnLog[] {
  const { lines, ending } = splitEnding(game, wordLength(words));
  const ended = (log: TurnLog) => {
    if (ending) log.end(ending);
    return [log];
  };
  const isEnglish = isOutput(lines);
  const byWording = () => {
    const log = new TurnLog(wordLength(words));
    (isEnglish ? readOutput : readRows)(lines, log);
    return log;
  };
  if (!isEnglish && hasTypedRow(lines, wordLength(words))) return ended(byWording());
  const isOneWord = (line?: Line) =>
    line?.text.length === wordLength(words) && isWord(line.text) && line.text.length > 1;
  // The inside of a list of words, one on each line, says nothing about the game.
  const output = lines.filter((_, i) => ![i - 1, i, i + 1].every((near) => isOneWord(lines[near])));
  if (sum(output, ({ text }) => text.length + 1) > MAX_STRUCTURED_CHARACTERS) {
    if (isEnglish) return ended(byWording());
    throw new InputError(
      `The output has more than the limit of ${formatNumber(MAX_STRUCTURED_CHARACTERS)} characters, not counting lists of words. Turn off the program's debugging output.`,
    );
  }
  const layout = transcriptLayoutOf(output, wordLength(words));
  const games = mayBeSeveral ? gamesByStructure(game, layout) : [];
  if (games.length > 1) return fewEnough(games).flatMap((each) => logsOfLines(each, words, false));
  const structured = attempt(() => readStructure(layout, words));
  if (!(structured instanceof InputError)) return ended(structured ?? byWording());
  const worded = isEnglish ? attempt(byWording) : undefined;
  if (!(worded instanceof TurnLog && worded.hasBegun)) throw structured;
  worded.notes.push(
    `Only lines with the usual English wording were read, because of this doubt. ${structured.message}`,
  );
  return ended(worded);
}

function fewEnough<T>(games: T[]): T[] {
  if (games.length <= MAX_TRANSCRIPT_GAMES) return games;
  throw new InputError(`The transcript has more than the limit of ${MAX_TRANSCRIPT_GAMES} games.`);
}

/** Reads with the words of the first of the likely `lengths` that fits. */
function withWords(given: Words, lengths: () => number[], read: (words: Dictionary) => TurnLog[]): Reading[] {
  const readWith = (words: Dictionary) => {
    requireLetters(words);
    return read(words).map((log) => ({ words, log }));
  };
  if (typeof given !== 'function') return readWith(given);
  const faults: InputError[] = [];
  for (const length of lengths()) {
    const words = given(length);
    const readings = words
      ? attempt(() => readWith(words))
      : new InputError(
          `The patterns have ${counted(length, 'place')}, but the list has no words of that length.`,
        );
    if (!(readings instanceof InputError)) return readings;
    faults.push(readings);
  }
  if (faults.length > 0) throw faults[0];
  return [];
}

function readingsOf(text: string, given: Words): Reading[] {
  const intoLog = (read: (log: TurnLog) => void) => (words: Dictionary) => {
    const log = new TurnLog(wordLength(words));
    read(log);
    return [log];
  };
  if (/^\s*(\[\s*)?\{/.test(text))
    return withWords(
      given,
      () => jsonLengths(text),
      intoLog((log) => readJson(text, log)),
    );
  // Not trimmed yet, as a leading tab is an empty cell.
  const raw = linesOf(text.replace(TERMINAL_CODES, ''))
    .map(({ number, text }) => ({ number, text: foldCase(text.slice(0, MOST_READ_OF_A_LINE)) }))
    .filter(
      ({ text }) => text.trim() && (!COMMENT.test(text) || HASH_COUNT.test(text) || GAME_TITLE.test(text)),
    );
  const untrimmed = new Map(raw.map((line) => [line.number, line]));
  const games = gamesByWording(raw.map((line) => ({ ...line, text: singleSpaced(line.text) })));
  let heading: Line[] = [];
  return fewEnough(games).flatMap((lines) => {
    const own = lines
      .flatMap(({ number }) => untrimmed.get(number) ?? [])
      .filter(({ text }) => !COMMENT.test(text));
    // One heading may serve several games.
    const rows = findTable(own) ? own : [...heading, ...own];
    const table = findTable(rows);
    heading = table ? [rows[table.index]] : [];
    return withWords(
      given,
      () => patternLengths(lines),
      table ? intoLog((log) => readTable(rows, table, log)) : (words) => logsOfLines(lines, words),
    );
  });
}

function transcriptOf({ words, log }: Reading, turns: readonly NumberedTurn[]): Transcript {
  const { notes, hasUncheckedTurn, wordsAtStart = words.words.length } = log;
  if (wordsAtStart !== words.words.length) {
    notes.push(
      `The program began with ${counted(wordsAtStart, 'word')}, but the dictionary given has ${formatNumber(words.words.length)}.`,
    );
  }
  const letters = turns.flatMap(({ guess, pattern }) => [guess, ...pattern.filter((cell) => cell !== null)]);
  const symbols = [...new Set([...words.symbols, ...letters])];
  return {
    dictionary: { symbols, words: words.words },
    turns: turns.map(({ guess, pattern, ...rest }) => ({
      ...rest,
      guess: symbols.indexOf(guess),
      mask: pattern.map((cell) => (cell === null ? null : symbols.indexOf(cell))),
    })),
    hasUncheckedTurn,
    notes,
  };
}

/** Reads every game in the text. There is at least one. */
export function readTranscripts(text: string, words: Words): Transcript[] {
  requireShortText(text, MAX_TRANSCRIPT_CHARACTERS, 'The transcript');
  const readings = readingsOf(withoutCorrections(text), words).filter(({ log }) => log.hasBegun);
  if (readings.length === 0) throw new InputError(NO_TURNS);
  const games = fewEnough(readings).map(({ log }) => ({ turns: log.finish(), notes: log.notes }));
  return corrected(games, text).map((turns, i) => transcriptOf(readings[i], turns));
}
