<!-- @component The picture of the line being read. Where the line says "any", its vertices can be picked. -->
<script lang="ts">
  import type { Illustration } from '$lib/core/reductions/argument';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import Crossing from './Crossing.svelte';
  import type { ArgumentCursor } from './cursor.svelte';

  interface Props {
    cursor: ArgumentCursor;
    /** Changes when the example is replaced by another drawing. */
    edition?: unknown;
    /** What to draw, if not the line's own illustration. */
    drawn?: Illustration;
  }
  const { cursor, edition, drawn = cursor.current }: Props = $props();

  const { scene, legend = {}, crossing, usesPicks }: Partial<Illustration> = $derived(drawn ?? {});
</script>

{#if crossing}
  <Crossing {...crossing} />
{:else if scene}
  <GraphCanvas
    {scene}
    edition="{edition} {cursor.argument.id}"
    onvertex={usesPicks ? (v) => cursor.toggleVertex(scene, v) : undefined}
  >
    <Legend roles={legend} of={scene} />
    {#if usesPicks}<p class="unprinted">{cursor.argument.choice?.prompt}</p>{/if}
  </GraphCanvas>
{/if}

<style>
  p {
    color: var(--ink);
    font-weight: 600;
  }
</style>
