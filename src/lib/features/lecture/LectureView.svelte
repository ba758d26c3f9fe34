<!-- @component The slide on show, over the lecturer's controls. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Compass from '@lucide/svelte/icons/compass';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Maximize from '@lucide/svelte/icons/maximize';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import Pencil from '@lucide/svelte/icons/pencil';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { lectureBookmark } from '$lib/features/site';
  import type { Lecture } from './lecture.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import { openNotes } from './notes/notes-window.svelte';
  import Overview from './Overview.svelte';
  import Presenter from './Presenter.svelte';
  import Progress from './Progress.svelte';
  import { projector } from './projector.svelte';
  import SetUp from './SetUp.svelte';
  import SlideFrame from './SlideFrame.svelte';

  const { lecture, onedit }: { lecture: Lecture; onedit?: () => void } = $props();

  $effect(() => lecture.connect());
  $effect(() => void (lectureBookmark.slide = undefined));

  const slide = $derived(lecture.slide);
  const open = $state({ overview: false, setUp: false, blocked: false });

  function explore() {
    if (!slide.figure) return;
    lectureBookmark.slide = lecture.slot.number;
    autosave.open(...slide.figure.explore(slide.figure.timeline.step));
  }
</script>

<Presenter {lecture} onoverview={() => (open.overview = true)} />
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
  <div class={['row controls', { receded: !projector.isPointedAt }]} role="group" aria-label="Lecture">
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
      <button onclick={onedit}><Pencil /> Edit</button>
      <button onclick={() => (open.setUp = true)}><SlidersHorizontal /> Set up</button>
      <button disabled={!slide.figure} onclick={explore}><Compass /> Explore this</button>
      <button onclick={() => (open.blocked = !openNotes())}><NotebookText /> Notes</button>
      <button aria-label="Full screen" title="Full screen" onclick={() => projector.toggleFullScreen()}>
        <Maximize />
      </button>
    </div>
  </div>
</div>

<Overview {lecture} bind:open={open.overview} />
<SetUp {lecture} bind:open={open.setUp} />
<Dialog title="The notes need a second window" bind:open={open.blocked} --dialog-width="30rem">
  <p>The browser blocked it. Allow pop-ups for this page, and press Notes again.</p>
</Dialog>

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
  /* In full screen the class sees only the progress, until the lecturer reaches for the mouse. */
  @media (hover: hover) {
    :global(html:fullscreen) .receded button:not(:focus-visible) {
      opacity: 0;
      transition: opacity var(--beat);
    }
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
