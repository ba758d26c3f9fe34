<!-- @component The ways to print the lecture, and the pages themselves, which exist only while the browser prints. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { Blocks } from '$lib/features/document';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import SaveBeamer from './beamer/SaveBeamer.svelte';
  import type { Lecture } from './lecture.svelte';
  import { printedPages, type PrintedPage } from './printed-pages';
  import type { PrintFormat } from './printed-steps';
  import WholeProof from './WholeProof.svelte';

  let { lecture, open = $bindable() }: { lecture: Lecture; open: boolean } = $props();

  const FORMATS = [
    ['slides', 'Slides', 'Full-size 16:9 pages, with a page for each line of a proof.'],
    ['handout', 'Handout', 'Two slides to a page, with the whole proofs. The questions have no answers.'],
    [
      'handoutWithNotes',
      'Handout with notes',
      'The same, with the answers, and your notes under each slide.',
    ],
  ] as const;

  /** Printing from the browser's menu uses the format that was chosen last. */
  let format = $state<PrintFormat>('handout');
  let pages = $state.raw<PrintedPage[]>([]);
  let bench: HTMLElement;

  function layOut() {
    pages = printedPages(lecture.chosen, format, bench);
    flushSync();
  }

  async function printAs(chosen: PrintFormat) {
    [format, open] = [chosen, false];
    layOut();
    // A formula may need a font that no slide has used yet.
    await document.fonts.ready;
    print();
  }
</script>

<svelte:window onbeforeprint={() => pages.length > 0 || layOut()} onafterprint={() => (pages = [])} />

<Dialog title="Print the lecture" bind:open --dialog-width="38rem">
  <div class="formats">
    {#each FORMATS as [value, name, description] (value)}
      <button disabled={lecture.isSolving} onclick={() => printAs(value)}>{name}</button>
      <p>{description}</p>
    {/each}
    <SaveBeamer {lecture} />
  </div>
  <p class="aside">
    Each holds the {lecture.chosen.length} slides that are ticked, on your graph. For a PDF, choose “Save as PDF”
    when printing.
  </p>
</Dialog>

<div class="bench" bind:this={bench}></div>

{#if pages.length > 0}
  <div class={['printout', format]}>
    <!-- The rule is made here because one in the style sheet would set the paper size for every page of the site. -->
    <svelte:element this={'style'}>
      {`@page { ${format === 'slides' ? 'size: 1280px 720px; margin: 0' : 'margin: 12mm'} }`}
    </svelte:element>
    <style>
      @media print {
        html:root {
          font-size: 16px;
        }
        html:root main {
          display: block;
          padding: 0;
        }
      }
    </style>
    {#each pages as { slide, number, picture, isLastOfSlide } (picture)}
      <section>
        <p class="place">{number}{slide.chapter && ` · ${slide.chapter}`}</p>
        <div {@attach (frame) => void frame.appendChild(picture)}></div>
        {#if format === 'handoutWithNotes' && isLastOfSlide}
          <div class="notes stack"><Blocks blocks={slide.notes} /></div>
        {/if}
      </section>
      {#if format !== 'slides' && isLastOfSlide && slide.figure?.argument}
        <div class="proof"><WholeProof argument={slide.figure.argument} /></div>
      {/if}
    {/each}
  </div>
{/if}

<style>
  .formats {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6rem 1rem;
  }
  /* These are invisible but still laid out, so that plots can measure themselves. */
  .bench,
  .printout {
    position: fixed;
    visibility: hidden;
  }
  @media print {
    .printout {
      position: static;
      visibility: visible;
    }
    section {
      position: relative;
      width: min-content;
      margin: 0 auto 1rem;
      break-inside: avoid;
    }
    .place,
    .notes {
      font-size: 0.8rem;
    }
    .notes {
      gap: 0.2rem;
      padding-top: 0.3rem;
    }
    .proof {
      max-width: 43.2rem;
      margin: 0 auto 1rem;
    }
    .slides section {
      --frame-width: 0;
      margin: 0;
    }
    .slides .place {
      position: absolute;
      inset: auto 1.4rem 0.4rem auto;
      z-index: 1;
      color: var(--muted);
    }
  }
</style>
