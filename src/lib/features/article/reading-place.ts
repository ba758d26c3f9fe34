/** Moving about in the article. Its parts are drawn one at a time, so a place is never a number of pixels. */
import { drawWhatIsInView, drawWithin } from '$lib/kit/ui/deferred';

export interface ReadingPlace {
  /** The section at the top of the window. */
  readonly id: string;
  /** The share of that section which has been scrolled past. */
  readonly share: number;
}

/** The section with this id, drawn whole. */
function drawnSection(id: string): HTMLElement | undefined {
  const section = document.getElementById(id)?.closest('section') ?? undefined;
  if (section) drawWithin(section);
  return section;
}

/** Goes to a heading or a figure. A link cannot do that, because the hash of the address holds the route. */
export function goTo(id: string): void {
  const [sectionId] = id.split('/');
  drawnSection(sectionId);
  const target = document.getElementById(id) ?? document.getElementById(sectionId);
  target?.scrollIntoView();
  drawWhatIsInView();
  target?.focus({ preventScroll: true });
}

/** Undefined above the first section. */
export function readingPlace(): ReadingPlace | undefined {
  for (const section of [...document.querySelectorAll('article > [aria-labelledby]')].reverse()) {
    const { top, height } = section.getBoundingClientRect();
    if (top < 0) return { id: section.getAttribute('aria-labelledby') ?? '', share: -top / height };
  }
  return undefined;
}

export function returnTo({ id, share }: ReadingPlace): void {
  const box = drawnSection(id)?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + share * box.height);
  drawWhatIsInView();
}
