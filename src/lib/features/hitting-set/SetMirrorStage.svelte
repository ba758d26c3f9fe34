<!-- @component The mirror for any problem about sets: a miss chooses an element. -->
<script lang="ts">
  import { gameLegend } from '$lib/core/reductions/hitting-set/looks';
  import { mirrorOf } from '$lib/core/reductions/hitting-set/mirror';
  import { MirrorView } from '$lib/features/reduction';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import type { SetStages } from './set-stages.svelte';
  import SetMirrorNarration from './SetMirrorNarration.svelte';

  const { stages }: { stages: SetStages } = $props();

  const { problem, instance, family, match, d } = $derived(stages);
  const { element, set, sets, untouched } = $derived(problem.wording);
  const scene = $derived(problem.scene(stages, mirrorOf(family, match.game)));

  function guess(vertex: number) {
    const symbol = scene.vertices.find((drawn) => drawn.vertex === vertex)?.symbol;
    if (symbol !== undefined) match.guess(symbol);
  }
</script>

<MirrorView
  {stages}
  --table-width="12rem"
  invitation="Click any {element}, or guess its letter"
  open="{sets[0].toUpperCase()}{sets.slice(1)} {untouched}"
>
  {#snippet picture()}
    <GraphCanvas {scene} label={problem.name} edition={stages.edition} game={match.game} onvertex={guess}>
      <Legend roles={gameLegend(problem.wording)} />
    </GraphCanvas>
  {/snippet}
  {#snippet atStart()}every {set} is {untouched}{/snippet}
  {#snippet lastTurn()}<SetMirrorNarration {problem} {instance} game={match.game} {d} />{/snippet}
</MirrorView>
