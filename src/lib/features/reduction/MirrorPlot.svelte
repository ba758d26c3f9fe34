<!-- @component Each turn as a point. While the mirror holds, the points stay on the diagonal. -->
<script lang="ts">
  import { line } from 'd3';
  import { isMiss } from '$lib/core/hangman/families';
  import Plot from '$lib/kit/plots/Plot.svelte';
  import type { Stages } from './stages.svelte';

  const { stages, open }: { stages: Stages; open: string } = $props();

  const { reduction, instance, match, dictionary } = $derived(stages);
  const all = $derived(dictionary.words.length);
  const points = $derived(
    match.trace.slice(0, match.step + 1).map((game) => ({
      open: reduction.mirror(instance, game).open.length,
      words: game.words.length,
      isHit: !game.turns.slice(-1).every(isMiss),
    })),
  );
</script>

<Plot
  label="Words left and {open.toLowerCase()} after each turn: {points
    .map((p) => `${p.words} and ${p.open}`)
    .join('; ')}"
  x={{ label: `${open}, counting down`, domain: [all, 0] }}
  y={{ label: 'Words left', domain: [0, all] }}
>
  {#snippet children(x, y)}
    <path class="diagonal" d="M{x(all)},{y(all)}L{x(0)},{y(0)}" />
    <path d={line()(points.map((p) => [x(p.open), y(p.words)]))} />
    {#each points as { open, words, isHit }, turn (turn)}
      {#if isHit}
        <circle cx={x(open)} cy={y(words)} r="6" />
      {:else}
        <rect x={x(open) - 5} y={y(words) - 5} width="10" height="10" rx="2" />
      {/if}
    {/each}
  {/snippet}
</Plot>
<p class="aside">On the dashed line, the two counts are equal.</p>

<style>
  path {
    fill: none;
    stroke: var(--miss);
    stroke-width: 2.5;
  }
  .diagonal {
    stroke: var(--stroke);
    stroke-width: 1;
    stroke-dasharray: 4 4;
  }
  rect {
    fill: var(--miss);
  }
  circle {
    fill: var(--hit);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
