/** Slides that were written for Marp or Slidev, put in our syntax. What only those programs can use is left out. */
import { MAX_SECTION_CHARACTERS } from '../limits.ts';
import { fieldsOf, scalarOf, type Field } from './front-matter.ts';

const THEIR_FIELD =
  /^(marp|theme|paginate|layout|class|transition|background|image|hide|disabled|level|clicks|src|mdc|zoom)$/;
/** Slidev gives a slide its settings in a block of their own, before it. */
const ONLY_FIELDS = /^(?:[a-z][\w-]*:.*|[ \t].*|#.*)(?:\n(?:[a-z][\w-]*:.*|[ \t].*|#.*))*$/;
const COMMENT = /<!--([^]*?)-->/g;
const MARP_DIRECTIVE =
  /^\s*(?:fit\s*$|_?(?:class|paginate|header|footer|theme|style|color|size|background\w*)\s*:)/;
const CODE = /(^```[^]*?^```|`[^`\n]+`)/m;
const STYLE = /<(style|script)\b[^]*?<\/\1>/g;
const CLICK = /<v-click>|<div v-click\b[^>]*>/g;
const LAYOUT = /[ \t]*<\/?(?:div|span|center|v-clicks?|v-after)\b[^>]*>|^::\w+::[ \t]*$/gm;

const areTheirs = (fields: readonly Field[]) => fields.some(({ name }) => THEIR_FIELD.test(name));
const isSlideSettings = (source: string) =>
  source.length <= MAX_SECTION_CHARACTERS &&
  !/^# /.test(source) &&
  ONLY_FIELDS.test(source) &&
  areTheirs(fieldsOf(source));

export const isForOtherProgram = (fields: readonly Field[], sources: readonly string[]): boolean =>
  areTheirs(fields) || sources.some(isSlideSettings);

const withoutTheirMarkup = (source: string) =>
  source
    .split(CODE)
    .map((part, i) =>
      i % 2
        ? part
        : part
            .replace(STYLE, '')
            .replace(COMMENT, (comment, text) => (MARP_DIRECTIVE.test(text) ? '' : comment))
            .replace(CLICK, '\n::step\n')
            .replace(LAYOUT, '')
            .replace(/\s*<br\s*\/?>\s*/g, '\\\n')
            .replace(/\n{3,}/g, '\n\n'),
    )
    .join('')
    .trim();

export function translated(sources: readonly string[]): { source: string; isHidden: boolean }[] {
  return sources.flatMap((written, i) => {
    // The slide itself will say that it is too long.
    if (written.length > MAX_SECTION_CHARACTERS) return [{ source: written, isHidden: false }];
    const source = isSlideSettings(written) ? '' : withoutTheirMarkup(written);
    const settings = i > 0 && isSlideSettings(sources[i - 1]) ? fieldsOf(sources[i - 1]) : [];
    const isHidden = settings.some(
      ({ name, value }) => /^(hide|disabled)$/.test(name) && scalarOf(value) === 'true',
    );
    return source ? [{ source, isHidden }] : [];
  });
}
