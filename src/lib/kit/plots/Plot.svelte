<!-- @component Axes for whole numbers. The caller draws the marks with the scales. -->
<script lang="ts">
  import { scaleLinear, type ScaleLinear } from 'd3';
  import type { Snippet } from 'svelte';
  import { formatNumber } from '$lib/core/prose';
  import { offerElement } from '../export/exports.svelte';
  import { pageScale } from '../ui/page-scale';

  interface Axis {
    label: string;
    domain: [number, number];
    ticks?: number[];
  }
  type Scale = ScaleLinear<number, number>;

  interface Props {
    /** What the plot shows, in words. */
    label: string;
    x: Axis;
    y: Axis;
    children: Snippet<[x: Scale, y: Scale]>;
  }
  const { label, x: across, y: up, children }: Props = $props();

  const pixels = $state({ width: 320, height: 160 });
  const [width, height] = $derived([pixels.width / pageScale(), pixels.height / pageScale()]);

  const left = $derived(14 + 8.5 * formatNumber(Math.ceil(Math.max(...up.domain))).length);
  const x = $derived(scaleLinear(across.domain, [left + 8, width - 16]));
  const y = $derived(scaleLinear(up.domain, [height - 38, 28]));
  const ticksOf = (axis: Axis, scale: Scale, count: number) =>
    axis.ticks ?? scale.ticks(Math.max(2, count)).filter(Number.isInteger);
</script>

<div class="plot" bind:clientWidth={pixels.width} bind:clientHeight={pixels.height}>
  <svg
    viewBox="0 0 {width} {height}"
    role="img"
    aria-label={label}
    {@attach offerElement(() => `${up.label} plot`)}
  >
    <g class="axes">
      <text y="13" font-weight="700">↑ {up.label}</text>
      <text x={width} y={height - 4} text-anchor="end" font-weight="700">{across.label} →</text>
      {#each ticksOf(up, y, height / 55) as tick (tick)}
        <line x1={left} x2={width} y1={y(tick)} y2={y(tick)} />
        <text x={left - 6} y={y(tick) + 4} text-anchor="end">{formatNumber(tick)}</text>
      {/each}
      {#each ticksOf(across, x, width / 50) as tick (tick)}
        <text x={x(tick)} y={height - 20} text-anchor="middle">{formatNumber(tick)}</text>
      {/each}
    </g>
    {@render children(x, y)}
  </svg>
</div>

<style>
  .plot {
    position: relative;
    flex: 1;
    min-height: var(--plot-height, 9rem);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--ink);
    font-size: 14px;
  }
  .axes {
    fill: var(--muted);
  }
  line {
    stroke: var(--rule);
  }
  @media (width < 60rem) {
    .plot {
      min-height: max(13rem, var(--plot-height, 0rem));
    }
  }
</style>
