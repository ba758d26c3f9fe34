<!-- @component The two questions at one d. Under a proper encoding their answers are always opposite. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { Reduction } from '$lib/state/reduction.svelte';
  import Value from '../ui/Value.svelte';
  import Working from '../ui/Working.svelte';

  const { reduction, d }: { reduction: Reduction; d: number } = $props();

  const { proof, gamma, value } = $derived(reduction);
  const rows = $derived([
    {
      question: `Can ${counted(d, 'vertex', 'vertices')} dominate?`,
      answer: proof.dominable(d),
      name: '\\gamma',
      query: gamma,
      what: 'γ',
    },
    {
      question: `Can the setter force ${counted(d, 'miss', 'misses')}?`,
      answer: proof.setterWins(d),
      name: 'W',
      query: value,
      what: 'W',
    },
  ]);
</script>

<div class="card stack" role="group" aria-label="Verdicts" aria-live="polite">
  {#each rows as { question, answer, name, query, what } (name)}
    <p class="verdict">
      <span><strong>{question}</strong><br /><Value {name} of={query.soFar} /></span>
      <b class={{ yes: answer }}>{answer === undefined ? '?' : answer ? 'Yes' : 'No'}</b>
    </p>
    <Working {query} {what} />
  {/each}
</div>

<style>
  .verdict {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    font-size: 1.1rem;
    line-height: 1.25;
  }
  b {
    flex: none;
    width: 4.2rem;
    border: 2px solid var(--ink);
    border-radius: var(--radius);
    font: 700 1.5rem / 1.6 var(--display);
    text-align: center;
    transition: background var(--beat);
  }
  .yes {
    background: var(--ink);
    color: var(--paper);
  }
</style>
