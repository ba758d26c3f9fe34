/** The slides' side of the speaker's window: it opens the window, reports to it, and does what it asks. */
import { on } from 'svelte/events';
import type { Lecture } from '../lecture.svelte';
import { closeDialogs } from '../lecture-keys';
import { projector } from '../projector.svelte';
import { isFromThisSite, post, type Request } from './messages';

let notesWindow = $state.raw<Window>();
let isServing = false;

/** Sends a key to the window on the projector, whichever page it shows. */
function press(key: KeyboardEventInit): void {
  // The speaker cannot see a dialog on the projector, so a key closes it and moves nothing behind it.
  if (!projector.isBlank && key.key !== 'F5' && closeDialogs()) return;
  // Escape would open the overview in front of the class.
  if (!projector.isBlank && key.key === 'Escape') return;
  document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }));
}

function report(lecture: Lecture): void {
  if (!notesWindow || notesWindow.closed) return;
  const { isBlank, refusedFullScreen } = projector;
  post(notesWindow, {
    state: lecture.saved.save(),
    startedAt: lecture.clock.startedAt,
    isBlank,
    refusedFullScreen,
  });
}

function obey(lecture: Lecture, request: Request): void {
  if (request.type === 'hello') {
    if (request.needsReport) report(lecture);
  } else if (request.type === 'press') press(request.key);
  else if (request.type === 'clock') lecture.clock.setTo(request.minutes);
  else if (request.type === 'go') {
    lecture.go(lecture.deck.find(({ id }) => id === request.slide) ?? lecture.slide);
  } else {
    const { route, ticks, typesGuesses = false } = request.choices;
    [lecture.plan.route, lecture.plan.ticks, lecture.typesGuesses] = [route, ticks, typesGuesses];
  }
}

/** Serves the notes from now on, on every page. They keep saying hello, so they are found again after a reload. */
export function serveNotes(lecture: Lecture): void {
  if (isServing) return;
  isServing = true;
  $effect.root(() => {
    $effect(() => report(lecture));
    on(window, 'message', (event) => {
      const source = event.source as Window | null;
      if (source?.opener !== window || !isFromThisSite(event) || typeof event.data !== 'string') return;
      notesWindow = source;
      obey(lecture, JSON.parse(event.data));
    });
  });
}

/** Opens the speaker's notes, or returns false if the browser blocks the window. */
export function openNotes(): boolean {
  if (notesWindow && !notesWindow.closed) return (notesWindow.focus(), true);
  // An embedded page leaves the saved work alone.
  const address = `${location.href.split(/[?#]/)[0]}?embed#/notes`;
  notesWindow = window.open(address, '', 'popup,width=900,height=680') ?? undefined;
  return notesWindow !== undefined;
}
