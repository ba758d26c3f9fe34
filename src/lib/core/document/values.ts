/** Puts computed values into a document's sentences. */
import { InputError } from '../input-error.ts';
import { formatNumber, listed } from '../prose.ts';
import { plainText, type Sentence } from '../reductions/sentence.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { mistake, type Block, type Inline } from './document.ts';

/** A string is plain text. Undefined means that the value is still being computed. */
export type Computed = number | string | readonly Inline[] | undefined;

/** What each name in `{{…}}` stands for. One that cannot use its argument throws an InputError. */
export type Values = Readonly<Record<string, (argument: string) => Computed>>;

const PENDING = '…';
const VALUE_IN_FORMULA = /\{\{\s*([a-z][\w-]*)(\s[^{}]*)?\}\}/gi;

/** A sentence of an argument, as a value. */
export const inlinesOfSentence = (sentence: Sentence, dictionary: Dictionary): Inline[] =>
  sentence.flatMap((piece): Inline[] =>
    typeof piece === 'string' ? withFormulas(piece) : [{ type: 'names', named: piece, dictionary }],
  );

/** Our own text, in which `$…$` is a formula and nothing else is markup. */
export const withFormulas = (text: string): Inline[] =>
  text.split('$').map((part, i) => (i % 2 ? { type: 'formula', tex: part } : { type: 'text', text: part }));

function compute(values: Values, name: string, argument: string): Computed {
  if (!Object.hasOwn(values, name))
    return [
      mistake(`There is no value called “${name}” here. There are ${listed(Object.keys(values), 30)}.`),
    ];
  try {
    return values[name](argument);
  } catch (error) {
    if (error instanceof InputError) return [mistake(error.message)];
    throw error;
  }
}

/** Only a number may stand in a formula, since any other value may hold a label, which is not TeX. */
function filledFormula(formula: Inline & { type: 'formula' }, values: Values): Inline {
  let refused: string | undefined;
  const tex = formula.tex.replace(VALUE_IN_FORMULA, (written, name: string, argument = '') => {
    // Double braces are also plain TeX, as in {{ab + c}} and x^{{n}}.
    if ((argument.trim() || name.length === 1) && !Object.hasOwn(values, name)) return written;
    const value = compute(values, name, argument.trim());
    if (typeof value === 'number' || value === undefined) return `{${value ?? '\\ldots'}}`;
    refused = name;
    return '';
  });
  return refused ? mistake(`“${refused}” is not a number that a formula can use.`) : { ...formula, tex };
}

export function filledInlines(inlines: readonly Inline[], values: Values): Inline[] {
  return inlines.flatMap((inline): Inline | readonly Inline[] => {
    if ('inlines' in inline) return { ...inline, inlines: filledInlines(inline.inlines, values) };
    if (inline.type === 'formula') return filledFormula(inline, values);
    if (inline.type !== 'value') return inline;
    const value = compute(values, inline.name, inline.argument) ?? PENDING;
    if (typeof value === 'object') return value;
    return { type: 'text', text: typeof value === 'number' ? formatNumber(value) : value };
  });
}

/** The blocks with every value in its place. */
export function filled(blocks: readonly Block[], values: Values): Block[] {
  const fill = (inlines: readonly Inline[]) => filledInlines(inlines, values);
  return blocks.map((block) => {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return { ...block, inlines: fill(block.inlines) };
      case 'list':
        return { ...block, items: block.items.map((item) => filled(item, values)) };
      case 'table':
        return { ...block, rows: block.rows.map((row) => row.map(fill)) };
      case 'box':
        return { ...block, blocks: filled(block.blocks, values) };
      case 'question':
        return {
          ...block,
          options: block.options.map((one) => ({ ...one, inlines: fill(one.inlines), why: fill(one.why) })),
        };
      default:
        return block;
    }
  });
}

/** The words alone, for a tab's title or a button's label. */
export const textOf = (inlines: readonly Inline[]): string =>
  inlines
    .map((inline) => {
      if ('inlines' in inline) return textOf(inline.inlines);
      if (inline.type === 'names') return plainText([inline.named], inline.dictionary);
      if (inline.type === 'formula') return inline.tex;
      if (inline.type === 'mistake') return inline.message;
      return 'text' in inline ? inline.text : inline.type === 'value' ? PENDING : ' ';
    })
    .join('');
