import { mount, unmount } from 'svelte';
import { on } from 'svelte/events';
import type { Lecture } from '$lib/state/lecture/lecture.svelte';
import { moveByKey } from './lecture-keys';
import Notes from './Notes.svelte';

let notesWindow: Window | null = null;

/**
 * Opens the speaker's notes, or returns false if the browser blocks the window. This page draws them, so the two
 * windows share one state and need no channel, which a page at file:// would not have.
 */
export function openNotes(lecture: Lecture): boolean {
  if (notesWindow && !notesWindow.closed) return (notesWindow.focus(), true);
  const popup = (notesWindow = window.open('', '', 'popup,width=900,height=680'));
  if (!popup) return false;

  const { head, body, documentElement } = popup.document;
  popup.document.title = 'Speaker notes';
  documentElement.lang = document.documentElement.lang;
  for (const sheet of document.querySelectorAll('style, link[rel=stylesheet]')) {
    const copy = head.appendChild(sheet.cloneNode(true));
    if (sheet instanceof HTMLLinkElement) Object.assign(copy, { href: sheet.href });
  }
  const notes = mount(Notes, { target: body, props: { lecture } });
  on(popup, 'keydown', (event) => moveByKey(lecture, event as KeyboardEvent));
  on(popup, 'pagehide', () => void unmount(notes));
  on(window, 'pagehide', () => popup.close());
  return true;
}
