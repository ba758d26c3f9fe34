/**
 * Reads a program's output by its structure, in any language: the patterns first, then the letters named between
 * them, then the numbers. It never looks at the words, so it cannot bend a wrong game towards a right one.
 */
import { wordLength, type Dictionary } from '../../../words/dictionary.ts';
import { MAX_TRANSCRIPT_TURNS } from '../../../limits.ts';
import { located, type Line } from '../../../text/lines.ts';
import { requirePattern, type Clue } from '../clues.ts';
import { verdictOf } from '../output.ts';
import { requireLength, TurnLog } from '../turn-log.ts';
import { findCounts, GAP, withMeanings, type Count } from './counts.ts';
import { countBefore, findGuesses, mainSlot, withoutSidePatterns, type Guess } from './guesses.ts';
import { findLists, findMentions } from './letters.ts';
import { findPatterns, type Patterns, type Shown } from './patterns.ts';
import { spacedOut } from './slots.ts';

export interface TranscriptLayout extends Patterns {
  readonly lines: readonly Line[];
}

/**
 * Finds the patterns in the output. A malformed one is an error, so that no other way of reading can silently skip
 * it.
 */
export function transcriptLayoutOf(given: readonly Line[], length: number): TranscriptLayout {
  const lines = given.map(spacedOut);
  const patterns = findPatterns(lines, length);
  const { misfit } = patterns;
  if (misfit) located(`Line ${misfit.line}`, () => requireLength(requirePattern(misfit.text), length));
  return { ...patterns, lines };
}

/** Moves a guess that is known only by its effect to before the numbers that the program prints above its pattern. */
function placed(guess: Guess, shown: readonly Shown[], counts: readonly Count[]): Guess {
  if (!guess.isMoved) return guess;
  const above = new Set(counts.filter(({ at }) => at < shown[0].at).map(({ slot }) => slot));
  const from = shown[countBefore(shown, guess.at) - 1]?.at ?? Infinity;
  const first = counts.find(({ at, slot }) => at > from && at < guess.at && above.has(slot));
  return { ...guess, at: (first ?? guess).at - 1e-6 };
}

/**
 * Ignores a complete word that lacks the guess, since that is the secret word which a program shows after a lost
 * game.
 */
const patternClues = ({ pattern }: Shown, log: TurnLog): Clue[] =>
  pattern.includes(null) || log.awaitsHit(pattern) ? [{ kind: 'pattern', pattern }] : [];

/** Reads the turns. Returns undefined unless the lines show patterns and name guesses. */
export function readStructure(layout: TranscriptLayout, words: Dictionary): TurnLog | undefined {
  if (layout.shown.length === 0) return undefined;
  const holding = new Map(layout.shown.map((shown) => [shown.line, shown]));
  const lines = layout.lines
    .filter(({ number }) => !layout.familyLines.has(number))
    .map(({ number, text }) => {
      const shown = holding.get(number);
      return { number, text: shown ? `${shown.before}${GAP.padEnd(shown.text.length)}${shown.after}` : text };
    });
  const lists = findLists(lines);
  const listLines = new Set(lists.flat().map(({ line }) => line));
  const mentions = findMentions(
    lines.filter(({ number }) => !listLines.has(number)),
    words.symbols,
  );
  const main = mainSlot(mentions, layout.shown);
  const shown = withoutSidePatterns(layout.shown, mentions, main);
  const found = findGuesses(shown, mentions, lists, main);
  if (found.guesses.length === 0) return undefined;

  const shownLines = new Set(shown.map(({ line }) => line));
  const numbers = findCounts(lines.filter(({ number }) => !holding.has(number) || shownLines.has(number)));
  // One guess past the limit is enough to be refused.
  const guesses = found.guesses
    .slice(0, MAX_TRANSCRIPT_TURNS + 1)
    .map((guess) => placed(guess, shown, numbers));
  const { counts, notes } = withMeanings(numbers, shown, guesses, words.words.length);

  const log = new TurnLog(wordLength(words));
  const events: { line: number; at: number; clues: () => Clue[] }[] = [
    ...guesses.map(({ letter, ...place }) => ({
      ...place,
      // A message may have named this guess already.
      clues: (): Clue[] => (place.isMoved && log.awaits(letter) ? [] : [{ kind: 'guess', letter }]),
    })),
    ...shown.map((each) => ({ ...each, clues: () => patternClues(each, log) })),
    ...counts.map(({ kind, count, ...place }) => ({
      ...place,
      clues: () => (kind ? [{ kind, count }] : []),
    })),
    ...lines.map(({ number, text }) => ({ line: number, at: number + 0.9999, clues: () => verdictOf(text) })),
  ];
  for (const { line, clues } of events.sort((a, b) => a.at - b.at)) log.read(`Line ${line}`, clues);
  log.notes.push(...found.notes, ...notes);
  const verdicts = new Set(
    lines.filter(({ text }) => verdictOf(text).length > 0).map(({ number }) => number),
  );
  const unread = [
    ...counts.filter(({ kind, line, at }) => !kind && !verdicts.has(line) && at > shown[0].at),
    ...layout.shown.filter(({ line }) => !shownLines.has(line)),
  ];
  for (const line of [...layout.familyLines, ...unread.map(({ line }) => line)]) log.passedOver.add(line);
  return log;
}
