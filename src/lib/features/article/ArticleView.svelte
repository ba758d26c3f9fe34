<!-- @component The whole proof as one page to read or print. In an embedded frame it can be one figure alone. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { tick, untrack } from 'svelte';
  import { filled } from '$lib/core/document/values';
  import { Blocks } from '$lib/features/document';
  import { isEmbedded } from '$lib/kit/embed/embed';
  import { drawWhatIsInView } from '$lib/kit/ui/deferred';
  import { printing } from '$lib/kit/ui/printing.svelte';
  import type { Article } from './article.svelte';
  import { loadFonts } from './fonts';
  import PlacedFigure from './PlacedFigure.svelte';
  import SectionView from './SectionView.svelte';
  import { goTo } from './reading-place';
  import { figureWithId, OPENING, SECTIONS, TITLE } from './text';
  import { articleValues } from './values';

  const { article }: { article: Article } = $props();

  untrack(() => article).connect();
  printing.connect();

  const values = $derived(articleValues(article));
  const alone = $derived(isEmbedded() && article.figure ? figureWithId(article.figure) : undefined);

  void loadFonts();
  $effect(() => void tick().then(drawWhatIsInView));

  $effect(() => {
    if (!alone) return;
    // The frame's link back holds this id, which must name the figure and not its section.
    article.figure = alone.id;
    // An embed code holds whichever line its author had scrolled to.
    untrack(() => article.rewindProofs());
  });

  // A section has its full height only once the graph is solved and the fonts have come.
  $effect(() => {
    const { figure: id, stages } = article;
    if (isEmbedded() || !id || !stages.solved) return;
    void loadFonts().then(() => goTo(id));
    article.forgetFigure();
  });
</script>

<svelte:head>
  <title>{TITLE} · Evil Hangman Lab</title>
  <style>
    @page {
      margin: 17mm 20mm;
      @bottom-center {
        content: counter(page);
        font: 9pt sans-serif;
      }
    }
    @media print {
      html:root {
        font-size: 10pt;
      }
    }
  </style>
</svelte:head>

<article class={{ whole: !alone }}>
  {#if alone}
    <h1 class="offscreen">{alone.title}</h1>
    <PlacedFigure {article} figure={alone} isAlone />
  {:else}
    <header>
      <h1>{TITLE}</h1>
      <Blocks blocks={OPENING.blocks} />
      <nav class="unprinted" aria-label="Sections">
        <ol>
          {#each SECTIONS as { id, title } (id)}
            <li><button onclick={() => goTo(id)}>{title}</button></li>
          {/each}
        </ol>
        <button onclick={() => print()}><Printer /> Print as lecture notes</button>
      </nav>
    </header>

    {#each SECTIONS as section (section.id)}<SectionView {article} {section} {values} />{/each}

    {#if printing.hasBegun}
      <section class="answers printed">
        <h2>Answers</h2>
        <ol>
          {#each SECTIONS as { id, answer } (id)}<li><Blocks blocks={filled(answer, values)} /></li>{/each}
        </ol>
      </section>
    {/if}
  {/if}
</article>

<style>
  article {
    --column: 40rem;
    flex: none;
    width: min(100%, 68rem);
    margin-inline: auto;
    font-size: 1.1rem;
    line-height: 1.55;
    print-color-adjust: exact;
  }
  .whole {
    padding-bottom: 20dvh;
  }
  header {
    display: grid;
    gap: 1rem;
    max-width: var(--column);
    margin: 3rem auto 0;
  }
  h1 {
    font-size: clamp(2rem, 8vw, 3rem);
  }
  header > :global(p) {
    font-size: 1.2em;
    line-height: 1.45;
  }
  header > :global(.aside) {
    line-height: 1.45;
  }
  nav {
    font-size: 1rem;
  }
  nav ol {
    margin-bottom: 1rem;
    padding: 0.7rem 0 0.7rem 1.8rem;
    border-block: 1px solid var(--rule);
    columns: 16rem;
    column-gap: 2.5rem;
    color: var(--muted);
  }
  li button {
    min-height: 1.8rem;
    padding: 0 0.2rem;
    border: none;
    background: none;
    color: var(--ink);
    font-weight: 400;
    text-align: left;
  }
  li button:hover {
    text-decoration: underline;
  }
  .answers h2 {
    margin-block: 1.8rem 0.6rem;
    break-after: avoid;
  }
  .answers li {
    margin-bottom: 0.3rem;
    break-inside: avoid;
  }
  @media screen {
    article :global(.printed.printed) {
      display: none;
    }
  }
  @media print {
    article,
    .whole {
      --column: 100%;
      width: auto;
      padding: 0;
      font-size: 1rem;
      line-height: 1.42;
    }
    article :global(.unprinted.unprinted.unprinted) {
      display: none;
    }
    /* The pointer may rest on a line of a proof. */
    article :global(li:not(.current) > button[class]:hover) {
      background: none;
    }
    header {
      gap: 0.5rem;
      margin-top: 0;
    }
    h1 {
      font-size: 2.4rem;
    }
  }
</style>
