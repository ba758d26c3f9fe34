/** What the slides and the notes tell each other. At file://, messages are all that two windows can share. */
import type { Lecture } from '../lecture.svelte';

export type LectureState = ReturnType<Lecture['saved']['save']>;
export type Choices = Pick<LectureState, 'route' | 'ticks' | 'typesGuesses'>;

/** The slides send this after each change. */
export interface Report {
  readonly state: LectureState;
  readonly startedAt?: number;
  readonly isBlank: boolean;
  readonly refusedFullScreen: boolean;
}

/** The notes change nothing themselves: they ask, and the next report shows the result. */
export type Request =
  | { readonly type: 'hello'; readonly needsReport: boolean }
  | { readonly type: 'press'; readonly key: KeyboardEventInit }
  | { readonly type: 'go'; readonly slide: string }
  | { readonly type: 'choose'; readonly choices: Choices }
  | { readonly type: 'clock'; readonly minutes: number };

/** A page at file:// has no origin to name. */
const isFile = () => location.protocol === 'file:';

export const isFromThisSite = ({ origin }: MessageEvent): boolean => isFile() || origin === location.origin;

export function post(to: Window, message: Report | Request): void {
  to.postMessage(JSON.stringify(message), isFile() ? '*' : '/');
}

/** Hands over the right to fill the screen as well, where the browser can. Call only for a real key press. */
export function postWithFullScreen(to: Window, message: Request): void {
  // The right can go only to a named origin.
  if (isFile()) return post(to, message);
  try {
    to.postMessage(JSON.stringify(message), { delegate: 'fullscreen' } as WindowPostMessageOptions);
  } catch {
    post(to, message);
  }
}
