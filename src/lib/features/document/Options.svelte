<!-- @component The lettered options of a question. The answer is not on the page until it is revealed. -->
<script lang="ts">
  import { letterOf, type Question } from '$lib/core/document/document';
  import Inlines from './Inlines.svelte';

  const { question }: { question: Question } = $props();

  const { options, explained } = $derived(question);
</script>

<ol>
  {#each options as { inlines, isRight, why }, i (i)}
    {const isExplained = $derived(explained?.includes(i))}
    <li class={{ right: explained && isRight, faded: explained && !isRight && !isExplained }}>
      <b class="letter">{letterOf(i)}</b>
      <p><Inlines {inlines} /></p>
      {#if isExplained}
        <p class="why"><b>{isRight ? 'Right.' : 'Wrong.'}</b> <Inlines inlines={why} /></p>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.35em;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 1.7em 1fr;
    align-items: baseline;
    gap: 0.15em 0.5em;
    padding: 0.25em 0.4em;
    border: 2px solid var(--rule);
    border-radius: var(--radius);
    break-inside: avoid;
  }
  .letter {
    border-radius: 0.25em;
    background: var(--shade);
    font-family: var(--display);
    text-align: center;
  }
  .right {
    border-color: var(--ink);
  }
  .right .letter {
    background: var(--ink);
    color: var(--paper);
  }
  .faded {
    color: var(--muted);
  }
  .why {
    grid-column: 2;
    font-size: 0.88em;
  }
</style>
