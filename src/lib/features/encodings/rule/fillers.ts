import { sort } from 'd3-array';
import type { Dictionary } from '$lib/core/words/dictionary';

/** `arrange` pads words with symbols such as #3. */
export const isFiller = (label: string): boolean => /^#+\d+$/.test(label);

/** The same words. Fillers go to the end of the keyboard, and the table draws them lighter. */
export function withFillersLast({ symbols, words }: Dictionary): Dictionary {
  const reordered = sort(symbols, (label) => Number(isFiller(label)));
  const places = new Map(reordered.map((label, place) => [label, place]));
  return {
    symbols: reordered,
    words: words.map((word) => word.map((symbol) => places.get(symbols[symbol]) as number)),
  };
}
