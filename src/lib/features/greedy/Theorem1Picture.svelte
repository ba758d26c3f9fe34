<!-- @component The words of Theorem 1, marked for the current line of its proof, and the letters that the reader may pick. -->
<script lang="ts">
  import type { Dictionary } from '$lib/core/words/dictionary';
  import { WordTable, type ArgumentCursor } from '$lib/features/reduction';
  import { rovingFocus } from '$lib/kit/ui/keys';

  const { cursor }: { cursor: ArgumentCursor } = $props();

  const MOST_IN_A_COLUMN = 10;
  const LONGEST_IN_THREE_COLUMNS = 7;
  const columnsFor = ({ words }: Dictionary) =>
    words.length > MOST_IN_A_COLUMN && words[0].length <= LONGEST_IN_THREE_COLUMNS ? 3 : 2;
</script>

{#if cursor.current}
  {const { dictionary, marks, usesPicks } = $derived(cursor.current)}
  <div class="card stack fill">
    <WordTable {dictionary} {...marks} columns={columnsFor(dictionary)} />
    {#if usesPicks}
      <p class="unprinted"><b>{cursor.argument.choice?.prompt}</b></p>
      <div class="row unprinted" role="group" aria-label="Guesses" {@attach rovingFocus()}>
        {#each dictionary.symbols as letter, symbol (letter)}
          <button aria-pressed={cursor.picks.includes(symbol)} onclick={() => cursor.toggle(symbol)}>
            {letter}
          </button>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .card {
    --largest-tile: 3rem;
    --column-gap: 2.5rem;
    --table-width: calc(100cqw - 2 * var(--column-gap));
    container-type: inline-size;
    align-items: center;
    justify-content: safe center;
    overflow: auto;
  }
  /* A centred table that is too wide would lose its left side, to which no one can scroll. */
  .card > :global(ol) {
    max-width: 100%;
  }
  .row {
    justify-content: center;
  }
  button {
    font-family: var(--mono);
    font-weight: 700;
  }
</style>
