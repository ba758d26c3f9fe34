<!-- @component Shows what C′ has answered on α and on β, and the dictionary and value that follow. -->
<script lang="ts">
  import { spellLabels } from '$lib/core/languages/projection';
  import type { MembershipReduction } from './membership.svelte';
  import Value from '$lib/kit/ui/Value.svelte';

  const { membership }: { membership: MembershipReduction } = $props();

  const { answers, dictionary, value, instance } = $derived(membership);
  const w = $derived(
    instance ? spellLabels(instance.word.map((symbol) => instance.machine.symbols[symbol])) : 'w',
  );

  const ANSWERS = {
    accepted: 'accepted',
    rejected: 'rejected',
    loops: 'never accepted',
    unknown: 'unknown',
    running: 'no answer yet',
  };
</script>

<section class="card stack" aria-label="The dictionary of C′">
  <h2>The one-letter words that C′ accepts</h2>
  {#each ['α', 'β'] as const as word (word)}
    <div class="word">
      <span class={['tile', answers?.[word] ?? 'running']}>{word}</span>
      <p>
        <span>
          {#if word === 'α'}C′ accepts this at once.{:else}C′ writes <code>{w}</code> and then runs C on it.{/if}
        </span>
        <strong>{answers ? ANSWERS[answers[word]] : '…'}</strong>
      </p>
    </div>
  {/each}
  <p class="sum" role="status">
    {#if dictionary}
      {const { known, open } = $derived(dictionary)}
      <span>{`{${known.join(', ')}}`}{open.length > 0 ? ` or {${[...known, ...open].join(', ')}}` : ''}</span>
    {/if}
    <Value name="W" of={value} />
  </p>
</section>

<style>
  h2 {
    font-size: 1.15rem;
  }
  section {
    justify-content: space-between;
    min-width: 0;
  }
  .word {
    display: flex;
    align-items: center;
    gap: 0.9rem;
  }
  .word p {
    display: grid;
    min-width: 0;
  }
  .word p span {
    max-height: calc(2 * 1.38em);
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.25rem;
  }
  .tile {
    flex: none;
    width: 4.2rem;
    border: 3px dashed var(--stroke);
    border-radius: var(--radius);
    color: var(--muted);
    font: 700 2.6rem / 3.8rem var(--text);
    text-align: center;
    transition: background var(--beat);
  }
  .accepted {
    border: 3px solid var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  .rejected,
  .loops {
    border: 3px solid var(--rule);
    text-decoration: line-through 3px;
  }
  .sum {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
    font-size: 1.5rem;
    font-weight: 700;
  }
</style>
