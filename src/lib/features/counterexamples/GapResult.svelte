<!-- @component The gap of the words in the box, and the guesses that show it. -->
<script lang="ts">
  import { Term } from '$lib/features/glossary';
  import { Names } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';
  import type { Counterexample } from './counterexample.svelte';
  import { atMost } from './worksheet/wording';

  const { counterexample }: { counterexample: Counterexample } = $props();

  const { dictionary: of, duel, reading, explanation, usesRule, ties } = $derived(counterexample);
  const explained = $derived(reading.problem ? undefined : explanation.result);
  const setter = $derived(usesRule ? 'your setter' : 'greedy');
</script>

<div class="result">
  <p class="sum" role="status" title="The misses that each setter forces on a perfect guesser">
    <span><b>{explained?.optimal ?? '…'}</b> <Term of="optimal" /></span> −
    <span>
      <b>{explained?.forced ?? '…'}</b>
      {#if usesRule}yours{:else}<Term of="greedy" />{/if}
    </span>
    =
    <span><b class="gap">{explained ? explained.optimal - explained.forced : '…'}</b> <Term of="gap" /></span>
  </p>
  <div class="why">
    {#if usesRule && explanation.error}
      <p>Your rule has a fault, which is shown under its text.</p>
    {:else}
      <Working query={explanation} what="the misses that each setter forces" />
    {/if}
    {#if explained}
      {const { mistake, rule, guesses, forced } = $derived(explained)}
      {const how = $derived(rule === 'any' ? ' by breaking each tie well' : ` under the tie rule “${rule}”`)}
      {const isTieFree = $derived(!usesRule && ties === 'any')}
      <p>
        {#if !mistake}
          Here {setter} forces as many misses as any setter can{isTieFree ? `,${how}` : ''}. Change a word, or
          press Find.
        {:else}
          Guess <Names {of} symbols={guesses} most={Infinity} />, and {setter} forces {atMost(
            forced,
          )}{isTieFree ? how : ''}. Its first mistake is at
          <button onclick={() => duel.reset(mistake.turn + 1)}>turn {mistake.turn + 1}</button>.
        {/if}
      </p>
    {/if}
  </div>
</div>

<style>
  .result {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 1.2rem;
    min-height: 3.1rem;
  }
  .sum {
    display: flex;
    align-items: baseline;
    gap: 0.45rem;
  }
  .sum b {
    font: 700 1.7rem var(--display);
  }
  .gap {
    color: var(--miss);
  }
  .why {
    flex: 1 1 18rem;
    min-width: 0;
  }
  button {
    min-height: 1.6rem;
    padding-block: 0;
  }
</style>
