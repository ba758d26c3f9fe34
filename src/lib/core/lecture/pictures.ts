/** A slide's text names its pictures, and their data stands at the end of the document. */
import type { DocumentParts } from '../document/parts.ts';

const INLINE_PICTURE = /!\[([^\]\n]*)\]\(<?(data:image\/[^\s)>]+)>?\)/g;

/** Adds a picture, unless it is there already, and returns its name. */
export function addPicture(pictures: Map<string, string>, data: string): string {
  const known = [...pictures].find(([, other]) => other === data);
  if (known) return known[0];
  let number = 1;
  while (pictures.has(`picture-${number}`)) number++;
  pictures.set(`picture-${number}`, data);
  return `picture-${number}`;
}

/** The text with a name in place of each picture's data, which goes to `pictures`. */
export const withNamedPictures = (text: string, pictures: Map<string, string>): string =>
  text.replace(INLINE_PICTURE, (_, description, data) => `![${description}][${addPicture(pictures, data)}]`);

export const picturesUsed = ({
  sources,
  pictures,
}: Omit<DocumentParts, 'frontMatter'>): Map<string, string> =>
  new Map([...pictures].filter(([name]) => sources.some((source) => source.includes(`][${name}]`))));
