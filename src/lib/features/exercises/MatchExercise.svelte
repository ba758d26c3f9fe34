<script lang="ts">
  import { hasEdge, type MatchingProblem } from '$lib/core/exercises/perfect-matching';
  import { namesOf } from '$lib/core/exercises/problem';
  import { areAdjacent, type Edge } from '$lib/core/graph/graph';
  import { counted } from '$lib/core/prose';
  import type { Attempt } from './attempt.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Exercise from './Exercise.svelte';

  const { title, attempt }: { title: string; attempt: Attempt<MatchingProblem> } = $props();

  const { problem, answer: edges, remark } = $derived(attempt);
  const { cover } = $derived(problem);

  /** The first end of the edge being chosen. It is cleared whenever the answer changes. */
  let held = $derived<number | undefined>(void edges);
  const scene = $derived(problem.scene(edges, remark, held));
  const status = $derived.by(() => {
    if (held !== undefined)
      return `Now press a neighbour of ${cover.labels[held]}: it is joined to ${namesOf(cover, cover.neighbours[held])}.`;
    return `${counted(edges.length, 'edge is', 'edges are')} red. Press an edge, or its two ends, to add or remove it.`;
  });

  function toggle(edge: Edge) {
    attempt.answer = hasEdge(edges, edge)
      ? edges.filter((other) => !hasEdge([edge], other))
      : [...edges, edge];
  }

  function press(v: number) {
    if (attempt.showsSolution) return;
    if (held !== undefined && areAdjacent(cover, held, v)) toggle([Math.min(held, v), Math.max(held, v)]);
    else held = held === v ? undefined : v;
  }
</script>

<Exercise {title} {attempt} {status}>
  {#snippet picture()}
    <GraphCanvas
      {scene}
      label="The double cover"
      edition={0}
      onvertex={press}
      onedge={toggle}
      onbackground={() => (held = undefined)}
    />
  {/snippet}
</Exercise>
