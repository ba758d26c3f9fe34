<!-- @component What a lecturer's keys and clicker do, and the blank screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { isPlainKey, isTyping } from '$lib/kit/ui/keys';
  import { keepTime } from './keep-time.svelte';
  import type { Lecture } from './lecture.svelte';
  import { blanksScreen, dropFocus, leaveDialog, moveByKey } from './lecture-keys';
  import { serveNotes } from './notes/notes-window.svelte';
  import { projector } from './projector.svelte';

  const { lecture, onoverview }: { lecture: Lecture; onoverview: () => void } = $props();

  keepTime(untrack(() => lecture));
  serveNotes(untrack(() => lecture));
  $effect(() => () => (projector.isBlank = false));
  // A dialog stops keys at the document, so that is where a clicker's are heard.
  $effect(() => on(document, 'keydown', leaveDialog));

  /** This comes before every other listener, so that the key makes no guess and no step. */
  function onkeydowncapture(event: KeyboardEvent) {
    const isAnyKey = isPlainKey(event) && !/^(Shift|Control|Alt|Meta)$/.test(event.key);
    if (projector.isBlank ? !isAnyKey : !blanksScreen(lecture, event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) projector.isBlank = !projector.isBlank;
  }

  function onkeydown(event: KeyboardEvent) {
    moveByKey(lecture, event);
    const actions: Record<string, (() => void) | undefined> = {
      Home: () => lecture.startAfresh(),
      End: () => lecture.go(lecture.running[lecture.running.length - 1].slide),
      Escape: onoverview,
      // A clicker's start button sends F5.
      F5: () => void projector.toggleFullScreen(),
    };
    const action = actions[event.key];
    if (!action || !isPlainKey(event) || isTyping(event) || document.querySelector(':popover-open')) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window
  {onkeydown}
  {onkeydowncapture}
  onclickcapture={dropFocus}
  onpointermove={() => projector.point()}
/>

<!-- It is a dialog so that it covers any other. -->
{#if projector.isBlank}
  <dialog
    aria-label="The screen is blank. Any key brings the slide back."
    onclick={() => (projector.isBlank = false)}
    onclose={() => (projector.isBlank = false)}
    {@attach (dialog) => (dialog.showModal(), () => dialog.close())}
  ></dialog>
{/if}

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border: none;
    outline: none;
    background: #000;
    cursor: none;
  }
</style>
