<!-- @component The slide on show, over the lecturer's controls. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Compass from '@lucide/svelte/icons/compass';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Maximize from '@lucide/svelte/icons/maximize';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import Printer from '@lucide/svelte/icons/printer';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { lectureBookmark } from '$lib/features/site';
  import type { Lecture } from './lecture.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import { isPlainKey, isTyping } from '$lib/kit/ui/keys';
  import GraphSwap from './GraphSwap.svelte';
  import { moveByKey } from './lecture-keys';
  import { openNotes } from './notes-window';
  import Overview from './Overview.svelte';
  import Printout from './Printout.svelte';
  import Progress from './Progress.svelte';
  import SlideFrame from './SlideFrame.svelte';
  import Welcome from './Welcome.svelte';

  const { lecture }: { lecture: Lecture } = $props();

  $effect(() => lecture.connect());
  $effect(() => void (lectureBookmark.slide = undefined));

  const slide = $derived(lecture.slide);
  const open = $state({ overview: false, graph: false, print: false, blocked: false });

  function explore() {
    if (!slide.figure) return;
    lectureBookmark.slide = lecture.slot.number;
    autosave.open(...slide.figure.explore(slide.figure.timeline.step));
  }

  // The whole document goes full screen, so that it stays so when the lecturer opens another page.
  const toggleFullScreen = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());

  function onkeydown(event: KeyboardEvent) {
    // A clicker can open the overview with Escape but cannot choose a slide in it, so its other keys close it.
    if (open.overview && event.key.startsWith('Page')) open.overview = false;
    moveByKey(lecture, event);
    const actions: Record<string, (() => void) | undefined> = {
      Home: () => lecture.go(lecture.running[0].slide),
      End: () => lecture.go(lecture.running[lecture.running.length - 1].slide),
      Escape: () => (open.overview = true),
      // A clicker's start button sends F5.
      F5: toggleFullScreen,
    };
    const action = actions[event.key];
    if (!action || !isPlainKey(event) || isTyping(event) || document.querySelector(':popover-open')) return;
    event.preventDefault();
    action();
  }

  /** A clicked button gives up the focus, so that Space moves on and does not press it again. */
  function onclickcapture({ detail, target }: MouseEvent) {
    if (detail > 0 && target instanceof Element && !target.closest('dialog'))
      target.closest<HTMLElement>('button, [role=button]')?.blur();
  }
</script>

<svelte:window {onkeydown} {onclickcapture} />
<svelte:head>
  <title>{slide.title} · Evil Hangman Lab</title>
  <!-- This rule is in the head because a component's own styles stay loaded, and would affect other pages. -->
  <style>
    html:fullscreen .site > header {
      display: none;
    }
    /* An older projector shows the same slides, smaller. */
    @media screen and (60rem <= width < 80rem) {
      html:root {
        font-size: 1.25vw;
      }
    }
  </style>
</svelte:head>

<div class="lecture" aria-busy={lecture.isSolving}>
  <SlideFrame {slide} />
  {#if lecture.slot.number === 1}<Welcome {lecture} />{/if}
  <div class="row controls" role="group" aria-label="Lecture">
    <button
      aria-label="Back"
      aria-disabled={lecture.slot.number === 1 && lecture.timeline.step === 0}
      onclick={() => lecture.back()}
    >
      <ChevronLeft />
    </button>
    <button class="primary" aria-disabled={lecture.isAtEnd} onclick={() => lecture.next()}>
      Next <ChevronRight />
    </button>
    <Progress {lecture} />
    <div class="row tools">
      <button onclick={() => (open.overview = true)}><LayoutGrid /> Slides</button>
      <button onclick={() => (open.graph = true)}><Waypoints /> Graph</button>
      <button disabled={!slide.figure} onclick={explore}><Compass /> Explore this</button>
      <button onclick={() => (open.blocked = !openNotes(lecture))}><NotebookText /> Notes</button>
      <button onclick={() => (open.print = true)}><Printer /> Print</button>
      <button aria-label="Full screen" title="Full screen" onclick={toggleFullScreen}><Maximize /></button>
    </div>
  </div>
</div>

<Overview {lecture} bind:open={open.overview} />
<Dialog title="The lecture’s graph" bind:open={open.graph} --dialog-width="36rem">
  <GraphSwap slides={lecture.graph} ondone={() => (open.graph = false)} />
</Dialog>
<Dialog title="The notes need a second window" bind:open={open.blocked} --dialog-width="30rem">
  <p>The browser blocked it. Allow pop-ups for this page, and press Notes again.</p>
</Dialog>
<Printout {lecture} bind:open={open.print} />

<style>
  .lecture {
    --table-height: (100dvh - 13.5rem);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.2rem 0.4rem 0;
  }
  .controls {
    margin-top: 0.7rem;
  }
  .tools {
    gap: 0;
  }
  .tools button {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .tools button:hover {
    background: var(--shade);
  }

  @media (width < 60rem) {
    .lecture {
      --title-size: 1.6rem;
      padding-inline: 0;
    }
    .controls {
      order: -1;
      margin: 0 0 0.5rem;
    }
    .tools {
      flex: 1 0 100%;
      justify-content: space-between;
    }
    .tools button {
      padding-inline: 0.4rem;
    }
    .tools button:not([title]) :global(svg) {
      display: none;
    }
  }
  @media print {
    .lecture {
      display: none;
    }
  }
</style>
