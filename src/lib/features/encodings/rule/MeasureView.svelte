<!-- @component W against each of the usual quantities, one of them enlarged, and how the words grow. -->
<script lang="ts">
  import { extent, max, scaleLinear, scaleSqrt, sum } from 'd3';
  import { counted, formatNumber } from '$lib/core/prose';
  import { describeExtent, describeGrowth } from '$lib/core/rules/encodings/growth';
  import type { Sweep } from '$lib/core/rules/encodings/sweep';
  import { QUANTITIES } from '$lib/core/rules/quantities';
  import Plot from '$lib/kit/plots/Plot.svelte';
  import { dotsOf, shortName } from './dots';

  interface Props {
    sweep: Sweep;
    /** The id of the quantity that the user chose. */
    chosen?: string;
    onopen: (index: number) => void;
  }
  let { sweep, chosen = $bindable(), onopen }: Props = $props();

  /** With more dots than this, their counts would overlap. */
  const MOST_COUNTS = 30;

  function around(values: readonly number[]): [number, number] {
    const [low = 0, high = 0] = extent(values);
    return [low - 0.5, high + 0.5];
  }

  const plots = $derived(
    QUANTITIES.map(({ id, name }) => {
      const dots = dotsOf(sweep.rows, id);
      const fit = sweep.fits.find(({ terms }) => terms.length === 1 && terms[0].id === id);
      return { id, name, dots, fit, across: around(dots.map(({ value }) => value)) };
    }),
  );
  const up = $derived(around(sweep.rows.map(({ misses }) => misses)));
  const shown = $derived(plots.find(({ id }) => id === chosen) ?? plots.find(({ fit }) => fit) ?? plots[0]);
  const { name, dots, fit, across } = $derived(shown);
  const radius = $derived(
    scaleSqrt([0, max(dots, ({ count }) => count) ?? 1], [4, dots.length > MOST_COUNTS ? 9 : 15]),
  );
  const lacking = $derived(sweep.graphs - sum(dots, ({ count }) => count));
</script>

<div class="quantities" role="group" aria-label="Plot W against">
  {#each plots as plot (plot.id)}
    {const [x, y] = $derived([scaleLinear(plot.across, [0, 60]), scaleLinear(up, [36, 0])])}
    <button
      class={{ fits: plot.fit }}
      aria-current={plot === shown || undefined}
      onclick={() => (chosen = plot.id)}
    >
      <svg viewBox="-2 -2 64 40" aria-hidden="true">
        {#each plot.dots as dot (dot)}<circle cx={x(dot.value)} cy={y(dot.misses)} r="2.2" />{/each}
      </svg>
      <span>{plot.fit ? '✓\u00a0' : ''}{shortName(plot.name)}</span>
    </button>
  {/each}
</div>

<div class="card slim stack figure">
  <Plot label="W against {name}" x={{ label: name, domain: across }} y={{ label: 'W', domain: up }}>
    {#snippet children(x, y)}
      {#if fit}
        {const [from, to] = $derived([across[0] + 0.5, across[1] - 0.5])}
        {const at = (value: number) => y(fit.terms[0].times * value + fit.plus)}
        <line x1={x(from)} y1={at(from)} x2={x(to)} y2={at(to)} />
        <text class="formula" x={x(across[1])} y="13" text-anchor="end">W is {fit.text}</text>
      {/if}
      {#each dots as dot (dot)}
        {const [cx, cy, r] = $derived([x(dot.value), y(dot.misses), radius(dot.count)])}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the table opens every graph by keyboard) -->
        <circle class="dot" {cx} {cy} {r} onclick={() => onopen(dot.smallest.index)}>
          <title>{counted(dot.count, 'graph')}</title>
        </circle>
        {#if dots.length <= MOST_COUNTS}
          <text class="count" x={cx} y={cy - r - 3} text-anchor="middle">{formatNumber(dot.count)}</text>
        {/if}
      {/each}
    {/snippet}
  </Plot>
  <p class="aside">
    A larger dot holds more graphs. Click one to open its smallest.
    {#if lacking > 0}This quantity does not exist for {counted(lacking, 'graph')}.{/if}
  </p>
</div>

<p>{describeGrowth(sweep.rows)}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a table that scrolls must take focus) -->
<div class="growth aside" role="region" aria-label="How the words grow" tabindex="0">
  <table>
    <tbody>
      <tr>
        <th scope="row">Vertices</th>
        {#each sweep.growth as { vertices } (vertices)}<th scope="col">{vertices}</th>{/each}
      </tr>
      {#each [['Words', 'wordCount'], ['Length', 'wordLength']] as const as [label, field] (field)}
        <tr>
          <th scope="row">{label}</th>
          {#each sweep.growth as size (size)}<td>{describeExtent(size[field])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .quantities {
    display: grid;
    grid-template-columns: repeat(8, auto);
    gap: 0.2rem;
  }
  button {
    flex-direction: column;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.25rem 0.15rem;
    border-color: var(--rule);
    font-size: 0.7rem;
  }
  button svg {
    width: 3.6rem;
    fill: var(--stroke);
  }
  button span {
    width: min-content;
  }
  .fits {
    font-weight: 700;
  }
  .fits svg {
    fill: var(--miss);
  }
  [aria-current] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .figure {
    flex: 1;
    gap: 0;
  }
  line {
    stroke: var(--miss);
    stroke-width: 2;
  }
  .dot {
    fill: var(--miss);
    cursor: pointer;
  }
  .dot:hover {
    stroke: var(--spot);
    stroke-width: 5;
  }
  .formula {
    fill: var(--miss);
    font-weight: 700;
  }
  .count {
    font-size: 12px;
    pointer-events: none;
  }
  .growth {
    flex: none;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 0.4rem;
    border-top: 1px solid var(--rule);
  }
  [scope='row'] {
    padding-left: 0;
    text-align: left;
  }
  @media (width < 60rem) {
    .quantities {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .figure {
      --plot-height: 17rem;
    }
  }
</style>
