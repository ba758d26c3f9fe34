import type { Attachment } from 'svelte/attachments';

/** More rows than this would cover the list. */
const MOST_PINNED = 8;

/**
 * Scrolls a list, and never the page, to some of its rows. Rows that lie far apart can stick to the list's
 * edge: each gets `data-pinned`, and the number of pinned rows `--above` and `--below` it.
 */
export function keepInView(indices: readonly number[]): Attachment<HTMLElement> {
  return (list) => {
    const rows = indices.toSorted((a, b) => a - b).flatMap((i) => (list.children[i] as HTMLElement) ?? []);
    if (rows.length === 0) return;
    const { top, bottom, height } = list.getBoundingClientRect();
    const boxes = rows.map((row) => row.getBoundingClientRect());
    // Does not scroll a list that the pointer is over, or one that already shows one of the rows.
    if (!list.matches(':hover') && !boxes.some((box) => box.top >= top && box.bottom <= bottom))
      list.scrollTop += boxes[0].top - top - height / 3;
    if (rows.length > MOST_PINNED) return;
    rows.forEach((row, i) => {
      row.dataset.pinned = '';
      row.style.setProperty('--above', `${i}`);
      row.style.setProperty('--below', `${rows.length - 1 - i}`);
    });
    return () => rows.forEach((row) => delete row.dataset.pinned);
  };
}
