import type { Lecture } from './lecture.svelte';
import { isPlainKey, isTyping, stepDirection, within } from '$lib/kit/ui/keys';

export const pressesControl = (event: KeyboardEvent): boolean =>
  event.key === ' ' && within(event, 'button, [role=button], summary, input');

function directionOf(event: KeyboardEvent): number {
  if (!isPlainKey(event) || isTyping(event)) return stepDirection(event);
  if (event.key === ' ' && !pressesControl(event)) return event.shiftKey ? -1 : 1;
  // Some clickers send the up and down arrows.
  const upright: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };
  return upright[event.key] ?? stepDirection(event);
}

/** Moves by a step or, with Shift and an arrow, by a whole slide. No letter is a shortcut, since letters are guesses. */
export function moveByKey(lecture: Lecture, event: KeyboardEvent): void {
  const direction = directionOf(event);
  if (direction === 0) return;
  event.preventDefault();
  if (event.shiftKey && event.key !== ' ') lecture.skip(direction);
  else if (direction > 0) lecture.next();
  else lecture.back();
}
