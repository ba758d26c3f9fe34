import type { Dictionary } from '../words/dictionary.ts';
import type { Clash } from './clashes.ts';
import type { Colour, Figure } from '../figure/figure.ts';
import { COLOUR_DASHES } from '../figure/scene.ts';
import { tilesFigure, type Tile } from '../figure/tiles.ts';

export interface WordMarks {
  /** How many positions have been written so far. */
  filled?: number;
  /** The words still possible. The rest are struck out. */
  left?: readonly number[];
  /** The symbols found in the word. */
  found?: readonly (number | null)[];
  clashes?: readonly Clash[];
  /** The symbols of a set of guesses, wherever they stand. */
  guessed?: readonly number[];
  /** A symbol to highlight in every word, because a sentence is about it. */
  followed?: number;
  /** The words that a sentence speaks of. */
  spoken?: readonly number[];
  /** Whether a tile differs from another table's. */
  differs?: (word: number, position: number) => boolean;
  /** True for words that were not built from matchings, so their positions have no colours. */
  isUncoloured?: boolean;
  /** Shown in place of the words while they are being spelled. A gap is −1. */
  draft?: Dictionary['words'];
  /** The symbols from this index on are fillers, and are drawn lighter. */
  firstFiller?: number;
}

/** An encoding's words, each position in the colour and dashes of its matching. */
export function wordTableFigure({ symbols, words: finished }: Dictionary, marks: WordMarks = {}): Figure {
  const {
    filled = Infinity,
    left,
    found = [],
    clashes = [],
    guessed = [],
    followed,
    spoken = [],
    isUncoloured,
    draft: words = finished,
    firstFiller = Infinity,
  } = marks;
  const possible = new Set(left ?? words.keys());

  function tileOf(w: number, p: number): Tile {
    const text = p < filled ? (symbols[words[w][p]] ?? '') : '';
    const asGuess: Partial<Tile> = text && guessed.includes(words[w][p]) ? { fill: 'miss', ink: 'card' } : {};
    if (!possible.has(w)) return { text, ink: 'muted', fill: 'miss-soft', ...asGuess };
    const dashes = isUncoloured ? undefined : COLOUR_DASHES[p - 1];
    const ink = dashes ? (`colour-${p - 1}` as Colour) : 'ink';
    const isClashing = clashes.some((clash) => clash.position === p && clash.words.includes(w));
    return {
      text,
      ink,
      border: 'rule',
      underline: { stroke: ink, dashes },
      ...(words[w][p] >= firstFiller && { ink: 'muted' }),
      ...(spoken.includes(w) && { fill: 'shade', border: 'ink' }),
      ...(marks.differs?.(w, p) && { border: 'ink' }),
      ...asGuess,
      ...(words[w][p] === followed && { fill: 'ink', ink: 'card' }),
      ...(isClashing && { ink: 'fault', fill: 'fault-soft', border: 'fault' }),
      ...(found[p] === words[w][p] && { ink: 'ink', fill: 'hit' }),
    };
  }

  const rows = words.map((word, w) => ({
    tiles: word.map((_, p) => tileOf(w, p)),
    struck: !possible.has(w),
  }));
  // Use enough columns to make the table about as wide as it is tall, which suits a page better than one long column.
  return tilesFigure(rows, { columns: Math.ceil(Math.sqrt(words.length / 12)) });
}
