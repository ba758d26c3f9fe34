/** Work that is plain text. */
import * as v from 'valibot';
import type { Preview } from '$lib/core/saved/entry';
import { Piece } from './piece.svelte';

const CHARACTERS_PREVIEWED = 90;

/** The cut may fall inside an emoji, and leave half of it. */
const opening = (text: string) => text.slice(0, CHARACTERS_PREVIEWED).replace(/\p{Cs}$/u, '');

export const firstWords = (text: string): Preview => ({
  text: text.length > CHARACTERS_PREVIEWED ? `${opening(text)}…` : text,
});

/** `noun` is its kind, such as "class list". */
export const textPiece = (
  noun: string,
  get: () => string,
  set: (text: string) => void,
  examples: readonly string[] = [],
): Piece<string> =>
  new Piece(
    { noun, isExample: (text) => !text.trim() || examples.includes(text), preview: firstWords },
    { schema: v.string(), save: get, restore: set },
  );
