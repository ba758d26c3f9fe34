import { flushSync, mount, unmount } from 'svelte';
import type { Slot } from '$lib/kit/slides/deck';
import type { SlideEntry } from '$lib/kit/slides/entry';
import StillSlide from '$lib/kit/slides/StillSlide.svelte';

export type PrintFormat = 'slides' | 'handout' | 'handoutWithNotes';

export interface PrintedPage extends Slot {
  readonly picture: Node;
  readonly isLastOfSlide: boolean;
}

const HANDOUT_SCALE = 0.54;

export function stepsToPrint(slide: SlideEntry, format: PrintFormat): number[] {
  const { printedSteps = [Infinity], handoutSteps = printedSteps.slice(-1), timeline } = slide;
  const steps = format === 'slides' ? printedSteps : handoutSteps;
  return [...new Set(steps.map((step) => Math.min(step, timeline.last)))];
}

/**
 * A slide can be at only one step at a time, so each step is drawn in `bench` and copied. Its step is then
 * restored.
 */
export function printedPages(slots: readonly Slot[], format: PrintFormat, bench: Element): PrintedPage[] {
  const scale = format === 'slides' ? 1 : HANDOUT_SCALE;
  return slots.flatMap((slot) => {
    const { slide } = slot;
    const before = slide.timeline.step;
    const pages = stepsToPrint(slide, format).map((step, i, steps) => {
      const isLastOfSlide = i === steps.length - 1;
      slide.timeline.step = step;
      const target = bench.appendChild(document.createElement('div'));
      const still = mount(StillSlide, { target, props: { slide, scale, isRevealed: isLastOfSlide } });
      flushSync();
      const picture = target.cloneNode(true);
      void unmount(still);
      target.remove();
      return { ...slot, picture, isLastOfSlide };
    });
    slide.timeline.step = before;
    return pages;
  });
}
