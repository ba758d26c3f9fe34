/**
 * A lecture in a link. Each slide that is still ours stands there as its id, so that a lecture with a few changes fits.
 * A later release shows its own wording of those slides, as it does in a link to our whole lecture.
 */
import type { Section } from '../document/document.ts';
import { joinDocument, splitDocument, type DocumentParts } from '../document/parts.ts';
import { requireFit } from '../saved/file.ts';

export interface Abridged {
  readonly frontMatter: string;
  readonly slides: readonly (string | { readonly ours: string })[];
}

/** Its pictures are left out, so it serves only a lecture that has none. */
export const abridge = ({ frontMatter, sources }: DocumentParts, ours: readonly Section[]): Abridged => ({
  frontMatter,
  slides: sources.map((source) => {
    const same = ours.find((section) => section.source === source);
    return same ? { ours: same.id } : source;
  }),
});

export function unabridge({ frontMatter, slides }: Abridged, ours: readonly Section[]): DocumentParts {
  const sources = slides.map((slide) => {
    if (typeof slide === 'string') return slide;
    const section = ours.find(({ id }) => id === slide.ours);
    requireFit(section !== undefined, 'one of its slides');
    return section.source;
  });
  return splitDocument(joinDocument({ frontMatter, sources, pictures: new Map() }));
}
