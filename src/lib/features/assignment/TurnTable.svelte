<!-- @component Greedy's turns beside a program's, with the first wrong one marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import type { Observation } from '$lib/core/assignment/runs';
  import type { Game } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import { Mask } from '$lib/features/hangman';

  interface Props {
    /** Greedy's game before any guess and after each one. It may be shorter or longer than the program's. */
    trace: readonly Game[];
    guesses: readonly number[];
    seen: readonly Observation[];
    wrongTurn?: number;
    /** An extra column that says where in the transcript a turn was read. */
    source?: Snippet<[turn: number]>;
  }
  const { trace, guesses, seen, wrongTurn, source }: Props = $props();

  const { dictionary } = $derived(trace[0]);
  const showsWords = $derived(seen.some(({ remaining }) => remaining !== undefined));
  const showsMisses = $derived(seen.some(({ cost }) => cost !== undefined));
</script>

{#snippet wordsLeft(count?: number)}
  {#if count !== undefined}<span class="left aside">{counted(count, 'word')}</span>{/if}
{/snippet}

{#snippet charge(cost = 0)}
  {#if cost !== 0}<b class="cost" title="The change in the number of misses">
      {cost > 0 ? '+' : '−'}{Math.abs(cost)}<span class="offscreen"> to the misses</span>
    </b>{/if}
{/snippet}

<div class={['fit', { hasSource: source }]} style:--length={trace[0].mask.length}>
  <table {@attach offerElement(() => 'Turns')}>
    <caption class="offscreen">Turns</caption>
    <thead class="caption">
      <tr>
        <th scope="col">Guess</th><th scope="col">Expected</th><th scope="col">Program</th>{#if source}<th
            scope="col"
            class="unprinted"
          >
            <span class="from">Read from</span>
          </th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each guesses as guess, turn (turn)}
        {const [after, shown] = $derived([trace.at(turn + 1), seen.at(turn)])}
        <tr class={{ wrong: turn === wrongTurn }}>
          <th scope="row"><span class="aside">{turn + 1}</span> <code>{dictionary.symbols[guess]}</code></th>
          <td>
            {#if after}<Mask game={after} isSmall />
              {#if showsMisses}{@render charge(after.misses - trace[turn].misses)}{/if}
              {@render wordsLeft(showsWords ? after.words.length : undefined)}{/if}
          </td>
          <td>
            {#if shown}<Mask game={{ dictionary, mask: shown.mask }} isSmall right={after?.mask} />
              {@render charge(shown.cost)}
              {@render wordsLeft(shown.remaining)}{/if}
            {#if turn === wrongTurn}<span class="offscreen">The first wrong turn</span>{/if}
          </td>
          {#if source}<td class="source unprinted">{@render source(turn)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .fit {
    --source-room: 0rem;
    flex: none;
    container-type: inline-size;
  }
  .hasSource {
    --source-room: 7.5rem;
  }
  table {
    /* The width that is left for one tile, after the columns for the guess and the two costs. */
    --tile-room: calc((100cqw - 9.6rem - var(--source-room)) / 2 / var(--length));
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    position: relative;
    padding: 0.15em 0.3em;
    text-align: left;
  }
  th {
    white-space: nowrap;
  }
  code {
    font-size: 1.1em;
  }
  .left {
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .source {
    width: 1%;
    padding-block: 0;
  }
  .cost {
    color: var(--miss);
    font-size: 0.9em;
  }
  .wrong {
    background: var(--fault-soft);
    box-shadow: inset 4px 0 var(--fault);
  }
  .wrong th,
  th:first-child {
    padding-left: 0.6rem;
  }
  /* On a phone the last column holds only a button, which leaves the tiles more room. */
  @media (width < 60rem) {
    .hasSource {
      --source-room: 2.5rem;
    }
    .from {
      position: absolute;
      right: 0;
      clip-path: inset(50%);
    }
  }
</style>
