import { EXAMPLES } from '$lib/core/languages/examples';
import type { Notation } from '$lib/core/languages/language';
import type { Piece } from '$lib/kit/saving/piece.svelte';
import { textPiece } from '$lib/kit/saving/text-work';

/** Each notation is a separate kind of work on the shelf, since a text in one cannot be read in another. */
const NOUNS: Record<Notation, string> = {
  expression: 'regular expression',
  grammar: 'grammar',
  automaton: 'bounded automaton',
  turing: 'Turing machine',
};

/** Makes a `Piece` for the text of each notation. `get` returns undefined while a notation shows its first example. */
export function languagePieces<Key extends Notation>(
  notations: readonly Key[],
  get: (notation: Key) => string | undefined,
  set: (notation: Key, text: string) => void,
): Record<Key, Piece<string>> {
  const pieceOf = (notation: Key) => {
    const examples = EXAMPLES[notation].map(({ text }) => text);
    return textPiece(
      NOUNS[notation],
      () => get(notation) ?? examples[0],
      (text) => set(notation, text),
      examples,
    );
  };
  return Object.fromEntries(notations.map((key) => [key, pieceOf(key)])) as Record<Key, Piece<string>>;
}
