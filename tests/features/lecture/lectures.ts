import { flushSync, mount, unmount } from 'svelte';
import { afterEach, vi } from 'vitest';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import StillSlide from '$lib/features/lecture/StillSlide.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { mounted } from '../../kit/effects.svelte';
import { until } from '../../kit/until';

export const solved = (lecture) => until(() => (flushSync(), !lecture.isSolving));

export function opened(state) {
  const { made: lecture } = mounted(() => new Lecture());
  if (state) restoreWhole(lecture.saved, state);
  return lecture;
}

export const written = (source) => mounted(() => new Lecture(source)).made;

export async function connected(lecture) {
  mounted(() => lecture.connect());
  await solved(lecture);
  return lecture;
}

export const slideOf = ({ deck }, id) => deck.find((slide) => slide.id === id);
export const goTo = (lecture, id) => lecture.go(slideOf(lecture, id));
export const place = ({ slide }) => [slide.id, slide.step];

afterEach(() => void vi.unstubAllGlobals());

/** Draws a slide. `read` returns it as it then stands. */
export function drawing(slide, blocks) {
  const nothing = () => {};
  vi.stubGlobal('ResizeObserver', function () {
    return { observe: nothing, unobserve: nothing, disconnect: nothing };
  });
  document.fonts ??= { load: () => new Promise(nothing) };
  Element.prototype.scrollTo ??= nothing;
  Element.prototype.getAnimations ??= () => [];
  Element.prototype.animate ??= () => ({ cancel: nothing });
  const target = document.createElement('div');
  const still = mount(StillSlide, { target, props: { slide, blocks, scale: 1 } });
  const read = () => (flushSync(), target);
  return { read, close: () => void unmount(still) };
}

export function drawn(slide, blocks) {
  const { read, close } = drawing(slide, blocks);
  const copy = read().cloneNode(true);
  close();
  return copy;
}

/** In these texts, each formula is its TeX without spaces. */
export const textsOf = (element, selector) =>
  [...element.querySelectorAll(selector)].map((part) => wordsIn(part).replace(/\s+/g, ' ').trim());

function wordsIn(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? node.data : '';
  if (node.className === 'katex') return node.querySelector('annotation').textContent.replace(/[\s{}]/g, '');
  return [...node.childNodes].map(wordsIn).join('');
}
