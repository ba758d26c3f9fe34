<!-- @component The mirror on a graph: a miss puts a vertex in the set. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scene } from '$lib/core/figure/scene';
  import { mirrorScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { Term } from '$lib/features/glossary';
  import { offerGraph } from '$lib/features/graph';
  import { MirrorView } from '$lib/features/reduction';
  import MirrorNarration from './MirrorNarration.svelte';
  import type { DominatingSetStages } from './stages.svelte';

  interface Props {
    stages: DominatingSetStages;
    draw: Snippet<[Scene]>;
    brief?: Snippet;
  }
  const { stages, draw, brief }: Props = $props();

  const { match, graph, drawing, d } = $derived(stages);

  offerGraph(() => drawing);
</script>

<MirrorView {stages} {brief} invitation="Click a vertex, or guess its letter" open="Vertices undominated">
  {#snippet picture()}{@render draw(mirrorScene(drawing, match.game))}{/snippet}
  {#snippet atStart()}all {graph.labels.length} vertices are <Term of="dominate" as="undominated" />{/snippet}
  {#snippet lastTurn()}<MirrorNarration {graph} game={match.game} d={d ?? Infinity} />{/snippet}
</MirrorView>
