<!-- @component The problem set. Which copy is shown is saved nowhere, so a link always opens the students' copy. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import type { PlacedFigure } from '$lib/core/document/document';
  import { textOf } from '$lib/core/document/values';
  import { pageOf } from '$lib/core/figure/figure';
  import { formatSvg } from '$lib/core/figure/svg';
  import { Blocks, Inlines } from '$lib/features/document';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { svgAddress } from '$lib/kit/export/png';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import { download } from '$lib/kit/ui/download';
  import { figureOf } from './catalogue';
  import { COPIES, latexFor, markdownFor, sectionsFor, type Copy } from './copies';

  let copy = $state<Copy>('problems');

  const sections = $derived(sectionsFor(copy));
  const name = $derived(copy === 'problems' ? 'Problem set' : 'Problem set with solutions');
  const formats = [
    { name: 'LaTeX', extension: 'tex', text: () => latexFor(copy) },
    { name: 'Markdown', extension: 'md', text: () => markdownFor(copy) },
  ];
  offer(() => ({ name, formats }));

  const save = ({ extension, text }: (typeof formats)[number]) =>
    download(`${name.toLowerCase().replaceAll(' ', '-')}.${extension}`, text());
</script>

<!-- This rule is in the head because a component's own styles stay loaded, and would affect other pages. -->
<svelte:head>
  <title>{name} · Evil Hangman Lab</title>
  <style>
    @page {
      margin: 17mm 20mm;
    }
    @media print {
      html:root {
        font-size: 10pt;
      }
    }
  </style>
</svelte:head>

{#snippet figure(placed: PlacedFigure)}
  {const drawn = $derived(figureOf(placed))}
  <img
    src={svgAddress(formatSvg(drawn.figure, drawn.description))}
    alt={drawn.description}
    style:width="{pageOf(drawn.figure).width / 22}em"
  />
{/snippet}

<article>
  <div class="row tools">
    <Choice label="Copy" options={COPIES} bind:value={copy} />
    <div class="row">
      <button onclick={() => print()}><Printer /> Print</button>
      {#each formats as format (format)}
        <button onclick={() => save(format)}><Download /> {format.name}</button>
      {/each}
    </div>
    <p class="aside">
      Anyone who opens this page can see the solutions. For marked work, hand out a printed or saved copy, and
      change what you like in its file.
    </p>
  </div>
  {#each sections as { id, title, blocks }, i (id)}
    <section aria-label={textOf(title)}>
      <svelte:element this={i === 0 ? 'h1' : 'h2'}><Inlines inlines={title} /></svelte:element>
      <Blocks {blocks} {figure} />
    </section>
  {/each}
</article>

<style>
  article {
    flex: none;
    width: min(100%, 44rem);
    margin-inline: auto;
    padding-bottom: 3rem;
    font-size: 1.05rem;
    line-height: 1.5;
    print-color-adjust: exact;
  }
  .tools {
    justify-content: space-between;
    margin-top: 0.6rem;
    font-size: 1rem;
  }
  .tools p {
    flex-basis: 100%;
  }
  section {
    margin-top: 2.2em;
  }
  section > :global(* + *) {
    margin-top: 0.7em;
  }
  h1 {
    font-size: clamp(1.7rem, 7vw, 2.3rem);
  }
  img {
    display: block;
    max-width: 100%;
    margin-inline: auto;
    border-radius: var(--radius);
  }
  @media print {
    article {
      width: auto;
      padding: 0;
      font-size: 1rem;
      line-height: 1.4;
    }
    .tools {
      display: none;
    }
    section {
      break-inside: avoid;
    }
    section:first-of-type {
      margin-top: 0;
    }
  }
</style>
