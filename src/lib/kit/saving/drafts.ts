/** Where each page was left. A draft is a convenience: the work in it is on the shelf as well. */
import * as v from 'valibot';
import { FORMAT_VERSION } from '$lib/core/saved/file';
import { storage } from './storage.svelte';

const Draft = v.object({
  /** The page validates this, as it does the state in a link. */
  state: v.unknown(),
  /** The link that the address showed when this was stored. */
  link: v.optional(v.string()),
  /** The one that it showed before that. */
  linkBefore: v.optional(v.string()),
});
export type Draft = v.InferOutput<typeof Draft>;

/** Each format has keys of its own, so an older copy of the site on the same host never meets a newer draft. */
const keyOf = (name: string) => `evil-hangman-lab/draft-${FORMAT_VERSION}/${name}`;

const JsonText = v.pipe(v.string(), v.parseJson());

/** The page as it was last changed, in any tab. A damaged draft has a null state, which every page refuses. */
export function readSharedDraft(name: string): Draft | undefined {
  const record = storage.get(keyOf(name));
  return record === undefined ? undefined : { state: v.parse(v.fallback(JsonText, null), record) };
}

export const writeSharedDraft = (name: string, json: string): void => storage.set(keyOf(name), json);

/** The page as this tab had it before a reload. */
export function readTabDraft(name: string): Draft | undefined {
  if (!storage.isOpen) return undefined;
  try {
    return v.parse(v.pipe(JsonText, Draft), sessionStorage.getItem(keyOf(name)));
  } catch {
    // There is none, it is damaged, or the browser refuses to give it.
    return undefined;
  }
}

export const readDraft = (name: string): Draft | undefined => readTabDraft(name) ?? readSharedDraft(name);

export function writeTabDraft(name: string, draft: Draft): void {
  if (!storage.isOpen) return;
  try {
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), JSON.stringify(draft));
  } catch {
    // It is too large or refused, and a reload falls back on the shared draft.
  }
}
