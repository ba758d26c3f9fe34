/**
 * The speaker's window. It is an empty page that this page draws in, so the two share one state and need no
 * channel, which a page at file:// would not have. After a reload of either, it is drawn again.
 */
import { mount, unmount } from 'svelte';
import { on } from 'svelte/events';
import { isPlainKey } from '$lib/kit/ui/keys';
import type { Lecture } from './lecture.svelte';
import { closeDialogs, dropFocus, leaveDialog, pressesControl } from './lecture-keys';
import Notes from './Notes.svelte';
import { projector } from './projector.svelte';

const MS_BETWEEN_CHECKS = 300;

/**
 * The notes' own script, which outlasts a reload of the slides and tells them that the window is there. It also
 * hands over a press of F5 with its right to fill the screen, which only a script of that window can do.
 */
const OWN_SCRIPT = `
  clearInterval(window.timer);
  window.timer = setInterval(
    () => (opener && !opener.closed ? opener.postMessage('notes', '*') : close()),
    ${MS_BETWEEN_CHECKS},
  );
  onkeydown = (event) => {
    if (event.key !== 'F5' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    try {
      opener.postMessage('F5', { delegate: 'fullscreen' });
    } catch {
      opener.postMessage('F5', '*');
    }
  };
`;

let notesWindow: Window | undefined;

/** Sends a key to the window on the projector, whichever page it shows. Returns whether that page used the key. */
function press(event: KeyboardEventInit): boolean {
  // The speaker cannot see a dialog on the projector, so a key closes it and moves nothing behind it.
  const leaves = !projector.isBlank && /^(Escape|Page.*|Arrow.*|Home|End|.)$/.test(event.key ?? '');
  if (leaves && closeDialogs(document)) return true;
  return !window.dispatchEvent(new KeyboardEvent('keydown', { ...event, cancelable: true }));
}

function passOn(event: KeyboardEvent, showOverview: () => void) {
  const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
  if (event.defaultPrevented || key === 'F5' || pressesControl(event)) return;
  if (key === 'Escape' && isPlainKey(event) && !document.querySelector('dialog[open]')) showOverview();
  else if (!press({ key, shiftKey, ctrlKey, metaKey, altKey, repeat })) return;
  event.preventDefault();
}

/** Returns the way to stop. */
function draw(popup: Window, lecture: Lecture): () => void {
  const page = popup.document;
  page.head.replaceChildren();
  page.body.replaceChildren();
  page.title = 'Speaker notes';
  page.documentElement.lang = document.documentElement.lang;
  for (const sheet of document.querySelectorAll('style, link[rel=stylesheet]')) {
    const copy = page.head.appendChild(sheet.cloneNode(true));
    if (sheet instanceof HTMLLinkElement) Object.assign(copy, { href: sheet.href });
  }
  page.head.append(Object.assign(page.createElement('script'), { text: OWN_SCRIPT }));

  const notes = mount(Notes, { target: page.body, props: { lecture, press } });
  const stops = [
    on(page, 'keydown', (event) => leaveDialog(page, event)),
    on(popup, 'keydown', (event) => passOn(event, notes.showOverview)),
    on(popup, 'click', dropFocus, { capture: true }),
  ];
  return () => {
    for (const stop of stops) stop();
    void unmount(notes);
    page.body.textContent = 'The notes will return when the lecture is open again.';
  };
}

/** Undefined if the browser denies it, as it does to a page at file:// that has been reloaded. */
function pageOf(popup: Window): Document | undefined {
  try {
    return popup.document;
  } catch {
    return undefined;
  }
}

/** Keeps the notes drawn in a window until that is closed. */
function attend(popup: Window, lecture: Lecture): void {
  if (popup === notesWindow) return;
  notesWindow = popup;
  let drawn: { page: Document; stop: () => void } | undefined;
  let isReplacing = false;

  function release() {
    const stop = drawn?.stop;
    drawn = undefined;
    stop?.();
  }
  function check() {
    const page = popup.closed ? undefined : pageOf(popup);
    if (page && page === drawn?.page) return;
    release();
    if (popup.closed) return (clearInterval(timer), stopListening());
    if (page?.body) {
      const stops = [draw(popup, lecture), on(popup, 'pagehide', release)];
      drawn = { page, stop: () => stops.forEach((stop) => stop()) };
    }
    // A new empty page belongs to whoever asked for it.
    if (!page && !isReplacing) popup.location.replace('about:blank');
    isReplacing = !page;
  }
  const timer = setInterval(check, MS_BETWEEN_CHECKS);
  const stopListening = on(window, 'pagehide', release);
  check();
}

/** Opens the speaker's notes, or returns false if the browser blocks the window. */
export function openNotes(lecture: Lecture): boolean {
  const popup = window.open('', 'speaker-notes', 'popup,width=900,height=680');
  if (!popup) return false;
  attend(popup, lecture);
  popup.focus();
  return true;
}

/** Hears the notes' own script, and so finds a window that was opened before a reload. Returns the way to stop. */
export const listenToNotes = (lecture: Lecture): (() => void) =>
  on(window, 'message', ({ data, source }) => {
    const popup = source as Window | null;
    if (popup?.opener !== window) return;
    if (data === 'notes') attend(popup, lecture);
    else if (data === 'F5') press({ key: 'F5' });
  });
