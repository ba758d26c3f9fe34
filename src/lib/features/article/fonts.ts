import { GLOSSARY } from '$lib/features/glossary';

const FONTS = [
  '1em "Atkinson Hyperlegible Next Variable"',
  '1em "Atkinson Hyperlegible Mono Variable"',
  '1em "Fraunces Variable"',
  '1em KaTeX_Main',
  'italic 1em KaTeX_Math',
];

/**
 * A browser fetches a font when it first meets it, and then lays the whole page out again. That is slow on a long
 * page, moves its text, and would come too late for printing. The definitions need letters beyond English.
 */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(
    FONTS.map((font, i) => document.fonts.load(font, i === 0 ? Object.values(GLOSSARY).join('') : 'a')),
  );
