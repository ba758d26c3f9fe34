import katex from 'katex';
import type { Block, Inline } from '$lib/core/document/document';
import { isTerm } from '$lib/features/glossary';
import { setFormula } from '$lib/kit/ui/set-formula';

/** The formula as it is set, or why it cannot be. */
export function formulaOrMistake(tex: string, isDisplayed?: boolean): Node | string {
  try {
    return setFormula(tex, isDisplayed);
  } catch (error) {
    const cause = error instanceof katex.ParseError ? error.rawMessage : 'it is nested too deeply';
    return `The formula “${tex}” cannot be set: ${cause}.`;
  }
}

export const unknownTerm = (term: string): string => `The glossary has no “${term}”.`;

/** Every mistake that drawing this text would show. Its values must have been filled in. */
export const mistakesIn = (text: readonly (Block | Inline)[]): string[] =>
  text.flatMap((part) => {
    switch (part.type) {
      case 'mistake':
        return part.message;
      case 'formula':
        return [formulaOrMistake(part.tex, part.isDisplayed)].filter((set) => typeof set === 'string');
      case 'term':
        return isTerm(part.term) ? [] : unknownTerm(part.term);
      case 'list':
        return mistakesIn(part.items.flat());
      case 'table':
        return mistakesIn(part.rows.flat(2));
      case 'box':
        return mistakesIn(part.blocks);
      case 'question':
        return mistakesIn(part.options.flatMap(({ inlines, why }) => [...inlines, ...why]));
      default:
        return 'inlines' in part ? mistakesIn(part.inlines) : [];
    }
  });
