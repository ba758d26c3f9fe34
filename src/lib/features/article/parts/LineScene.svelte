<!-- @component The picture of the line being read. Where the line says "any", its vertices can be picked. -->
<script lang="ts">
  import { Crossing, type ArgumentCursor } from '$lib/features/reduction';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import SmallScene from '$lib/kit/scene/SmallScene.svelte';

  const { cursor }: { cursor: ArgumentCursor } = $props();

  const line = $derived(cursor.current);
</script>

{#if line?.crossing}
  <Crossing {...line.crossing} />
{:else if line?.scene}
  {const { legend = {}, usesPicks } = $derived(line)}
  {const scene = $derived(line.scene)}
  <SmallScene {scene} onvertex={usesPicks ? (v) => cursor.toggleVertex(scene, v) : undefined}>
    <Legend roles={legend} of={scene} />
    {#if usesPicks}<p>{cursor.argument.choice?.prompt}</p>{/if}
  </SmallScene>
{/if}

<style>
  p {
    color: var(--ink);
    font-weight: 600;
  }
</style>
