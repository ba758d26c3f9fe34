<!-- @component An exercise's question. The first use of each glossary term can be pressed to show its meaning. -->
<script lang="ts">
  import { Term, type GlossaryTerm } from '$lib/features/glossary';

  const { text }: { text: string } = $props();

  const TERMS: Record<string, GlossaryTerm> = {
    'dominating set': 'dominating set',
    'double cover': 'bipartite double cover',
    'perfect matching': 'perfect matching',
    encoding: 'encoding',
    proper: 'proper',
    setter: 'setter',
    optimal: 'optimal',
    greedy: 'greedy',
    misses: 'miss',
    gap: 'gap',
  };
  const parts = $derived(text.split(new RegExp(`\\b(${Object.keys(TERMS).join('|')})\\b`)));
</script>

<p>
  {#each parts as part, i (i)}
    {#if i % 2 === 1 && parts.indexOf(part) === i}<Term of={TERMS[part]} as={part} />{:else}{part}{/if}
  {/each}
</p>

<style>
  p {
    font-size: 1.1rem;
  }
</style>
