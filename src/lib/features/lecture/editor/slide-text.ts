/** What the editor's buttons do to a slide's Markdown, and where in the slide the caret is. */
import { readSection } from '$lib/core/document/read';
import type { FigureOptions } from '$lib/features/slides';
import type { DeckSlide } from '../slide.svelte';

export const PLAIN_SLIDE = `# A new slide

Your text.

<!-- Your notes. The class does not see them. -->`;

export const QUESTION_SLIDE = `# A new question

What do you want to ask?

- [ ] A wrong option
  - Why it tempts.
- [x] The right option
  - Why it is right.
- [ ] Another wrong option
  - Why it tempts.`;

const RULE = /^-{3,}[ \t]*$/m;
const FIGURE_LINE = /^ {0,3}:: ?figure\b.*\n*/im;
/** A heading, and the comment of settings under it. */
const OPENING = /^\s*(?:#+ .*)?(?:\s*<!--\s*\w+\s*:.*-->)?/;
const OPTION_LINE = /^[-+*] \[[ xX]\]/;

export interface TextAndCaret {
  readonly text: string;
  readonly caret: number;
}

export const sourcesOf = (text: string): string[] => text.split(RULE).filter((source) => source.trim());

/** Puts a paragraph of its own at `at`. The caret ends after it. */
function withBlockAt(text: string, at: number, block: string): TextAndCaret {
  const head = [text.slice(0, at).trimEnd(), block].filter(Boolean).join('\n\n');
  const tail = text.slice(at).replace(/^\s*\n|^\s+$/, '');
  return { text: [head, tail].filter(Boolean).join('\n\n'), caret: head.length };
}

/** Puts a paragraph after the caret's line, but never inside a comment or above the heading. */
export function withBlock(text: string, caret: number, block: string): TextAndCaret {
  let at = caret + text.slice(caret).split('\n', 1)[0].length;
  const comment = text.lastIndexOf('<!--', at);
  if (comment >= 0 && !text.slice(comment, at).includes('-->')) at = comment;
  return withBlockAt(text, Math.max(at, OPENING.exec(text)?.[0].length ?? 0), block);
}

/** The end of what the class sees, which is before the notes. */
export const endOfText = (text: string): number =>
  Math.max(
    text.replace(/<!--(?:(?!-->)[^])*-->\s*$/, '').trimEnd().length,
    OPENING.exec(text)?.[0].length ?? 0,
  );

/** Gives one slide of the text another figure, or none if `name` is empty. */
export function withFigure(
  text: string,
  slide: string,
  name: string,
  options: FigureOptions = {},
): TextAndCaret {
  const written = Object.entries(options).flatMap(([key, value]) =>
    value ? [`${key}=${/\s/.test(value) ? `"${value}"` : value}`] : [],
  );
  const line = name && ['::figure', name, ...written].join(' ');
  const start = Math.max(0, text.indexOf(slide));
  const own = text.includes(slide) ? slide : text;
  const at = FIGURE_LINE.exec(own)?.index ?? OPENING.exec(own)?.[0].length ?? 0;
  const changed = withBlockAt(own.replace(FIGURE_LINE, ''), at, line);
  return {
    text: text.slice(0, start) + changed.text + text.slice(start + own.length),
    caret: start + changed.caret,
  };
}

/** The step that shows the end of `before`, which is the start of the slide's text. It is `now` if that will do. */
export function stepAt({ section, texts }: DeckSlide, before: string, now: number): number {
  const read = readSection(before.replace(/<!--(?:(?!-->)[^])*$/, '').trim());
  const isInNotes = /<!--(?:(?!-->)[^])*(-->)?\s*$/.test(before) && read.blocks.length > 0;
  if (isInNotes) return now;
  const block = section.blocks
    .slice(Math.max(0, read.blocks.length - 1))
    .find(({ type }) => type !== 'step' && type !== 'figure');

  const lines = before.trimEnd().split('\n');
  const option = lines.filter((line) => OPTION_LINE.test(line)).length - 1;
  const isInReason = /^\s+[-+*] /.test(lines[lines.length - 1]);
  const shows = (step: number) =>
    texts[step].some((shown) =>
      shown.type === 'question' && block?.type === 'question'
        ? shown.options === block.options &&
          (isInReason ? shown.explained?.includes(option) : !shown.explained)
        : shown === block,
    );
  return [now, ...texts.keys()].find(shows) ?? now;
}
