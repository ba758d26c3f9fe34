<!-- @component A language's words of one length, with those that the game has ruled out, and those unknown. -->
<script lang="ts">
  import { spell } from '$lib/core/hangman/dictionary';
  import { spellLabels } from '$lib/core/languages/projection';
  import { counted, formatNumber } from '$lib/core/prose';
  import type { Projector } from '$lib/state/languages/projector.svelte';
  import { spotlight } from '$lib/state/spotlight.svelte';

  const { projector }: { projector: Projector } = $props();

  const MOST_SHOWN = 200;
  const { projection, dictionary } = $derived(projector);
  const count = $derived(projection?.dictionary?.words.length ?? 0);
  const left = $derived(count > 0 ? projector.match.game.words : []);
  // In a long list the words still possible would be lost among the rest.
  const shown = $derived(count > MOST_SHOWN ? left.slice(0, MOST_SHOWN) : [...Array(count).keys()]);
  const unknown = $derived(projection?.unknown.slice(0, MOST_SHOWN / 4) ?? []);
  const letters = $derived((shown.length + unknown.length) * (projector.length + 2));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<section class="card stack" aria-label="The projection" aria-busy={!projector.isCurrent} tabindex="0">
  {#if projection}
    <h3>
      {counted(count, 'word')}
      {projection.unknownCount > 0
        ? `accepted, ${formatNumber(projection.unknownCount)} unknown`
        : `of length ${projector.length}`}
    </h3>
    <ul class="row" style:--letters={letters}>
      {#each unknown as word, i (i)}<li class="unknown">{spellLabels(word)}?</li>{/each}
      {#each shown as w (w)}
        {const isOut = $derived(count <= MOST_SHOWN && !left.includes(w))}
        <li class={{ isOut, lit: spotlight.target.word === w }} {@attach spotlight.on({ word: w })}>
          {spell(dictionary, dictionary.words[w])}{#if isOut}<span class="offscreen">, struck out</span>{/if}
        </li>
      {/each}
    </ul>
    {#if left.length > shown.length}
      <p class="aside">and {formatNumber(left.length - shown.length)} more. Export gives them all.</p>
    {/if}
  {:else}
    <p class="aside">The words will appear here.</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    container-type: inline-size;
    min-width: 0;
    overflow-y: auto;
  }
  [aria-busy='true'] > * {
    visibility: hidden;
    transition: visibility 0s 250ms;
  }
  [aria-busy='true'] > .aside:only-child {
    visibility: visible;
  }
  ul {
    /* The words share the card's area, within what can be read. */
    font-size: clamp(0.95rem, 100cqw / sqrt(var(--letters) * 2.6), 2.6rem);
    gap: 0.25em;
    padding: 0;
    list-style: none;
  }
  li {
    max-width: 100%;
    padding: 0 0.3em;
    border: 1px solid var(--stroke);
    border-radius: 0.3em;
    background: var(--shade);
    font-family: var(--mono);
    font-weight: 700;
    transition: background var(--beat);
  }
  .unknown {
    border: 2px dashed var(--stroke);
    background: none;
    color: var(--muted);
  }
  .isOut {
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through 2px var(--miss);
  }
  .lit {
    background: var(--spot);
    color: var(--ink);
  }
  @media (width < 60rem) {
    section {
      max-height: 16rem;
    }
  }
</style>
