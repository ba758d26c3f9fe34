/** How typed text becomes symbols, in any script. */

/** Soft hyphens, joiners and direction marks: they come with pasted text, and nobody could guess them. */
const INVISIBLE = /\p{Cf}/gu;
/** Ligatures such as ﬁ, and full- and half-width forms. NFKC on everything would also split Thai ำ. */
const PRESENTATION_FORMS = /[\uFB00-\uFDFF\uFE70-\uFFEF]+/g;

/** Lower case, the same at every position: `toLowerCase` alone makes Σ into ς at the end of a word. */
export const foldCase = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .normalize('NFC');

/** A typed word's symbols: lower-case letters, each with its accents. */
export const lettersOf = (word: string): string[] => foldCase(word).match(/\P{M}\p{M}*/gu) ?? [];

export const isWord = (text: string): boolean => /^\p{L}/u.test(text) && !/[^\p{L}\p{M}]/u.test(text);

/** A count, rank or share, such as "1,200", "3.", "(7)", "2e-5" or "4%". */
export const isNumber = (text: string): boolean =>
  /\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(/(?<=\d)e(?=[-+]?\d)/i, ''));
