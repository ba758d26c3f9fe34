<!-- @component The 2n words, with one row for each vertex. -->
<script lang="ts">
  import type { DominationReduction } from './domination.svelte';
  import { WordTable } from '$lib/features/reduction';

  const { domination }: { domination: DominationReduction } = $props();

  const { match, walkthrough, dictionary } = $derived(domination);
  const order = $derived(domination.graph.labels.length);
  const isWritten = (w: number) =>
    walkthrough.stage === 'game' || w % order === 0 || (walkthrough.stage === 'neighbourWords' && w < order);
</script>

<WordTable
  {dictionary}
  left={match.game.words}
  columns={2}
  {isWritten}
  onguess={(w) => walkthrough.guess(w)}
  --largest-tile="1.9rem"
  --table-height="(100dvh - 12rem)"
/>
