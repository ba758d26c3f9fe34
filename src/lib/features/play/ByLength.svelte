<script lang="ts">
  import type { Play } from './play.svelte';
  import { SetterPlot } from '$lib/features/hangman';
  import Working from '$lib/kit/query/Working.svelte';

  const { play }: { play: Play } = $props();

  $effect(() => void play.byLength.connect());
  const { lengths } = $derived(play.words);
</script>

<div class="card stack">
  <SetterPlot
    parameter="Word length"
    domain={[lengths[0].length - 0.5, lengths[lengths.length - 1].length + 0.5]}
    points={play.byLength.soFar ?? []}
    current={play.plottedLength}
  />
  <p class="aside">
    Solved now, on this computer. A bracket means that the search is unfinished, and the value lies inside it.
  </p>
</div>
<Working query={play.byLength} what="exact values" />

<style>
  .card {
    flex: 1;
  }
</style>
