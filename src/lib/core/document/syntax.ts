/** What our documents add to Markdown: formulas, values, terms of the glossary, figures, steps and named pictures. */
import { Marked, type TokenizerExtension } from 'marked';
import { mistake, type Block, type Inline } from './document.ts';

/** A token of ours carries its finished node. A picture carries only its name, since its data stands elsewhere. */
export type OwnToken =
  | { type: 'ownInline'; node: Inline }
  | { type: 'ownBlock'; node: Block }
  | { type: 'ownPicture'; description: string; name: string };

function extension(
  level: 'inline' | 'block',
  pattern: RegExp,
  opening: RegExp,
  make: (...groups: string[]) => OwnToken,
): TokenizerExtension {
  return {
    name: opening.source,
    level,
    start: (source) => opening.exec(source)?.index,
    tokenizer(source) {
      const [raw, ...groups] = pattern.exec(source) ?? [];
      return raw === undefined ? undefined : { raw, ...make(...groups) };
    },
  };
}

const inline = (pattern: RegExp, opening: RegExp, make: (...groups: string[]) => Inline) =>
  extension('inline', pattern, opening, (...groups) => ({ type: 'ownInline', node: make(...groups) }));

const OPTION = /([\w-]+)=(?:"([^"]*)"|(\S+))/g;

function figure(text: string): Block {
  const [name, ...rest] = text.replace(OPTION, '').split(/\s+/).filter(Boolean);
  if (!name) return mistake('After ::figure, give the name of a figure.');
  if (rest.length > 0)
    return mistake(
      `“${rest.join(' ')}” is not an option. Write options as graph=K3,3, and put double quotes round a value that has spaces.`,
    );
  const options = [...text.matchAll(OPTION)].map(([, key, quoted, plain]) => [
    key.toLowerCase(),
    quoted ?? plain,
  ]);
  return { type: 'figure', name: name.toLowerCase(), options: Object.fromEntries(options) };
}

function step(text: string): Block {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.some((word) => word !== 'clear' && word !== 'last'))
    return mistake('Only “clear” and “last” may follow ::step. Put the step’s text on the next line.');
  return { type: 'step', clears: words.includes('clear'), waitsForFigure: words.includes('last') };
}

function directive(name: string, text: string): Block {
  if (name.toLowerCase() === 'figure') return figure(text);
  if (name.toLowerCase() === 'step') return step(text);
  return mistake(`There is no “::${name}”. A line may begin with ::figure or ::step.`);
}

export const markdown = new Marked({
  extensions: [
    extension('block', /^ {0,3}:: ?(\w*)(.*)(?:\n+|$)/, /\n {0,3}::/, (name, text) => ({
      type: 'ownBlock',
      node: directive(name, text),
    })),
    extension('inline', /^!\[([^\]\n]*)\]\[([^\]\n]+)\]/, /!\[/, (description, name) => ({
      type: 'ownPicture',
      description,
      name,
    })),
    // As in Pandoc, no space may stand just inside the dollars, so "$5 or $6" is not a formula.
    inline(/^\$\$([^$]+)\$\$|^\$(?!\s)((?:\\[^]|[^$\\])+)(?<!\s)\$(?!\d)/, /\$/, (displayed, tex) => ({
      type: 'formula',
      tex: displayed ?? tex,
      isDisplayed: displayed !== undefined,
    })),
    inline(/^\{\{\s*([^\s{}]+)([^{}]*)\}\}/, /\{\{/, (name, argument) => ({
      type: 'value',
      name,
      argument: argument.trim().replace(/\s+/g, ' '),
    })),
    inline(/^\[\[((?:[^|[\]]|\[\d\])+)(?:\|([^[\]]+))?\]\]/, /\[\[/, (term, text = term) => ({
      type: 'term',
      term: term.trim().replace(/\s+/g, ' '),
      text,
    })),
  ],
});
