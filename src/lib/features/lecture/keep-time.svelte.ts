import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import type { Lecture } from './lecture.svelte';

const MS_BETWEEN_CHECKS = 5000;

/** Runs the class's clock, and forgets a class that was left long ago. Call while a component is being made. */
export function keepTime(lecture: Lecture): void {
  const { clock } = lecture;
  /** Once the page is open its draft has been read, and what is dropped from it goes to My work. */
  const isOpen = () => autosave.current?.work === lecture.saved;
  const place = () => `${lecture.slide.id} ${lecture.slide.step}`;
  let placeBefore: string | undefined;
  let isForgotten = false;

  // An open tab keeps its slide, which may have been put up for the next class.
  function forgetIfOver() {
    if (!isOpen() || !clock.isOver() || isForgotten) return;
    lecture.forgetClass();
    // This is no move of the lecturer's, so it must not start the clock.
    [placeBefore, isForgotten] = [place(), true];
  }
  function noteActivity() {
    // A timer is late when the computer has slept.
    forgetIfOver();
    clock.noteActivity();
    isForgotten = false;
  }

  let isArriving = !untrack(isOpen);
  $effect(() => {
    if (!isOpen() || !isArriving) return;
    isArriving = false;
    untrack(() => clock.isOver() && lecture.startAfresh());
  });
  $effect(() => {
    const timer = setInterval(forgetIfOver, MS_BETWEEN_CHECKS);
    return () => clearInterval(timer);
  });
  for (const type of ['keydown', 'pointerdown'])
    $effect(() => on(window, type, noteActivity, { capture: true }));

  // The clock starts when the lecturer first moves anywhere past the first slide.
  $effect(() => {
    if (!isOpen()) return;
    const { number, startsAt } = lecture.slot;
    const hasMoved = placeBefore !== undefined && placeBefore !== place();
    placeBefore = place();
    if (hasMoved && number > 1 && clock.startedAt === undefined) clock.setTo(startsAt);
  });
}
