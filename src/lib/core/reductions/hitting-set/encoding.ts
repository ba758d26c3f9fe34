/** Any family of sets as a dictionary in which no symbol stands twice in one position. It is not in the papers. */
import { max, maxIndex } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { MAX_ENCODED_SYMBOLS, MAX_WORD_LENGTH } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { excerpt } from '../../text/lines.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { colourEdges, EMPTY } from './colouring.ts';
import { requireNoEmptySet, setsHolding, type SetFamily } from './set-family.ts';

/**
 * The word length K: the size of the largest set, or the most sets that share an element if that is larger. Throws if
 * the sets cannot be encoded.
 */
export function wordLengthFor(family: SetFamily): number {
  const { elements, sets } = family;
  if (sets.length === 0) throw new InputError('There is nothing to make a word of.');
  requireNoEmptySet(family);
  const holding = setsHolding(family);
  const busiest = maxIndex(holding, (list) => list.length);
  const length = Math.max(holding[busiest].length, max(sets, (set) => set.length) ?? 0);
  if (length > MAX_WORD_LENGTH) {
    const cause =
      holding[busiest].length === length
        ? `“${excerpt(elements[busiest])}” would stand in ${formatNumber(length)} words, each time in another position`
        : `Word ${sets.findIndex((set) => set.length === length) + 1} would need ${formatNumber(length)} positions`;
    throw new InputError(`${cause}, but a word has at most ${MAX_WORD_LENGTH}.`);
  }
  if (length * Math.max(sets.length, elements.length) > MAX_ENCODED_SYMBOLS) {
    throw new InputError(
      `It is too large: with words of ${length} letters, the limit is ${formatNumber(Math.floor(MAX_ENCODED_SYMBOLS / length))} words and as many different letters.`,
    );
  }
  return length;
}

/**
 * The prefix of the fillers' names. The filler of word 3 is #3, or ##3 and so on if an element has a name like that.
 */
function fillerSign({ elements }: SetFamily): string {
  const signsIn = (label: string) => /^(#+)\d+$/.exec(label)?.[1].length ?? 0;
  return '#'.repeat(1 + (max(elements, signsIn) ?? 0));
}

/**
 * Spells one word for each set. The symbols are the elements, followed by one filler for each word that has empty
 * positions.
 */
export function encodeSetFamily(family: SetFamily): Dictionary {
  const sign = fillerSign(family);
  const symbols = [...family.elements];
  const words = colourEdges(family, wordLengthFor(family)).map((row, set) => {
    if (!row.includes(EMPTY)) return row;
    const filler = symbols.push(`${sign}${set + 1}`) - 1;
    return row.map((element) => (element === EMPTY ? filler : element));
  });
  return { symbols, words };
}

export const isFiller = ({ elements }: SetFamily, symbol: number): boolean => symbol >= elements.length;

/** The one word that holds a filler. */
export const ownerOf = ({ words }: Dictionary, filler: number): number =>
  words.findIndex((word) => word.includes(filler));

/** The first word that has a filler, and that filler. */
export function firstFiller(family: SetFamily, dictionary: Dictionary) {
  const filler = family.elements.length;
  return filler < dictionary.symbols.length ? { filler, word: ownerOf(dictionary, filler) } : undefined;
}
