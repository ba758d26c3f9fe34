<!-- @component Where W can lie, as a share of γ, for ever more copies of the graph. -->
<script lang="ts">
  import { format, range, scaleLinear } from 'd3';
  import { formatNumber } from '$lib/core/prose';
  import { HARDNESS_DENOMINATOR, SLACK } from '$lib/core/reductions/wordle-domination/encoding';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { pageScale } from '$lib/kit/ui/page-scale';
  import type { DominationReduction } from './domination.svelte';

  const { domination }: { domination: DominationReduction } = $props();

  const pixels = $state({ width: 600, height: 400 });
  const [width, height] = $derived([pixels.width / pageScale(), pixels.height / pageScale()]);

  const { step, last } = $derived(domination.doublings);
  const gamma = $derived(domination.gamma.result?.upper);
  const value = $derived(domination.value.result?.upper);
  const [TOP, LEFT, RIGHT] = [64, 58, 84];
  const pitch = $derived(Math.min(64, (height - TOP - 26) / (last + 1)));
  const percent = format('.3~p');
</script>

<div class="card">
  <div class="area" bind:clientWidth={pixels.width} bind:clientHeight={pixels.height}>
    <!-- A hidden picture has no width, and its bars would get negative widths. -->
    {#if gamma !== undefined && width > 0}
      {const x = $derived(scaleLinear([0, 1 + SLACK / gamma], [LEFT, width - RIGHT]))}
      <svg
        viewBox="0 0 {width} {height}"
        role="img"
        aria-label="W exceeds γ by at most {percent(SLACK / gamma / 2 ** step)} with {2 **
          step} of these graphs side by side"
        {@attach offerElement(() => 'Slack')}
      >
        <text class="quiet" x={LEFT - 8} y={TOP - 8} text-anchor="end">copies</text>
        <text class="quiet" x={width} y={TOP - 8} text-anchor="end">slack / γ</text>
        {#each range(last + 1) as doublings (doublings)}
          {const total = $derived(gamma * 2 ** doublings)}
          {const end = $derived(x(1 + SLACK / total))}
          <g class={{ ahead: doublings > step }} transform="translate(0 {TOP + doublings * pitch})">
            <text x={LEFT - 8} y={pitch / 2 + 2} text-anchor="end">{formatNumber(2 ** doublings)}</text>
            <rect class="gamma" x={LEFT} width={x(1) - LEFT} height={pitch - 8} />
            {#if doublings <= step}
              <rect class="slack" x={x(1)} width={end - x(1)} height={pitch - 8} />
              <text x={LEFT + 8} y={pitch / 2 + 2}>{x(1) > 160 ? 'γ = ' : ''}{formatNumber(total)}</text>
              <text x={end + 8} y={pitch / 2 + 2} font-weight="700">
                + {percent(SLACK / total)}{doublings === last ? ` < 1/${HARDNESS_DENOMINATOR}` : ''}
              </text>
            {/if}
          </g>
        {/each}
        {#each range(SLACK + 1) as extra (extra)}
          <text class="quiet" x={x(1 + extra / gamma)} y={TOP - 8} text-anchor="middle">
            {extra % SLACK === 0 || x(1 / gamma) - LEFT > 28 ? gamma + extra : ''}
          </text>
        {/each}
        {#if value !== undefined}
          <path d="M{x(value / gamma)},{TOP - 26}l-7,-10h14z" />
          <line x1={x(value / gamma)} x2={x(value / gamma)} y1={TOP} y2={TOP + pitch - 8} />
          <text x={x(value / gamma)} y={TOP - 43} text-anchor="middle" font-weight="700">W = {value}</text>
        {/if}
        <text class="quiet" x={width / 2} y={height - 4} text-anchor="middle">
          W lies in the dashed part. Each row is scaled to its γ.
        </text>
      </svg>
    {/if}
  </div>
</div>

<style>
  .card,
  .area {
    position: relative;
    display: flex;
    flex: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--ink);
    font-size: 18px;
  }
  .quiet {
    fill: var(--muted);
    font-size: 14px;
  }
  .gamma {
    fill: var(--miss-soft);
    stroke: var(--miss);
  }
  .ahead {
    fill: var(--muted);
  }
  .ahead .gamma {
    fill: none;
    stroke: var(--rule);
  }
  .slack {
    fill: var(--hit-soft);
    stroke: var(--ink);
    stroke-dasharray: 5 3;
  }
  line {
    stroke: var(--ink);
    stroke-width: 4;
  }
  @media (width < 60rem) {
    .area {
      min-height: 28rem;
    }
    svg {
      font-size: 15px;
    }
  }
</style>
