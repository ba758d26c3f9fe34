<!-- @component A numbered section, ending in its question. -->
<script lang="ts">
  import { filled, type Values } from '$lib/core/document/values';
  import { Blocks } from '$lib/features/document';
  import Deferred from '$lib/kit/ui/Deferred.svelte';
  import type { Article } from './article.svelte';
  import type { NumberedSection } from './text';
  import PlacedFigure from './PlacedFigure.svelte';

  const { article, section, values }: { article: Article; section: NumberedSection; values: Values } =
    $props();

  const { id, number, title, body, figures, question, answer } = $derived(section);
</script>

<section aria-labelledby={id}>
  <h2 {id} tabindex="-1"><span>{number}</span> {title}</h2>
  <Deferred height="60rem">
    <Blocks blocks={filled(body, values)}>
      {#snippet figure({ name })}
        {const figure = $derived(figures.find((other) => other.name === name))}
        {#if figure}<Deferred height="30rem"><PlacedFigure {article} {figure} /></Deferred>{/if}
      {/snippet}
    </Blocks>
    <div class="check">
      <b>Check yourself.</b>
      <Blocks blocks={filled(question, values)} />
      <span class="printed">(Answer {number} is at the end.)</span>
      <details class="unprinted">
        <summary>Show the answer</summary>
        <Blocks blocks={filled(answer, values)} />
      </details>
    </div>
  </Deferred>
</section>

<style>
  section > :global(*) {
    max-width: var(--column);
    margin: 1em auto;
  }
  section > :global(figure) {
    margin-block: 1.6em;
    outline: none;
    scroll-margin-top: 1rem;
  }
  h2 {
    margin-block: 3.5rem 0;
    outline: none;
    font-size: 1.7rem;
    scroll-margin-top: 1rem;
    break-after: avoid;
  }
  h2 span {
    margin-right: 0.3em;
    color: var(--muted);
  }
  .check {
    padding: 0.7rem 1rem;
    border: 1px dashed var(--stroke);
    border-radius: var(--radius);
    break-inside: avoid;
  }
  .check > :global(p) {
    display: inline;
  }
  summary {
    margin-top: 0.3rem;
    font-size: 1rem;
  }
  @media print {
    section > :global(*),
    section > :global(figure) {
      margin-block: 0.65em;
    }
    h2 {
      margin-top: 1.8rem;
      font-size: 1.45rem;
    }
    .check {
      padding-block: 0.4rem;
    }
  }
</style>
