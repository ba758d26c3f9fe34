import type { Lecture } from './lecture.svelte';
import { isPlainKey, isTyping, stepDirection, TEXT_AREA, within } from '$lib/kit/ui/keys';

export const pressesControl = (event: KeyboardEvent): boolean =>
  event.key === ' ' && within(event, 'button, [role=button], summary, input');

function directionOf(event: KeyboardEvent): number {
  if (!isPlainKey(event) || isTyping(event)) return stepDirection(event);
  if (event.key === ' ' && !pressesControl(event)) return event.shiftKey ? -1 : 1;
  // Some clickers send the up and down arrows.
  const upright: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };
  return upright[event.key] ?? stepDirection(event);
}

/** Moves by a step or, with Shift and an arrow, by a whole slide. */
export function moveByKey(lecture: Lecture, event: KeyboardEvent): void {
  const direction = directionOf(event);
  if (direction === 0) return;
  event.preventDefault();
  if (event.shiftKey && event.key !== ' ') lecture.skip(direction);
  else if (direction > 0) lecture.next();
  else lecture.back();
}

/** A clicker's blank button sends one of these two keys. */
export const blanksScreen = ({ typesGuesses }: Lecture, event: KeyboardEvent): boolean =>
  isPlainKey(event) &&
  !isTyping(event) &&
  (event.key === '.' || (!typesGuesses && event.key.toLowerCase() === 'b'));

/** Returns whether any was open. */
export function closeDialogs(): boolean {
  const dialogs = document.querySelectorAll<HTMLDialogElement>('dialog[open]');
  for (const dialog of dialogs) dialog.close();
  return dialogs.length > 0;
}

function canScroll(element: Element | null, direction: number): boolean {
  if (!element) return false;
  const { scrollTop, scrollHeight, clientHeight } = element;
  return (direction > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop) > 1;
}

/** A clicker cannot work a dialog, so its keys close one, unless they have something to move or scroll there. */
export function leaveDialog(event: KeyboardEvent): void {
  const [, kind, way] = /^(Page|Arrow)(\w+)$/.exec(event.key) ?? [];
  if (!kind || !isPlainKey(event) || event.shiftKey) return;
  if (kind === 'Arrow' && (isTyping(event) || within(event, '[type=range], [type=radio]'))) return;
  const scrolled = (event.target as Element).closest(kind === 'Page' ? TEXT_AREA : 'dialog');
  if (/Up|Down/.test(way) && canScroll(scrolled, way === 'Down' ? 1 : -1)) return;
  if (closeDialogs()) event.preventDefault();
}

/** A clicked button gives up the focus, so that Space moves on and does not press it again. */
export function dropFocus(event: MouseEvent): void {
  if (event.detail > 0 && !within(event, 'dialog'))
    (event.target as Element).closest<HTMLElement>('button, [role=button]')?.blur();
}
