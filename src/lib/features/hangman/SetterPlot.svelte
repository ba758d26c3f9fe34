<!-- @component The misses that the optimal and the greedy setter force, along some parameter. -->
<script lang="ts">
  import { line, max } from 'd3';
  import type { Bounds } from '$lib/core/bounds';
  import Plot from '$lib/kit/plots/Plot.svelte';

  interface ForcedMisses {
    at: number;
    optimal?: Bounds;
    greedy?: Bounds;
  }
  interface Props {
    parameter: string;
    domain: [number, number];
    points: readonly ForcedMisses[];
    current?: number;
  }
  const { parameter, domain, points, current }: Props = $props();

  const SETTERS = ['optimal', 'greedy'] as const;
  const series = (setter: (typeof SETTERS)[number]) =>
    points.flatMap(({ at, [setter]: value }) => (value ? [{ at, ...value }] : []));
  const top = $derived(max(SETTERS.flatMap(series), (value) => value.upper) || 1);
  const isDense = $derived(points.length > 30);
</script>

<Plot
  label="Misses forced by each setter, against {parameter}"
  x={{ label: parameter, domain }}
  y={{ label: 'Misses forced', domain: [0, top] }}
>
  {#snippet children(x, y)}
    {#if current !== undefined}
      <line class="current" x1={x(current)} x2={x(current)} y1={y(0)} y2={y(top)} />
    {/if}
    {#each SETTERS as setter, i (setter)}
      {const values = $derived(series(setter))}
      {#snippet dot(cx: number, cy: number)}
        {#if setter === 'optimal'}<circle {cx} {cy} r="4.5" />{:else}<rect
            x={cx - 3.5}
            y={cy - 3.5}
            width="7"
            height="7"
          />{/if}
      {/snippet}
      <g class={setter}>
        <path
          d={line<(typeof values)[number]>(
            (v) => x(v.at),
            (v) => y(v.lower),
          ).defined((v) => v.exact)(values)}
        />
        {#each values as { at, lower, upper, exact } (at)}
          {#if !exact}
            <path class="range" d="M{x(at) - 4 + 4 * i},{y(lower)}h4h-2V{y(upper)}h-2h4" />
          {:else if !isDense || at === current}
            {@render dot(x(at), y(lower))}
          {/if}
        {/each}
        {const keyX = $derived(x(domain[1]) - 150 + 88 * i)}
        {@render dot(keyX, 9)}
        <text x={keyX + 9} y="13">{setter}</text>
      </g>
    {/each}
  {/snippet}
</Plot>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
  }
  g {
    fill: currentColor;
    font-weight: 700;
  }
  .optimal {
    color: var(--miss);
  }
  .greedy path {
    stroke-dasharray: 6 4;
  }
  g .range {
    stroke-width: 1.5;
    stroke-dasharray: none;
  }
  .current {
    stroke: var(--stroke);
    stroke-dasharray: 2 3;
  }
</style>
