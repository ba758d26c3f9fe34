<script lang="ts">
  import type { Play } from './play.svelte';
  import { SetterPlot } from '$lib/features/hangman';
  import Working from '$lib/kit/query/Working.svelte';

  const { play }: { play: Play } = $props();

  $effect(() => void play.lengths.search.connect());
  const { lengths } = $derived(play.words);
</script>

<div class="card stack">
  <SetterPlot
    parameter="Word length"
    domain={[lengths[0].length - 0.5, lengths[lengths.length - 1].length + 0.5]}
    points={play.lengths.values}
    current={play.lengths.chosen}
  />
  <p class="aside">
    A bracket holds a value that is not yet proved. Choose its length, and this computer searches until it is.
  </p>
</div>
<Working query={play.lengths.search} what="exact values" />

<style>
  .card {
    flex: 1;
  }
</style>
