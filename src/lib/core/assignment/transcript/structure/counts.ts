/** Finds what a program's numbers count: by an English label, or else by how they move through the game. */
import { group, pairs } from 'd3-array';
import type { Line } from '../../../text/lines.ts';
import type { Counter } from '../clues.ts';
import { counterClues } from '../output.ts';
import { countBefore, type Guess } from './guesses.ts';
import type { Shown } from './patterns.ts';
import { labelOf, nextWordOf, placeOf, wordingOf, type Sighting } from './slots.ts';

export interface Count extends Sighting {
  readonly count: number;
  readonly kind?: Counter;
}

/** Stands for a pattern that has been taken out of its line. */
export const GAP = '\uFFFC';
/** Where one statement of a line ends, as in "lives: 7, words: 12" or "lives: 7 words: 12". */
const BREAK = /(?<=[|;\uFFFC]|[,.!] |\d (?=\p{L}[^:\d]*: ?\d))/u;
/** A grouped number, such as 1,203 or 1.203, or a plain one. */
const NUMBER = /-?(?:\d{1,3}(?:[,.]\d{3})+(?!\d)|\d+)/;

export function findCounts(lines: readonly Line[]): Count[] {
  return lines.flatMap((line) => {
    const counts = line.text.split(BREAK).flatMap((part): Count[] => {
      const found = NUMBER.exec(part);
      if (!found) return [];
      const [label, after] = [labelOf(part.slice(0, found.index)), part.slice(found.index + found[0].length)];
      // Shorten the words, so that "1 intento" and "2 intentos" get the same slot.
      const slot = `${wordingOf(label)}\n${nextWordOf(after)}`.replace(/(?<=\p{L}{3})\p{L}+/gu, '');
      const [clue] = counterClues(`${label} ${found[0]}${after}`);
      const count = Number(found[0].replace(/[,.]/g, ''));
      return [{ ...placeOf(line, line.text.indexOf(part) + found.index), slot, count, kind: clue?.kind }];
    });
    if (counts.length === 0 || counts.some(({ kind }) => kind)) return counts;
    return counts.with(0, { ...counts[0], kind: counterClues(line.text).at(0)?.kind });
  });
}

const LETTERS_IN_THE_ALPHABET = 26;
const MEANINGS = { lives: 'the misses left', misses: 'the misses so far', remaining: 'the words left' };
type Meaning = keyof typeof MEANINGS;

/** Lists what a number could be counting, given its value at the start and after each turn that shows it. */
function meaningsOf(values: readonly number[], wordCount: number): Meaning[] {
  const [start] = values;
  const steps = pairs(values, (before, after) => after - before);
  const isTurnNumber = steps.every((step) => step === 1);
  // A number that never moves may be a count of misses that the program forgets to change.
  if (steps.every((step) => step === 0)) return [];
  if (start === 0) return isTurnNumber || steps.some((step) => step < 0) ? [] : ['misses'];
  if (values[values.length - 1] >= start) return [];
  if (start === wordCount) return steps.some((step) => step < -1) ? ['remaining'] : ['remaining', 'lives'];
  const couldBeLetters = start >= LETTERS_IN_THE_ALPHABET && steps.every((step) => step === -1);
  return couldBeLetters || steps.some((step) => step < -2) ? [] : ['lives'];
}

/** Whether the number only describes the pattern, as a count of its letters, blanks, different letters or places does. */
function describesPattern(
  counts: readonly Count[],
  shown: readonly Shown[],
  guesses: readonly Guess[],
): boolean {
  const patternIn = new Map(shown.map(({ at, pattern }) => [countBefore(guesses, at), pattern]));
  const measures = counts.map(({ at, count }) => {
    const pattern = patternIn.get(countBefore(guesses, at));
    if (!pattern) return [true, true, true, true];
    const letters = pattern.filter((cell) => cell !== null);
    return [letters.length, pattern.length - letters.length, new Set(letters).size, pattern.length].map(
      (measure) => measure === count,
    );
  });
  return measures[0].some((_, i) => measures.every((measure) => measure[i]));
}

/**
 * Decides what each slot counts, where its numbers allow only one meaning. It does not consider whether the game is
 * right.
 */
export function withMeanings(
  counts: readonly Count[],
  shown: readonly Shown[],
  guesses: readonly Guess[],
  wordCount: number,
) {
  const roleOf = (kind?: Counter) => (kind === 'remaining' ? 'words' : 'misses');
  const taken = new Set(counts.filter(({ kind }) => kind).map(({ kind }) => roleOf(kind)));
  const slots = [
    ...group(
      counts.filter(({ kind }) => !kind),
      ({ slot }) => slot,
    ).values(),
  ].flatMap((all) => {
    const byTurn = new Map(all.map(({ at, count }) => [countBefore(guesses, at), count]));
    if (byTurn.size < 2 || describesPattern(all, shown, guesses)) return [];
    return byTurn.has(0) ? { first: all[0], meanings: meaningsOf([...byTurn.values()], wordCount) } : [];
  });
  const kinds = new Map<string, Meaning>();
  const notes: string[] = [];
  // The slots with one meaning go first, since they may settle one that has two.
  for (const { first, meanings } of slots.toSorted((a, b) => a.meanings.length - b.meanings.length)) {
    const [kind, ...others] = meanings.filter((meaning) => !taken.has(roleOf(meaning)));
    if (!kind || others.length > 0) continue;
    kinds.set(first.slot, kind);
    taken.add(roleOf(kind));
    notes.push(`Line ${first.line}: The number ${first.count} was taken to count ${MEANINGS[kind]}.`);
  }
  return { counts: counts.map((count) => ({ ...count, kind: count.kind ?? kinds.get(count.slot) })), notes };
}
