<!-- @component Every turn of the game, marking the moves that were worse than the best. -->
<script lang="ts">
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { describeRange, type Bounds } from '$lib/core/bounds';
  import { spell } from '$lib/core/words/dictionary';
  import { revealed } from '$lib/core/hangman/game';
  import { nameOfOpponent } from '$lib/core/hangman/opponent';
  import type { Play } from './play.svelte';
  import Working from '$lib/kit/query/Working.svelte';

  const { play }: { play: Play } = $props();

  $effect(() => void play.review.connect());
  const { match, dictionary } = $derived(play);
</script>

{#snippet verdict(lost: Bounds | undefined, better: string)}
  {#if lost && lost.lower > 0}
    <span class="fault">
      <code>{better}</code> was better, by {describeRange(lost)}
      {lost.upper === 1 ? 'miss' : 'misses'}
    </span>
  {:else}
    <span class="aside">{lost?.exact ? '✓ best' : 'not settled yet'}</span>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<div class="card" tabindex="0" role="group" aria-label="Review">
  {#if match.last === 0}
    <p>Play a few turns, and each will be reviewed here.</p>
  {:else}
    <table {@attach offerElement(() => 'Review of the turns')}>
      <thead class="caption">
        <tr>
          <th>Turn</th><th>Guess</th><th>Answer</th><th
            title="Misses made, plus those to come against {nameOfOpponent(match.opponent)}"
          >
            Value before
          </th>
        </tr>
      </thead>
      <tbody>
        {#each match.trace[match.last].turns as { guess }, i (i)}
          {const review = $derived(play.review.soFar?.[i])}
          {const { mask, misses } = $derived(match.trace[i])}
          <tr class={{ current: match.step === i + 1 }}>
            <td>
              <button
                aria-label="Go to turn {i + 1}"
                onclick={() => ((match.step = i + 1), (play.view = 'game'))}
              >
                {i + 1}
              </button>
            </td>
            <td>
              <code class="move">{dictionary.symbols[guess]}</code>
              {@render verdict(review?.guessLost, dictionary.symbols[review?.bestGuess ?? 0])}
            </td>
            <td>
              <code class="move">{spell(dictionary, match.trace[i + 1].mask)}</code>
              {@render verdict(
                review?.answerLost,
                spell(dictionary, revealed(mask, { guess, positions: review?.bestAnswer ?? [] })),
              )}
            </td>
            <td class="value">
              {review &&
                describeRange({
                  ...review.value,
                  lower: review.value.lower + misses,
                  upper: review.value.upper + misses,
                })}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>
<Working query={play.review} what="exact values" />

<style>
  .card {
    flex: 1;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.2rem 0.4rem;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }
  .current {
    background: var(--shade);
  }
  button {
    min-width: 2rem;
    min-height: 1.8rem;
    padding: 0;
  }
  code {
    font-weight: 700;
    font-variant-ligatures: none;
    white-space: nowrap;
  }
  .move {
    margin-right: 0.3rem;
    font-size: 1.15rem;
  }
  .fault {
    display: inline-block;
    padding: 0 0.4rem;
  }
  .value {
    color: var(--miss);
    font-size: 1.15rem;
    font-weight: 700;
  }
</style>
