<!-- @component One graph, and the words that the rule makes of it. -->
<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import type { RuleTest } from './rule-test.svelte';
  import RuleWords from './RuleWords.svelte';
  import { symbolScene } from './symbol-scene';
  import ValueSentence from './ValueSentence.svelte';

  const { test, sources }: { test: RuleTest; sources: Snippet } = $props();

  const { drawing, words, encoded } = $derived(test);
</script>

<div class="pair">
  <div class="picture"><GraphCanvas scene={symbolScene(drawing, words?.symbols)} edition={drawing} /></div>
  <div class="words stack">
    {#if words}
      <RuleWords {words} />
    {:else if encoded.status === 'failed'}
      <p class="aside">There are no words until the rule is mended.</p>
    {:else if encoded.status === 'idle'}
      <p class="aside">This graph has no vertices. Choose another from the catalogue.</p>
    {:else}
      <Working query={encoded} what="the words" verb="Making" />
    {/if}
  </div>
</div>
<p class="value">
  <ValueSentence {test} />
  {#if encoded.soFar?.repeated}The word <code>{encoded.soFar.repeated}</code> is repeated, and counts once.{/if}
</p>
<Working query={test.value} what="W" />
<div class="row">
  <button disabled={!words} onclick={() => test.play()}><Gamepad /> Play these words</button>
  {#if test.opened}
    <button onclick={() => test.show()}><Undo /> Back to my graph</button>
  {:else}
    {@render sources()}
  {/if}
</div>

<style>
  /* The widths are fixed, so that the graph stays still while the words change. */
  .pair {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--gap);
    min-height: 0;
  }
  .picture {
    display: flex;
  }
  .words {
    --table-height: calc(100dvh - 17.5rem);
    --table-width: 15rem;
  }
  .value {
    min-height: 1.38em;
  }
  @media (width < 60rem) {
    .pair {
      flex: none;
      grid-template: min(75vw, 50vh) minmax(8rem, auto) / minmax(0, 1fr);
    }
  }
</style>
