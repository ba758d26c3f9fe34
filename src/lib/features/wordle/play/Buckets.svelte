<!-- @component How the last guess split the words that were feasible, and which bucket the setter kept. -->
<script lang="ts">
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { wordLength } from '$lib/core/words/dictionary';
  import { counted, formatNumber } from '$lib/core/prose';
  import type { WordleGame, WordleTurn } from '$lib/core/wordle/game';
  import { bucketsBySize } from '$lib/core/wordle/setters';
  import MarkedWord from '../MarkedWord.svelte';
  import { Term } from '$lib/features/glossary';

  const { before, turn }: { before: WordleGame; turn: WordleTurn } = $props();

  const MOST_SHOWN = 8;
  const buckets = $derived(bucketsBySize(before, turn.guess));
  const shown = $derived(buckets.filter(({ marking }, i) => i < MOST_SHOWN || marking === turn.marking));
</script>

<div>
  <p class="caption">
    The colours split {counted(before.words.length, 'word')} into {buckets.length}
    <Term of="bucket" as={buckets.length > 1 ? 'buckets' : undefined} />
  </p>
  <ul
    {@attach offerElement(() => 'Buckets')}
    aria-label="Buckets"
    style:--length={wordLength(before.dictionary)}
  >
    {#each shown as { marking, words } (marking)}
      {const isKept = $derived(marking === turn.marking)}
      <li class={{ isKept }}>
        <MarkedWord of={before.dictionary} turn={{ ...turn, marking }} />
        <span class="size">
          <i style:--share={words.length / buckets[0].words.length}></i>
          {formatNumber(words.length)}{isKept ? ', kept' : ''}
        </span>
      </li>
    {/each}
  </ul>
  {#if shown.length < buckets.length}<p class="aside">
      and {formatNumber(buckets.length - shown.length)} more
    </p>{/if}
</div>

<style>
  div {
    container-type: inline-size;
  }
  ul {
    --tile: min(1.6rem, 55cqw / var(--length));
    display: grid;
    gap: 0.2rem;
    margin-top: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li,
  .size {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }
  i {
    width: max(2px, (100% - 4.8rem) * var(--share));
    height: 1rem;
    border-radius: 0.15rem;
    background: var(--rule);
  }
  .isKept {
    font-weight: 700;
  }
  .isKept i {
    background: var(--ink);
  }
</style>
