/** How typed text becomes symbols, in any script. */

/** Soft hyphens, joiners and direction marks. They come along with pasted text, and a player could never guess them. */
const INVISIBLE = /\p{Cf}/gu;
/** Ligatures such as ﬁ, and full- and half-width forms. Only these get NFKC, since it would also split Thai ำ. */
const PRESENTATION_FORMS = /[\uFB00-\uFDFF\uFE70-\uFFEF]+/g;

/** A shortcut for words in a to z, since the Unicode tables are slow on a long list. */
const isPlain = (text: string) => /^[a-z]+$/.test(text);

/**
 * A run of more combining marks than Unicode's stream-safe text allows. The two half-width signs decompose to marks.
 */
const PILE_OF_MARKS = /([\p{M}\uFF9E\uFF9F]{31})/u;

/**
 * Like `String.normalize`, but leaves very long runs of marks alone. Sorting them takes quadratic time, and no script
 * has them.
 */
export const normalised = (text: string, form: 'NFC' | 'NFKC' = 'NFC'): string =>
  /[\x80-\uFFFF]/.test(text)
    ? text
        .split(PILE_OF_MARKS)
        .map((part, i) => (i % 2 === 0 ? part.normalize(form) : part))
        .join('')
    : text;

/**
 * Converts to lower case in the same way at every position. `toLowerCase` alone turns Σ into ς at the end of a word.
 */
export const foldCase = (text: string): string =>
  isPlain(text)
    ? text
    : normalised(
        text
          .replace(INVISIBLE, '')
          .replace(PRESENTATION_FORMS, (forms) => normalised(forms, 'NFKC'))
          .toLowerCase()
          .replaceAll('ς', 'σ'),
      );

/** A typed word's symbols: lower-case letters, each with its accents. */
export const lettersOf = (word: string): string[] =>
  isPlain(word) ? word.split('') : (foldCase(word).match(/\P{M}\p{M}*/gu) ?? []);

/** A flag, or a picture with its skin tone, its tags and the pictures joined to it. */
const EMOJI = /(\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}){0,30})/u;

/** The symbols of a text that need not be a word: as `lettersOf`, but an emoji is one symbol. */
export const charactersOf = (text: string): string[] =>
  text.split(EMOJI).flatMap((part, i) => (i % 2 === 0 ? lettersOf(part) : part));

export const isWord = (text: string): boolean =>
  isPlain(text) || (/^\p{L}/u.test(text) && !/[^\p{L}\p{M}]/u.test(text));

/** A count, rank or share, such as "1,200", "3.", "(7)", "2e-5" or "4%". */
export const isNumber = (text: string): boolean =>
  /\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(/(?<=\d)e(?=[-+]?\d)/i, ''));

/** Writes each character that `unsafe` matches by its code point, as `\u{2c}` for a comma. */
export const escaped = (text: string, unsafe: RegExp): string =>
  text.replace(unsafe, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

export const unescaped = (text: string): string =>
  text.replace(/\\u\{(10[\da-f]{4}|[\da-f]{1,5})\}/gi, (_, code) => String.fromCodePoint(parseInt(code, 16)));
