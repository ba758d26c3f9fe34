import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { beat } from './motion';

/**
 * Scrolls an element into view when `isDue` becomes true. It leaves the page alone if the reader has scrolled away
 * from the `frame` that holds the element.
 */
export function revealWhen(isDue: () => boolean, frame: string): Attachment<HTMLElement> {
  return (element) => {
    let wasDue = untrack(isDue);
    $effect(() => {
      const isNew = isDue() && !wasDue;
      wasDue = isDue();
      if (!isNew) return;
      const request = requestAnimationFrame(() => {
        const { top, bottom } = (element.closest(frame) ?? element).getBoundingClientRect();
        if (bottom > 0 && top < innerHeight)
          element.scrollIntoView({ block: 'nearest', behavior: beat() ? 'smooth' : 'auto' });
      });
      return () => cancelAnimationFrame(request);
    });
  };
}
