import { max } from 'd3-array';
import { describeRange, type Bounds } from '../../bounds.ts';
import { spell } from '../../words/dictionary.ts';
import { isMiss, type Family } from '../families.ts';
import { revealed, type Game } from '../game.ts';
import { counted, formatNumber } from '../../prose.ts';
import { textWidth, widestText, type Figure, type Shape } from '../../figure/figure.ts';

export interface FamilyRow extends Family {
  readonly value?: Bounds;
  /** Short labels for the bar, such as "kept". */
  readonly marks: readonly string[];
}

const TRACK = 380;
const PITCH = 34;
const HEIGHT = 27;

/** As many of the family's words as fit in `room`, each of them whole. */
function sampleOf({ dictionary }: Game, { words }: Family, room: number, size: number): string {
  const spelled = words.slice(0, 12).map((w) => spell(dictionary, dictionary.words[w]));
  const samples = spelled.map(
    (_, i) => spelled.slice(0, i + 1).join(', ') + (i + 1 < words.length ? ', …' : ''),
  );
  return samples.findLast((sample) => textWidth(sample, size) <= room) ?? '';
}

/** The answers to `guess` in `game` as bars by size, with a note of the `omitted` smaller ones. */
export function familyBarsFigure(game: Game, guess: number, rows: readonly FamilyRow[], omitted = 0): Figure {
  const patterns = rows.map(({ positions }) =>
    spell(game.dictionary, revealed(game.mask, { guess, positions })),
  );
  const counts = rows.map((row) => formatNumber(row.words.length) + (isMiss(row) ? ' (miss)' : ''));
  const left = Math.max(60, widestText(patterns, 18)) + 16;
  const sampleLeft = left + widestText(counts, 15) + 14;
  const right = left + TRACK + 64;
  const hasValues = rows.some(({ value }) => value);
  const largest = max(rows, ({ words }) => words.length) ?? 1;
  const word = { kind: 'text', anchor: 'start', fill: 'ink' } as const;
  const prose = { ...word, size: 15, prose: true, bold: true } as const;
  const caption = { ...prose, y: 6, size: 13, fill: 'muted' } as const;

  const shapes: Shape[] = [
    { ...caption, x: 0, text: 'Answer' },
    { ...caption, x: left, text: 'Words' },
  ];
  if (hasValues) shapes.push({ ...caption, x: right, text: 'Misses forced', anchor: 'end' as const });
  rows.forEach((row, i) => {
    const y = (i + 1) * PITCH;
    const width = Math.max(4, (TRACK * row.words.length) / largest);
    const colour = isMiss(row) ? 'miss' : 'hit';
    const bar = { kind: 'box', x: left + width / 2, width } as const;
    const sample = sampleOf(game, row, left + TRACK - sampleLeft - 6, 13);
    shapes.push(
      { ...word, x: 0, y, text: patterns[i], size: 18, bold: true },
      { ...bar, y, height: HEIGHT, fill: `${colour}-soft` },
      { ...bar, y: y + HEIGHT / 2 - 1.5, height: 3, fill: colour },
      { ...prose, x: left + 8, y, text: counts[i], fill: isMiss(row) ? 'miss' : 'ink' },
      { ...word, x: sampleLeft, y, text: sample, size: 13, fill: 'muted' },
    );
    if (row.value)
      shapes.push({ ...prose, x: right, y, text: describeRange(row.value), anchor: 'end' as const });
    if (row.marks.length === 0) return;
    const text = row.marks.join(', ');
    const pill = textWidth(text, 13) + 14;
    const x = (hasValues ? right : left + TRACK) + 10 + pill / 2;
    shapes.push(
      { kind: 'box', x, y, width: pill, height: 20, radius: 10, fill: 'ink' },
      { ...prose, x, y, text, size: 13, fill: 'card', anchor: 'middle' },
    );
  });
  if (omitted > 0) {
    const text = `and ${counted(omitted, 'smaller family', 'smaller families')}`;
    shapes.push({ ...caption, x: left, y: (rows.length + 1) * PITCH - 4, text, bold: false });
  }
  return shapes;
}
