<!-- @component Every line of an argument with its reason, as running text for the handout. -->
<script lang="ts">
  import type { Argument } from '$lib/core/reductions/argument';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';

  const { argument }: { argument: Argument<unknown> } = $props();
</script>

<h2>The whole proof of {argument.tag}</h2>
<ol>
  {#each argument.lines as { name, claim, reason, isQuoted } (name)}
    <li>
      <b><TextWithFormulas text={claim} /></b>
      <i>{isQuoted ? 'Quoted, not proved.' : 'Why?'}</i>
      <TextWithFormulas text={reason} />
    </li>
  {/each}
</ol>

<style>
  h2 {
    margin-top: 0.6rem;
    font-size: 1rem;
    break-after: avoid;
  }
  ol {
    padding-left: 1.4rem;
    font-size: 0.85rem;
  }
  li {
    margin-top: 0.25rem;
    break-inside: avoid;
  }
</style>
