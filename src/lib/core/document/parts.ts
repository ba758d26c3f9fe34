/** A document's text, cut into the parts that are edited one at a time. No mistake in one part can reach another. */
import { InputError } from '../input-error.ts';
import { MAX_DOCUMENT_CHARACTERS, MAX_DOCUMENT_SECTIONS } from '../limits.ts';
import { formatNumber } from '../prose.ts';

export interface DocumentParts {
  /** The `name: value` lines between two lines of `---` at the very top. */
  readonly frontMatter: string;
  /** The Markdown of each section. */
  readonly sources: readonly string[];
  /** The `data:` address of each picture, by the name in `![A cat][cat]`. */
  readonly pictures: ReadonlyMap<string, string>;
}

const FRONT_MATTER =
  /^---[ \t]*\n((?:#.*\n|\n)*[\w-]+:.*\n(?:[\w-]+:.*\n|[ \t#].*\n|- .*\n|\n)*|\n*)---[ \t]*$/m;
const PICTURE = /^\[([^\]\n]+)\]: *<?(data:image\/[^\s>]+)>?[ \t]*$/gm;
const RULE = /^-{3,}[ \t]*$/m;

export function splitDocument(markdown: string): DocumentParts {
  if (markdown.length > MAX_DOCUMENT_CHARACTERS)
    throw new InputError(
      `A document holds at most ${formatNumber(MAX_DOCUMENT_CHARACTERS)} characters, its pictures included.`,
    );
  const text = markdown.replace(/\r\n?/g, '\n').trimStart();
  const front = text.startsWith('---') ? FRONT_MATTER.exec(text) : null;
  const hasFront = front?.index === 0;
  const body = hasFront ? text.slice(front[0].length) : text;
  const sources = body
    .replace(PICTURE, '')
    .split(RULE)
    .map((source) => source.trim())
    .filter(Boolean);
  if (sources.length > MAX_DOCUMENT_SECTIONS)
    throw new InputError(`A document holds at most ${MAX_DOCUMENT_SECTIONS} slides or sections.`);
  return {
    frontMatter: hasFront ? front[1].trim() : '',
    sources,
    pictures: new Map([...body.matchAll(PICTURE)].map(([, name, data]) => [name, data])),
  };
}

export function joinDocument({ frontMatter, sources, pictures }: DocumentParts): string {
  const pieces = [
    ...(frontMatter ? [`---\n${frontMatter}\n---`] : []),
    sources.join('\n\n---\n\n'),
    ...[...pictures].map(([name, data]) => `[${name}]: ${data}`),
  ];
  return `${pieces.join('\n\n')}\n`;
}
