<!-- @component Takes a class list by paste or from a file, shows the names that were read, and lets the user correct them. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { NO_HEADER } from '$lib/core/exercises/class-table';
  import { MAX_CLASS_SIZE } from '$lib/core/limits';
  import { counted, formatNumber } from '$lib/core/prose';
  import { excerpt } from '$lib/core/text/lines';
  import { FromShelf } from '$lib/features/shelf';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import type { ClassList } from './class-list.svelte';

  const { list, placeholder }: { list: ClassList; placeholder?: string } = $props();

  const MOST_COLUMNS_OFFERED = 8;
  const MOST_ENTRIES_SHOWN = 2 * MAX_CLASS_SIZE;
  const { table, entries } = $derived(list);
  /** Only the first columns are offered. In a gradebook they name the student, and the many others hold marks. */
  const offered = $derived(
    range(table?.width ?? 0).filter(
      (column) => column < MOST_COLUMNS_OFFERED || table?.nameColumns.includes(column),
    ),
  );
  const ticked = $derived(entries.filter(({ isTicked }) => isTicked).length);
  const file = new TextSource();

  const headingOf = (column: number) => excerpt(table?.headings?.[column] || `Column ${column + 1}`);

  function write(text: string) {
    file.problem = undefined;
    list.work.edit(() => (list.text = text));
  }

  async function onfile(picked: File) {
    if ((await file.take(picked)) && !file.problem) list.work.bringIn(() => write(file.text), file.name);
  }
</script>

<div class="stack">
  <label class="stack">
    <span><b>Class list.</b> Type a name on each line, or paste rows from a spreadsheet or gradebook.</span>
    <textarea rows="4" spellcheck="false" {placeholder} bind:value={() => list.text, write}></textarea>
  </label>
  <div class="row">
    <FilePicker label="Open a CSV file" {onfile} />
    <FromShelf piece={list.work} />
    <span class="aside">The list stays on this computer, and out of the link.</span>
  </div>
  {#if table && table.firstRows.length > 1}
    <label class="header">
      <b>Header</b>
      <select bind:value={() => table.header, (row) => list.chooseHeader(row)}>
        <option value={NO_HEADER}>The list has no header</option>
        {#each table.firstRows as cells, row (row)}
          <option value={row}>{excerpt(cells.join(', '))}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if table && table.width > 1}
    <div class="row choices" role="group" aria-label="Columns that make up a name">
      {#if !list.isRunTogether}
        <b>Take names from</b>
        {#each offered as column (column)}
          <label>
            <input
              type="checkbox"
              bind:checked={() => list.columns.includes(column), (is) => list.chooseColumn(column, is)}
            />
            {headingOf(column)}
          </label>
        {/each}
      {/if}
      {#if !table.headings}
        <label>
          <input
            type="checkbox"
            bind:checked={() => list.isRunTogether, (is) => list.chooseRunTogether(is)}
          />
          A line holds several students
        </label>
      {/if}
    </div>
  {/if}
  {#if entries.length > 0}
    <b>
      {counted(ticked, 'student')}{#if ticked < entries.length}, and {counted(entries.length - ticked, 'row')} left
        out{/if}
    </b>
    <ul aria-label="The names as read">
      {#each entries.slice(0, MOST_ENTRIES_SHOWN) as { name, whyLeftOut, isTicked }, i (i)}
        <li>
          <label>
            <input type="checkbox" bind:checked={() => isTicked, (is) => list.tick(i, is)} />
            <span class={{ aside: !isTicked }}>
              {name}{whyLeftOut && !isTicked ? ` (${whyLeftOut})` : ''}
            </span>
          </label>
        </li>
      {/each}
      {#if entries.length > MOST_ENTRIES_SHOWN}<li>
          and {formatNumber(entries.length - MOST_ENTRIES_SHOWN)} more
        </li>{/if}
    </ul>
  {/if}
  {#if file.problem ?? list.problem}<p class="fault" role="alert">{file.problem ?? list.problem}</p>{/if}
</div>

<style>
  label.stack {
    align-items: start;
  }
  textarea {
    white-space: pre;
  }
  .header {
    gap: 0.9rem;
  }
  select {
    flex: 1;
    width: 0;
    max-width: 24rem;
  }
  .choices {
    column-gap: 0.9rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.2rem 0.9rem;
    max-height: 8.5rem;
    margin: 0;
    padding: 0.4rem 0.6rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--shade);
    list-style: none;
    overflow-wrap: anywhere;
  }
  li input {
    flex: none;
  }
</style>
