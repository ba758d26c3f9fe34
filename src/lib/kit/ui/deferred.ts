/**
 * Draws a long page a part at a time, so that it can be read and used at once. Whatever is in the window is drawn
 * before it is seen. The rest follows, nearest first, with a frame between one part and the next.
 */
import { least } from 'd3-array';
import { flushSync } from 'svelte';

interface Part {
  /** Holds the part's place until it is drawn. */
  readonly gap: Element;
  readonly draw: () => void;
}

const waiting = new Set<Part>();
let isScheduled = false;

/** In pixels, from the window. */
function distanceOf({ gap }: Part): number {
  const { top, bottom } = gap.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function drawPart(part: Part): void {
  const page = document.documentElement;
  const isAbove = part.gap.getBoundingClientRect().top < 0;
  const fromEnd = page.scrollHeight - scrollY;
  waiting.delete(part);
  flushSync(part.draw);
  // A part is seldom as tall as its gap, and Safari would let that move the text below it.
  const drift = isAbove ? page.scrollHeight - scrollY - fromEnd : 0;
  if (Math.abs(drift) > 1) scrollBy(0, drift);
}

export function drawWhatIsInView(): void {
  // Drawing one part can bring an earlier one into view.
  const inView = () => [...waiting].find((part) => distanceOf(part) === 0);
  for (let part = inView(); part; part = inView()) drawPart(part);
}

export function drawWithin(element: Element): void {
  // A part may hold further parts. They join the set, so this loop reaches them too.
  for (const part of waiting) if (element.contains(part.gap)) drawPart(part);
}

function drawNearest(): void {
  isScheduled = false;
  const nearest = least(waiting, distanceOf);
  if (!nearest) return;
  drawPart(nearest);
  schedule();
}

function schedule(): void {
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    setTimeout(drawNearest);
    drawWhatIsInView();
  });
}

/** Returns the way to withdraw the part. */
export function defer(part: Part): () => void {
  waiting.add(part);
  addEventListener('scroll', drawWhatIsInView);
  schedule();
  return () => {
    waiting.delete(part);
    if (waiting.size === 0) removeEventListener('scroll', drawWhatIsInView);
  };
}
