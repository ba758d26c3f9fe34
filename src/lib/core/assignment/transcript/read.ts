/** Reads a student's game from a program's output, from typed rows, from a table, or from JSON. */
import { sum } from 'd3-array';
import { wordLength, type Dictionary } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { MAX_STRUCTURED_CHARACTERS, MAX_TRANSCRIPT_CHARACTERS } from '../../limits.ts';
import { counted, formatNumber } from '../../prose.ts';
import { requireLetters } from '../letters.ts';
import type { Observation } from '../runs.ts';
import { requireShortText } from '../../text/decode.ts';
import { foldCase, isWord } from '../../text/letters.ts';
import { linesOf, singleSpaced, type Line } from '../../text/lines.ts';
import { corrected, withoutCorrections, type NumberedTurn } from './corrections.ts';
import { readJson } from './json.ts';
import { isOutput, readOutput } from './output.ts';
import { hasTypedRow, readRows } from './rows.ts';
import { transcriptLayoutOf, readStructure } from './structure/read.ts';
import { findTable, readTable } from './table.ts';
import { TurnLog } from './turn-log.ts';

export interface Transcript {
  /** The words given, with a symbol for every letter of the transcript. */
  readonly dictionary: Dictionary;
  readonly turns: readonly (Observation & Pick<NumberedTurn, 'place' | 'number' | 'isCorrected'>)[];
  /** What the reader left out or doubts, a sentence each. */
  readonly notes: readonly string[];
}

/** Colours and cursor moves, as a terminal's log keeps them. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;?]*[A-Za-z]/g;
/** A longer line is a list of words, of which only the count before it matters. */
const MOST_READ_OF_A_LINE = 600;

function attempt(read: () => TurnLog | undefined): TurnLog | InputError | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Reads the lines by their structure first. If that finds no valid game, it tries the usual English wording. */
function logOfLines(lines: readonly Line[], words: Dictionary): TurnLog {
  const isEnglish = isOutput(lines);
  const byWording = () => {
    const log = new TurnLog(wordLength(words));
    (isEnglish ? readOutput : readRows)(lines, log);
    return log;
  };
  if (!isEnglish && hasTypedRow(lines, wordLength(words))) return byWording();
  const isOneWord = (line?: Line) =>
    line?.text.length === wordLength(words) && isWord(line.text) && line.text.length > 1;
  // The inside of a list of words, one on each line, says nothing about the game.
  const output = lines.filter((_, i) => ![i - 1, i, i + 1].every((near) => isOneWord(lines[near])));
  if (sum(output, ({ text }) => text.length + 1) > MAX_STRUCTURED_CHARACTERS) {
    if (isEnglish) return byWording();
    throw new InputError(
      `The output has more than the limit of ${formatNumber(MAX_STRUCTURED_CHARACTERS)} characters, not counting lists of words. Turn off the program's debugging output.`,
    );
  }
  const layout = transcriptLayoutOf(output, wordLength(words));
  const structured = attempt(() => readStructure(layout, words));
  if (!(structured instanceof InputError)) return structured ?? byWording();
  const worded = isEnglish ? attempt(byWording) : undefined;
  if (!(worded instanceof TurnLog && worded.hasBegun)) throw structured;
  worded.notes.push(
    `Only lines with the usual English wording were read, because of this doubt. ${structured.message}`,
  );
  return worded;
}

function logOf(text: string, words: Dictionary): TurnLog {
  const log = new TurnLog(wordLength(words));
  if (/^\s*(\[\s*)?\{/.test(text)) {
    readJson(text, log);
    return log;
  }
  // Not trimmed yet, as a leading tab is an empty cell.
  const raw = linesOf(text.replace(TERMINAL_CODES, ''))
    .map(({ number, text }) => ({ number, text: foldCase(text.slice(0, MOST_READ_OF_A_LINE)) }))
    .filter((line) => /^\s*(#[,;\t]|[^#\s])/.test(line.text));
  const table = findTable(raw);
  const lines = raw.map((line) => ({ ...line, text: singleSpaced(line.text) }));
  if (!table) return logOfLines(lines, words);
  readTable(raw, table, log);
  return log;
}

export function readTranscript(text: string, words: Dictionary): Transcript {
  requireLetters(words);
  requireShortText(text, MAX_TRANSCRIPT_CHARACTERS, 'The transcript');
  const log = logOf(withoutCorrections(text), words);
  const turns = corrected(log.finish(), text, log.notes);
  const { notes, wordsAtStart = words.words.length } = log;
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
    notes,
  };
}
