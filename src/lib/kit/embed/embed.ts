/** A page of the site inside a frame on someone else's page. */
import { formatLink } from '$lib/core/saved/link';

/**
 * An embedded page has no site header, and neither reads nor writes the visitor's saved work. The flag
 * comes before the hash, so it lasts as the visitor moves between pages inside the frame.
 */
export const isEmbedded = (): boolean => new URLSearchParams(location.search).has('embed');

export interface Embed {
  /** Such as `/mirror`. */
  readonly route: string;
  /** The page's saved state. */
  readonly state: unknown;
  /** Names the frame for screen readers. */
  readonly title: string;
  /** In pixels. */
  readonly height?: number;
}

/** The address of a page with the site's header. It includes the state, if there is one and it fits in a link. */
export function fullPageAddress(route: string, state?: unknown): string {
  const link = state !== undefined && formatLink(state);
  return `${location.href.split(/[?#]/)[0]}#${route}${link ? `?${link}` : ''}`;
}

/** The HTML to paste into a course page, or undefined if the state is too large for a link. */
export function embedCode({ route, state, title, height = 720 }: Embed): string | undefined {
  if (!formatLink(state)) return undefined;
  const frame = document.createElement('iframe');
  // A frame that is never attached loads nothing, and the browser does the escaping.
  for (const [name, value] of Object.entries({
    src: fullPageAddress(route, state).replace('#', '?embed#'),
    title,
    width: '100%',
    height,
    loading: 'lazy',
    allow: 'clipboard-write',
    style: 'border: 1px solid #8888; border-radius: 8px; box-sizing: border-box',
  }))
    frame.setAttribute(name, `${value}`);
  return frame.outerHTML;
}
