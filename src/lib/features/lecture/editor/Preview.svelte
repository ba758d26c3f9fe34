<!-- @component The slide as the class will see it, with its steps, its notes and a reminder of the syntax. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { Blocks } from '$lib/features/document';
  import { pageScale } from '$lib/kit/ui/page-scale';
  import StillSlide from '../StillSlide.svelte';
  import type { LectureEditor } from './editor.svelte';
  import { mistakesOf } from './slide-mistakes';

  const { editor }: { editor: LectureEditor } = $props();

  const SLIDE_PIXELS = 1280;
  const SYNTAX = [
    ['**bold**  _italic_  $x^2$', 'Emphasis, and a formula in TeX'],
    ['::step', 'What follows appears at the next click'],
    ['::step clear', 'The same, in place of the text so far'],
    ['> Ask: Why?', 'A box. Also “Aside:” or “Lemma 1:”'],
    ['- [ ] wrong  - [x] right', 'A question’s options, one a line'],
    ['<!-- Go slowly. -->', 'A note that only you see'],
    ['<!-- minutes: 3 -->', 'How long the slide takes'],
    ['---', 'Begins another slide'],
  ];

  const { slide } = $derived(editor.lecture);
  const last = $derived(slide.texts.length - 1);
  const canGoOn = $derived(editor.step < last || slide.extend !== undefined);
  let width = $state(0);
</script>

<div class="stack pane">
  <section aria-label="The slide as the class will see it" bind:clientWidth={width}>
    <StillSlide
      {slide}
      blocks={slide.shown(slide.texts[editor.step])}
      scale={width / pageScale() / SLIDE_PIXELS}
    />
  </section>
  <div class="row">
    <button aria-label="Previous step" aria-disabled={editor.step === 0} onclick={() => editor.step--}>
      <ChevronLeft />
    </button>
    <button aria-label="Next step" aria-disabled={!canGoOn} onclick={() => canGoOn && editor.step++}>
      <ChevronRight />
    </button>
    <p role="status">Step {editor.step + 1}{slide.extend ? '' : ` of ${last + 1}`}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="stack fill help" aria-label="Mistakes, notes and syntax" tabindex="0">
    {#each mistakesOf(slide) as message (message)}<p class="fault">{message}</p>{/each}
    {#if slide.notes.length > 0}
      <details>
        <summary>Your notes</summary>
        <div class="stack"><Blocks blocks={slide.notes} /></div>
      </details>
    {/if}
    <dl>
      {#each SYNTAX as [written, meaning] (written)}
        <dt><code>{written}</code></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </section>
</div>

<style>
  .pane {
    gap: 0.4rem;
    min-height: 0;
  }
  .help {
    overflow: auto;
    font-size: 0.88rem;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 0.1rem 1rem;
  }
  code {
    font-size: 0.95em;
    white-space: pre-wrap;
  }
  dd {
    color: var(--muted);
  }
</style>
