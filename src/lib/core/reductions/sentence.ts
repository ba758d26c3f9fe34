/** Sentences that refer to letters and words by index, so that a page can highlight them and a test can check them. */
import { listed } from '../prose.ts';
import { spell, type Dictionary } from '../words/dictionary.ts';

export type Named = { readonly symbols: readonly number[] } | { readonly words: readonly number[] };

/** In the strings, `$…$` is a formula. Users' labels appear only as `Named`, so they are never read as formulas. */
export type Sentence = readonly (string | Named)[];

export const letters = (...symbols: readonly number[]): Named => ({ symbols });
export const words = (...words: readonly number[]): Named => ({ words });

/** For example: say`Guess ${letters(0, 2)}, since $γ = ${2}$.` */
export function say(
  texts: TemplateStringsArray,
  ...values: (string | number | Named | Sentence)[]
): Sentence {
  const sentence: (string | Named)[] = [];
  for (const piece of texts.flatMap((text, i) => [text, values[i] ?? '']).flat()) {
    // Join neighbouring strings, so that a formula with a number in it stays one string.
    if (typeof piece === 'object') sentence.push(piece);
    else sentence.push(`${typeof sentence.at(-1) === 'string' ? sentence.pop() : ''}${piece}`);
  }
  return sentence;
}

/** The verb that agrees with a list: "a leaves", but "a and b leave". */
export const agreeing = (subjects: readonly unknown[], one: string, many: string): string =>
  subjects.length === 1 ? one : many;

export function plainText(sentence: Sentence, dictionary: Dictionary): string {
  const namesIn = (named: Named) =>
    'symbols' in named
      ? named.symbols.map((symbol) => dictionary.symbols[symbol])
      : named.words.map((w) => spell(dictionary, dictionary.words[w]));
  return sentence
    .map((piece) => (typeof piece === 'string' ? piece.replaceAll('$', '') : listed(namesIn(piece))))
    .join('');
}
