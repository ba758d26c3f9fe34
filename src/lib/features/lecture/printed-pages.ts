import { flushSync, mount, unmount } from 'svelte';
import type { Slot } from './deck';
import { printedSteps, type PrintFormat } from './printed-steps';
import StillSlide from './StillSlide.svelte';

export interface PrintedPage extends Slot {
  readonly picture: Node;
  readonly isLastOfSlide: boolean;
}

const HANDOUT_SCALE = 0.54;

/**
 * A slide can be at only one step at a time, so each step is drawn in `bench` and copied. Its step is then
 * restored.
 */
export function printedPages(slots: readonly Slot[], format: PrintFormat, bench: Element): PrintedPage[] {
  const scale = format === 'slides' ? 1 : HANDOUT_SCALE;
  return slots.flatMap((slot) => {
    const { slide } = slot;
    const before = slide.step;
    const pages = printedSteps(slide, format).map(({ step, blocks }, i, steps) => {
      const isLastOfSlide = i === steps.length - 1;
      slide.step = step;
      const target = bench.appendChild(document.createElement('div'));
      const still = mount(StillSlide, { target, props: { slide, scale, blocks } });
      flushSync();
      const picture = target.cloneNode(true);
      void unmount(still);
      target.remove();
      return { ...slot, picture, isLastOfSlide };
    });
    slide.step = before;
    return pages;
  });
}
