<!-- @component The whole proof as one page to read or print. In an embedded frame it can be one figure alone. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { SentenceText } from '$lib/features/reduction';
  import { isEmbedded } from '$lib/kit/embed/embed';
  import type { Article } from './article.svelte';
  import SectionView from './parts/SectionView.svelte';
  import { SECTIONS } from './sections';

  const { article }: { article: Article } = $props();

  const TITLE = 'Why cheating at Hangman is hard';

  untrack(() => article).connect();

  const alone = $derived(
    isEmbedded() ? SECTIONS.find(({ id }) => id === article.figure?.split('/')[0]) : undefined,
  );
  const { solved } = $derived(article.stages);
  const checks = $derived(solved ? SECTIONS.map((section) => section.check(article, solved)) : []);

  // Scrolls to a heading. A link cannot do that, because the hash of the address holds the route.
  function goTo(id: string) {
    const heading = document.getElementById(id);
    heading?.scrollIntoView();
    heading?.focus();
  }

  // The sections above have their full height only once the graph is solved.
  $effect(() => {
    if (isEmbedded() || !article.figure || !solved) return;
    goTo(article.figure.split('/')[0]);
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
    <SectionView {article} section={alone} number={SECTIONS.indexOf(alone) + 1} isAlone />
  {:else}
    <header>
      <h1>{TITLE}</h1>
      <p class="lead">
        It is easy to cheat at Hangman, and hard to cheat perfectly. This article proves it, by hiding a graph
        inside a list of words. You need only know what a graph is, and what NP is.
      </p>
      <p class="aside">
        The results and their numbers are from Jérémy Barbay and Bernardo Subercaseaux, <cite>
          The Computational Complexity of Evil Hangman
        </cite> (FUN 2021), which we call “the paper”.
      </p>
      <nav class="unprinted" aria-label="Sections">
        <ol>
          {#each SECTIONS as { id, title } (id)}
            <li><button onclick={() => goTo(id)}>{title}</button></li>
          {/each}
        </ol>
        <button onclick={() => print()}><Printer /> Print as lecture notes</button>
      </nav>
    </header>

    {#each SECTIONS as section, i (section.id)}
      <SectionView {article} {section} number={i + 1} check={checks[i]} />
    {/each}

    <section class="answers printed">
      <h2>Answers</h2>
      <ol>
        {#each checks as { answer, dictionary }, i (i)}
          <li><SentenceText sentence={answer} of={dictionary} /></li>
        {/each}
      </ol>
    </section>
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
  .lead {
    font-size: 1.2em;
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
  @media (width >= 60rem) {
    /* The article's graphs are small enough to need no zoom buttons. */
    article :global(.frame .zoom) {
      display: none;
    }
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
    header {
      gap: 0.5rem;
      margin-top: 0;
    }
    h1 {
      font-size: 2.4rem;
    }
  }
</style>
