<!-- @component A language's words of one length, marking those that the game has ruled out and those that may not belong. -->
<script lang="ts">
  import { spell } from '$lib/core/words/dictionary';
  import { spellLabels } from '$lib/core/languages/projection';
  import { counted, formatNumber } from '$lib/core/prose';
  import type { Projector } from './projector.svelte';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';

  const { projector }: { projector: Projector } = $props();

  const MOST_SHOWN = 200;
  const { projection, dictionary } = $derived(projector);
  const count = $derived(projection?.dictionary?.words.length ?? 0);
  const length = $derived(projection?.dictionary?.words[0].length ?? projector.length);
  const left = $derived(count > 0 ? projector.match.game.words : []);
  // A long list shows only the words that are still possible, which would otherwise be hard to find.
  const shown = $derived(count > MOST_SHOWN ? left.slice(0, MOST_SHOWN) : [...Array(count).keys()]);
  const unknown = $derived(projection?.unknown.slice(0, MOST_SHOWN / 4) ?? []);
  const letters = $derived((shown.length + unknown.length) * (length + 2));

  let width = $state(0);
  let height = $state(0);
  /** The font size at which the words roughly fill the card. */
  const fitting = $derived(Math.sqrt((width * Math.max(0, height - 60)) / (1.25 * letters + 1)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<section
  class="card stack"
  aria-label="The projection"
  aria-busy={!projector.isCurrent}
  tabindex="0"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {#if projection}
    <h2>
      {counted(count, 'word')}
      {projection.unknownCount > 0
        ? `accepted, ${formatNumber(projection.unknownCount)} unknown`
        : `of length ${length}`}
    </h2>
    <ul class="row" style:font-size="clamp(0.95rem, {fitting}px, 3.2rem)">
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
  h2 {
    font-size: 1.15rem;
  }
  section {
    position: relative;
    flex: 1;
    contain: size;
    min-width: 0;
    overflow-y: auto;
  }
  ul {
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
      min-height: 15rem;
    }
  }
</style>
