/** A lecture's document as work: on the shelf, and in a link. */
import * as v from 'valibot';
import type { Section } from '$lib/core/document/document';
import { joinDocument, splitDocument, type DocumentParts } from '$lib/core/document/parts';
import { readSection, readSections } from '$lib/core/document/read';
import { textOf } from '$lib/core/document/values';
import { abridge, unabridge } from '$lib/core/lecture/abridged';
import { counted } from '$lib/core/prose';
import { requireFit } from '$lib/core/saved/file';
import { Attachments } from '$lib/kit/saving/attachments';
import { Piece } from '$lib/kit/saving/piece.svelte';
import { firstWords } from '$lib/kit/saving/text-work';
import OUR_LECTURE from './lecture.md?raw';

const OUR_PARTS = splitDocument(OUR_LECTURE);
const OURS_JOINED = joinDocument(OUR_PARTS);
let ourSections: Section[] | undefined;
const ours = () => (ourSections ??= readSections(OUR_PARTS));

/** The document's text. Our own slides, put together again, are exactly our lecture. */
export function sourceOf(parts: DocumentParts): string {
  const source = joinDocument(parts);
  return source === OURS_JOINED ? OUR_LECTURE : source;
}

/** Storage and files hold the whole text, and a link holds only what differs from ours. */
export const SavedSource = v.union([
  v.string(),
  v.object({
    frontMatter: v.string(),
    slides: v.array(v.union([v.string(), v.object({ ours: v.string() })])),
  }),
]);

export const wholeSource = (saved: v.InferOutput<typeof SavedSource>): string =>
  typeof saved === 'string' ? saved : sourceOf(unabridge(saved, ours()));

export const sourceForLink = ({ source, parts }: { source: string; parts: DocumentParts }): unknown =>
  source === OUR_LECTURE ? undefined : parts.pictures.size > 0 ? source : abridge(parts, ours());

function summary(text: string): string {
  const { sources } = splitDocument(text);
  const own = sources.filter((source) => !OUR_PARTS.sources.includes(source));
  const titles = own.slice(0, 4).map((source) => textOf(readSection(source).title) || 'Untitled');
  return [`${counted(sources.length, 'slide')}, ${own.length} yours`, ...titles].join('\n');
}

/** Pictures are attachments, so that an entry holds each once, however many earlier states it has. */
export function lecturePiece(lecture: { source: string; readonly parts: DocumentParts }) {
  const attachments = new Attachments();
  const form = {
    schema: v.object({ text: v.string(), pictures: v.record(v.string(), v.string()) }),
    save: () => ({
      text: sourceOf({ ...lecture.parts, pictures: new Map() }),
      pictures: Object.fromEntries(
        [...lecture.parts.pictures].map(([name, data]) => [name, attachments.keyOf(data)]),
      ),
    }),
    restore({ text, pictures }: { text: string; pictures: Record<string, string> }) {
      const entries = Object.entries(pictures).map(([name, key]) => {
        const data = attachments.get(key);
        requireFit(data !== undefined, 'one of its pictures');
        return [name, data] as const;
      });
      lecture.source = sourceOf({ ...splitDocument(text), pictures: new Map(entries) });
    },
  };
  return new Piece<ReturnType<typeof form.save>>(
    {
      noun: 'lecture',
      isExample: ({ text }) => text === OUR_LECTURE || !text.trim(),
      preview: ({ text }) => firstWords(summary(text)),
    },
    form,
    attachments,
  );
}
