<!-- @component Replaces a later stage when the graph is not cubic. It asks how to go on, and then shows the stage for any graph. -->
<script lang="ts">
  import { offerGraph } from '$lib/features/graph';
  import { SetEncodeStage, SetMirrorStage, SetProofStage } from '$lib/features/hitting-set';
  import type { DominatingSetStages } from './stages.svelte';
  import TwoWaysOn from './TwoWaysOn.svelte';

  const { stages, stage }: { stages: DominatingSetStages; stage: number } = $props();

  const { editor, asItIs } = $derived(stages);
  const View = $derived([SetEncodeStage, SetMirrorStage, SetProofStage][stage - 1]);

  offerGraph(() => (asItIs.isReady ? stages.drawing : undefined));
</script>

{#if asItIs.isReady}
  <View stages={asItIs} />
{:else}
  <div class="card stack interruption">
    {#if stages.graph.labels.length > 0}
      <h2>This graph is not cubic</h2>
      {#each editor.problems as problem (problem)}<p>{problem}</p>{/each}
    {:else}
      <h2>There is no graph yet</h2>
    {/if}
    <TwoWaysOn {stages} />
    {#if editor.news?.refused}<p class="fault" role="alert">{editor.news.text}</p>{/if}
    <p><a href="#/graph">Edit the graph yourself</a></p>
  </div>
{/if}
