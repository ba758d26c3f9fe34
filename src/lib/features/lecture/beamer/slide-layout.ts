/** Copies a slide as the page lays it out: its pictures as shapes, and its sentences as blocks. */
import { flushSync, mount, unmount } from 'svelte';
import type { Block } from '$lib/core/document/document';
import type { Cell, Column, Layout } from '$lib/core/document/tex/beamer';
import { textOf } from '$lib/core/document/values';
import type { Shape } from '$lib/core/figure/figure';
import { drawnFigure, isUnseen } from '$lib/kit/export/drawn-figure';
import type { DeckSlide } from '../slide.svelte';
import StillSlide from '../StillSlide.svelte';
import { blocksOf } from './narration';

/** The slide is drawn with this in place of its own text, to find where that goes among the figure's sentences. */
const PLACE = '\uE000';
const PLACEHOLDER: Block = { type: 'paragraph', inlines: [{ type: 'text', text: PLACE }] };

/** The widths of a lecturer's picture and of the text beside it. */
const WIDTHS = { picture: 690, text: 530 };

/** LaTeX's boxes have more padding than the page's. */
const BANNER_ROOM = 1.5;

/** A white box that covers more than this share of a picture is its background. */
const CARD_SHARE = 0.6;

const textCell = (name: string, blocks: readonly Block[], height = 1): Cell => ({ name, blocks, height });

/** A slide with no figure need not be drawn. Its first picture stands beside its text. */
function plainLayout(blocks: readonly Block[], isTitle: boolean): Layout {
  const picture = blocks.find(({ type }) => type === 'picture');
  const rest = blocks.filter((block) => block !== picture);
  const left = picture ? [{ width: WIDTHS.picture, cells: [textCell('picture', [picture])] }] : [];
  const hasText = !picture || rest.length > 0 || isTitle;
  return {
    columns: [...left, ...(hasText ? [{ width: WIDTHS.text, cells: [textCell('text', rest)] }] : [])],
  };
}

/** A part of the slide: a picture, a text, or a picture with a text under it. */
function cellsOf(part: HTMLElement, text: HTMLElement | null, own: readonly Block[]): Cell[] {
  const name = part.classList[0];
  const { top, bottom, width } = part.getBoundingClientRect();
  const divide = text?.getBoundingClientRect().top ?? bottom;
  const blocks = (text ? blocksOf(text) : []).flatMap((block) =>
    block.type === 'paragraph' && textOf(block.inlines) === PLACE ? own : block,
  );
  if (text) text.style.visibility = 'hidden';
  // Without the white card that it stands on, a picture can grow to fill its room.
  const isCard = (shape: Shape) =>
    shape.kind === 'box' &&
    shape.fill === 'card' &&
    shape.width * shape.height > CARD_SHARE * width * (divide - top);
  const figure = drawnFigure(part, true).filter((shape) => !isCard(shape));
  return [
    ...(figure.length > 0 ? [{ name, figure, height: divide - top }] : []),
    ...(text ? [textCell(`${name}-text`, blocks, bottom - divide)] : []),
  ];
}

function layoutOf(page: Element, own: readonly Block[]): Layout {
  // A title slide's heading stands among its text, but is written from the document.
  page.querySelector('h1')?.remove();
  const columns = new Map<number, Column>();
  for (const part of page.querySelectorAll<HTMLElement>('.slide > :is(.picture, .words, .side)')) {
    const text = part.querySelector<HTMLElement>(':scope > :is(.text, p:last-child:not(:first-child))');
    const { left, width } = part.getBoundingClientRect();
    const above = columns.get(left)?.cells ?? [];
    const cells = [...above, ...cellsOf(part, text && !isUnseen(text) ? text : null, own)];
    if (cells.length > 0) columns.set(left, { width, cells });
  }
  const banner = page.querySelector<HTMLElement>('.statement:not(.slide *)');
  return {
    banner: banner ? textCell('banner', blocksOf(banner), banner.offsetHeight * BANNER_ROOM) : undefined,
    columns: [...columns.values()],
  };
}

/** The slide at each of its steps. It is left at the last. */
export function layoutsOf(slide: DeckSlide): Layout[] {
  const { texts } = slide;
  if (!slide.figure) return texts.map((text) => plainLayout(slide.shown(text), slide.settings.isTitle));
  // The page is out of sight but not hidden, since what is hidden is not copied.
  const target = document.body.appendChild(document.createElement('div'));
  target.style.cssText = 'position: fixed; top: 0; right: 200vw';
  try {
    return texts.map((text, step) => {
      slide.step = step;
      const still = mount(StillSlide, { target, props: { slide, scale: 1, blocks: [PLACEHOLDER] } });
      flushSync();
      const layout = layoutOf(target, slide.shown(text));
      void unmount(still);
      return layout;
    });
  } finally {
    target.remove();
  }
}
