<!-- @component A row for every graph of a sweep, which can be sorted, opened and exported. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import { ascending, descending } from 'd3-array';
  import { counted, formatNumber } from '$lib/core/prose';
  import { formatRowsCsv, type SweepRow } from '$lib/core/rules/encodings/rows';
  import type { Sweep } from '$lib/core/rules/encodings/sweep';
  import { fails } from '$lib/core/rules/encodings/trial';
  import { QUANTITIES } from '$lib/core/rules/quantities';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { download } from '$lib/kit/ui/download';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import { bySize, shortName } from './dots';

  const { sweep, onopen }: { sweep: Sweep; onopen: (index: number) => void } = $props();

  const PAGE_ROWS = 50;

  const columns: { name: string; of: (row: SweepRow) => number | undefined }[] = $derived([
    { name: 'W', of: (row) => row.misses },
    ...(sweep.hasClaim
      ? [
          { name: 'claim', of: (row: SweepRow) => row.claimed },
          { name: 'off by', of: ({ misses, claimed = misses }: SweepRow) => Math.abs(misses - claimed) },
        ]
      : []),
    ...QUANTITIES.map(({ id, name }) => ({
      name: shortName(name),
      of: (row: SweepRow) => row.quantities[id],
    })),
    { name: 'words', of: (row) => row.wordCount },
    { name: 'length', of: (row) => row.wordLength },
  ]);

  /** Until the user sorts, the failures come first. */
  let order = $state<{ name: string; isDescending: boolean }>();
  const rows = $derived.by(() => {
    const column = columns.find(({ name }) => name === order?.name);
    const key = column ? (row: SweepRow) => column.of(row) ?? -1 : (row: SweepRow) => Number(!fails(row));
    const compare = column && order?.isDescending ? descending : ascending;
    return sweep.rows.toSorted((a, b) => compare(key(a), key(b)) || bySize(a, b));
  });
  let first = $derived((void rows, 0));
  const page = $derived(rows.slice(first, first + PAGE_ROWS));

  function turn(pages: number) {
    const next = first + pages * PAGE_ROWS;
    if (next >= 0 && next < rows.length) first = next;
  }

  const csv = () => formatRowsCsv(rows);
  offer(() => ({ name: 'Every graph', formats: [{ name: 'CSV', extension: 'csv', text: csv }] }));
</script>

<div class="card scroller" {@attach (scroller) => (void page, scroller.scrollTo({ top: 0 }))}>
  <table aria-label="Every graph">
    <thead {@attach rovingFocus()}>
      <tr>
        <th scope="col">graph6 code</th>
        {#each columns as { name } (name)}
          {const isDescending = $derived(order?.name === name ? order.isDescending : undefined)}
          <th
            scope="col"
            aria-sort={isDescending === undefined ? undefined : isDescending ? 'descending' : 'ascending'}
          >
            <button onclick={() => (order = { name, isDescending: !isDescending })}>{name}</button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody {@attach rovingFocus()}>
      {#each page as row (row.index)}
        <tr class={{ fails: fails(row) }}>
          <th scope="row">
            <button aria-label="Open {row.graph6}" onclick={() => onopen(row.index)}>
              <code>{row.graph6}</code>
            </button>
          </th>
          {#each columns as { name, of } (name)}<td>{of(row) ?? '–'}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="row">
  <button aria-label="Earlier rows" aria-disabled={first === 0} onclick={() => turn(-1)}>
    <ChevronLeft />
  </button>
  <button aria-label="Later rows" aria-disabled={first + PAGE_ROWS >= rows.length} onclick={() => turn(1)}>
    <ChevronRight />
  </button>
  <span class="aside">
    {formatNumber(first + 1)} to {formatNumber(first + page.length)} of {counted(rows.length, 'graph')}. Click
    a code to open its graph.
  </span>
  <button class="push" onclick={() => download('every-graph.csv', csv(), 'text/csv')}>
    <Download /> Table as CSV
  </button>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    padding: 0;
    overflow: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  thead th {
    position: sticky;
    top: 0;
    padding: 0.3rem 0;
    background: var(--shade);
    font-size: 0.85rem;
    vertical-align: bottom;
  }
  th:first-child {
    padding-left: 0.6rem;
    text-align: left;
  }
  th button {
    min-height: 1.7rem;
    padding: 0;
    border: none;
    border-radius: 0.2rem;
    background: none;
    outline-offset: -2px;
  }
  /* Upright headings would make the table twice as wide as its numbers. */
  thead button {
    justify-content: start;
    min-width: 1.7rem;
    font-weight: 700;
    white-space: nowrap;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  [aria-sort]::after {
    content: '▲';
    display: block;
  }
  [aria-sort='descending']::after {
    content: '▼';
  }
  code {
    max-width: 11rem;
    overflow: hidden;
    font-size: 0.85rem;
    text-decoration: underline;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tbody tr > * {
    border-top: 1px solid var(--rule);
  }
  .fails {
    background: var(--fault-soft);
  }
  @media (width < 60rem) {
    .scroller {
      flex: none;
      max-height: 70dvh;
    }
  }
</style>
