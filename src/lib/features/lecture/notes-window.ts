import { mount, unmount } from 'svelte';
import { on } from 'svelte/events';
import type { Lecture } from './lecture.svelte';
import { pressesControl } from './lecture-keys';
import Notes from './Notes.svelte';

let notesWindow: Window | null = null;

/** Sends a key to the window on the projector, whichever page it shows. Returns whether that page used the key. */
function press(event: KeyboardEventInit): boolean {
  // The speaker cannot see a dialog on the projector, so a key closes it and moves nothing behind it.
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog && /^(Escape|Page.*|Arrow.*|Home|End|.)$/.test(event.key ?? '')) return (dialog.close(), true);
  // Escape would open the overview in front of the class.
  return event.key !== 'Escape' && !window.dispatchEvent(new KeyboardEvent('keydown', event));
}

function passOn(event: KeyboardEvent) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (pressesControl(event)) return;
  // F5 from a clicker would reload the notes. It cannot start full screen either, which needs a key in the main window.
  if (key === 'F5' || press({ key, shiftKey, ctrlKey, metaKey, altKey, cancelable: true }))
    event.preventDefault();
}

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
  const notes = mount(Notes, { target: body, props: { lecture, press } });
  on(popup, 'keydown', (event) => passOn(event as KeyboardEvent));
  on(popup, 'pagehide', () => {
    void unmount(notes);
    // Reloading would leave the notes window blank, so it is closed instead.
    notesWindow = null;
    popup.close();
  });
  on(window, 'pagehide', () => popup.close());
  return true;
}
