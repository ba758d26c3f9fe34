import { on } from 'svelte/events';
import { afterNavigate } from '$app/navigation';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import type { Lecture } from './lecture.svelte';

const MS_BETWEEN_CHECKS = 5000;

/** Runs the class's clock, and forgets a class that was left long ago. Call after the page's state has been made. */
export function keepTime(lecture: Lecture): void {
  const { clock } = lecture;
  const place = () => `${lecture.slide.id} ${lecture.slide.step}`;
  let placeBefore: string | undefined;

  // An open tab keeps its slide, which may have been put up for the next class.
  function forgetIfOver() {
    if (!clock.isOver()) return;
    lecture.forgetClass();
    // This is no move of the lecturer's, so it must not start the clock.
    placeBefore = place();
  }
  function noteActivity() {
    // A timer is late when the computer has slept.
    forgetIfOver();
    clock.noteActivity();
  }

  // By now the page's history is being kept, so the moves go to My work.
  afterNavigate(() => void (clock.isOver() && lecture.startAfresh()));
  $effect(() => {
    const timer = setInterval(forgetIfOver, MS_BETWEEN_CHECKS);
    return () => clearInterval(timer);
  });
  for (const type of ['keydown', 'pointerdown'])
    $effect(() => on(window, type, noteActivity, { capture: true }));

  // The clock starts when the lecturer first moves anywhere past the first slide.
  $effect(() => {
    if (autosave.current?.work !== lecture.saved) return;
    const { number, startsAt } = lecture.slot;
    const hasMoved = placeBefore !== undefined && placeBefore !== place();
    placeBefore = place();
    if (hasMoved && number > 1 && clock.startedAt === undefined) clock.setTo(startsAt);
  });
}
