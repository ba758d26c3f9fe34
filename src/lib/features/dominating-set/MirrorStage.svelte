<!-- @component The mirror on a graph of any size. -->
<script lang="ts">
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import GraphMirror from './GraphMirror.svelte';
  import type { DominatingSetStages } from './stages.svelte';

  const { stages }: { stages: DominatingSetStages } = $props();

  const { match, editor } = $derived(stages);
</script>

<GraphMirror {stages}>
  {#snippet draw(scene)}
    <GraphCanvas {scene} edition={editor.edition} game={match.game} onvertex={(v) => match.guess(v)}>
      <Legend />
    </GraphCanvas>
  {/snippet}
</GraphMirror>
