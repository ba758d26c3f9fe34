/** Saves a lecture as Beamer source. With pictures of the lecturer's own, it is a zip that holds them too. */
import { strToU8, zipSync } from 'fflate';
import { formatBeamer, type BeamerSlide } from '$lib/core/document/tex/beamer';
import type { Block } from '$lib/core/document/document';
import { download } from '$lib/kit/ui/download';
import type { Lecture } from '../lecture.svelte';
import { playedSlides } from './played-slides.svelte';
import { layoutsOf } from './slide-layout';

const JPEG_QUALITY = 0.92;

const picturesIn = (blocks: readonly Block[]): string[] =>
  blocks.flatMap((block) => {
    if (block.type === 'picture') return block.data;
    return picturesIn(block.type === 'box' ? block.blocks : block.type === 'list' ? block.items.flat() : []);
  });

/**
 * Each picture is drawn afresh, because pdflatex reads no GIF or WebP, and does not turn a photograph upright. It is
 * undefined if the browser cannot read it either.
 */
async function pictureFile(data: string): Promise<{ extension: string; bytes: Uint8Array } | undefined> {
  const image = Object.assign(new Image(), { src: data });
  try {
    await image.decode();
  } catch {
    return undefined;
  }
  const isJpeg = data.startsWith('data:image/jpeg');
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const blob = await canvas.convertToBlob({
    type: isJpeg ? 'image/jpeg' : 'image/png',
    quality: JPEG_QUALITY,
  });
  return { extension: isJpeg ? 'jpg' : 'png', bytes: new Uint8Array(await blob.arrayBuffer()) };
}

/** `onProgress` is told how many slides are done. */
export async function saveBeamer(lecture: Lecture, onProgress: (done: number) => void): Promise<void> {
  const slides: BeamerSlide[] = [];
  for await (const slide of playedSlides(lecture)) {
    const { id, heading, chapter, notes, section, settings } = slide;
    const { tag } = section.settings;
    slides.push({ id, heading, tag, chapter, notes, isTitle: settings.isTitle, steps: layoutsOf(slide) });
    onProgress(slides.length);
  }

  const blocks = lecture.chosen.flatMap(({ slide: { section } }) => [...section.blocks, ...section.notes]);
  const files = new Map<string, string>();
  const contents: Record<string, Uint8Array> = {};
  for (const data of new Set(picturesIn(blocks))) {
    const picture = await pictureFile(data);
    if (!picture) continue;
    const name = `picture-${files.size + 1}.${picture.extension}`;
    files.set(data, name);
    contents[name] = picture.bytes;
  }

  const tex = formatBeamer(slides, { files });
  if (files.size === 0) return download('lecture.tex', tex, 'application/x-tex');
  const zip = zipSync({ 'lecture.tex': strToU8(tex), ...contents });
  download('lecture.zip', new Uint8Array(zip), 'application/zip');
}
