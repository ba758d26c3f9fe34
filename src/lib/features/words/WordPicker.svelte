<!-- @component Chooses a word list and a length in it. -->
<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import { ENGLISH_TIERS, type EnglishTier } from '$lib/core/words/english';
  import { counted } from '$lib/core/prose';
  import { FromShelf } from '$lib/features/shelf';
  import type { WordChoice } from './word-choice.svelte';
  import WordListImport from './WordListImport.svelte';

  interface Props {
    choice: WordChoice;
    /** Bind this to let the user look at a length without choosing it. */
    lengthInView?: number;
    /** Whether something else decides the length, so that it is only shown. */
    isLengthFixed?: boolean;
  }
  let { choice, lengthInView = $bindable(), isLengthFixed = false }: Props = $props();

  const TIER_NAMES: Record<EnglishTier, string> = {
    common: 'English, common words',
    everyday: 'English, everyday words',
    full: 'English, full list',
  };

  let importing = $state(false);

  const choose = (list: WordChoice['list']) => choice.work.showExample(() => choice.choose(list));

  function pickLength(length: number) {
    if (lengthInView === undefined) choice.choose(choice.list, length);
    else lengthInView = length;
  }
</script>

<div class="picker">
  <select aria-label="Word list" bind:value={() => choice.list, choose}>
    {#each ENGLISH_TIERS as tier (tier)}<option value={tier}>{TIER_NAMES[tier]}</option>{/each}
    {#if choice.own}<option value={choice.own}>{choice.own.name}</option>{/if}
  </select>
  <div class="row">
    <button onclick={() => (importing = true)}><Import /> Import</button>
    <FromShelf piece={choice.work} />
  </div>
  <select
    class="length"
    aria-label="Word length"
    disabled={isLengthFixed}
    bind:value={() => lengthInView ?? choice.length, pickLength}
  >
    {#each choice.lengths as { length, count } (length)}
      <option value={length}>{counted(count, 'word')} of {counted(length, 'letter')}</option>
    {/each}
  </select>
</div>

<WordListImport bind:open={importing} onlist={(list) => choice.choose(list, 0)} />

<style>
  .picker {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .length {
    grid-column: 1 / -1;
  }
</style>
