<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { relabel } from '$lib/core/graph/edits';
  import { GRAPH_FORMAT_NAMES, type GraphFormatName } from '$lib/core/graph/formats/names';
  import { defaultLabels, edgesOf } from '$lib/core/graph/graph';
  import { regularityProblems } from '$lib/core/graph/regularity';
  import { counted, formatNumber, listed } from '$lib/core/prose';
  import type { Editor } from './editor.svelte';
  import { Query } from '$lib/kit/query/query.svelte';
  import { graphTasks } from './tasks';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import ImportDialog from '$lib/kit/import/ImportDialog.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let { editor, open = $bindable() }: { editor: Editor; open: boolean } = $props();

  const source = new TextSource<GraphFormatName>();
  let index = $derived((void source.text, void source.format, 0));
  let relabels = $state(false);

  const reading = new Query(graphTasks.readGraph, () =>
    source.text.trim() ? { text: source.text, format: source.format, index } : undefined,
  ).connect();
  // The count is kept while the next graph is being drawn, so that the arrow buttons do not vanish under the pointer.
  let count = $derived((void source.text, void source.format, 0));
  $effect(() => {
    if (reading.result) count = reading.result.count;
  });

  const drawing = $derived.by(() => {
    const read = reading.result?.drawing;
    return read && relabels ? relabel(read, defaultLabels(read.positions.length)) : read;
  });

  function choose(format: GraphFormatName, button: HTMLElement) {
    // This button is about to be removed, and the focus must stay in the dialog.
    button.closest('dialog')?.querySelector('select')?.focus();
    source.format = format;
  }

  function load() {
    if (!drawing) return;
    const news = [`Opened ${source.name ?? 'the graph'}.`, ...(reading.result?.notes ?? [])].join(' ');
    editor.work.bringIn(() => editor.load(drawing, news), source.name);
    open = false;
  }
</script>

<ImportDialog
  title="Import a graph"
  accepts="A list of edges or neighbours or a matrix, typed or from a spreadsheet or a program. Also LCF notation such as [5,-5]^7, graph6, DOT, GraphML, GEXF, GML, Pajek, JSON and others."
  formats={GRAPH_FORMAT_NAMES}
  placeholder={['a b', 'b c', 'c a', '…'].join('\n')}
  {source}
  bind:open
>
  {#if count > 1}
    <div class="row">
      <button
        aria-label="Previous graph"
        aria-disabled={index === 0}
        onclick={() => (index = Math.max(0, index - 1))}
      >
        <ChevronLeft />
      </button>
      <button
        aria-label="Next graph"
        aria-disabled={index === count - 1}
        onclick={() => (index = Math.min(count - 1, index + 1))}
      >
        <ChevronRight />
      </button>
      <NumberField label="Graph" value={index + 1} onchange={(n) => (index = n - 1)} min={1} max={count} />
      of {formatNumber(count)}
    </div>
  {/if}
  <Working query={reading} verb="Reading" what="the graph" />
  {#if reading.result?.refusal}<p class="fault" role="alert">{reading.result.refusal}</p>{/if}
  {#if reading.result?.candidates}
    <p class="fault" role="alert">
      This text can be read in {reading.result.candidates.length} ways, which give different graphs. Choose the
      one that you mean.
    </p>
    <div class="candidates">
      {#each reading.result.candidates as { name, size, drawing } (name)}
        <button onclick={(event) => choose(name, event.currentTarget)}>
          {#if drawing}<Thumbnail {drawing} />{/if}
          <strong>{GRAPH_FORMAT_NAMES[name]}</strong>
          <span class="aside">{size}</span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="stack" role="status" style:min-height={count > 1 ? '17rem' : undefined}>
    {#if drawing && reading.result}
      {const { graph } = $derived(drawing)}
      <div class="preview"><Thumbnail {drawing} /></div>
      <p>
        <b>{reading.result.format}:</b>
        {counted(graph.labels.length, 'vertex', 'vertices')} ({listed(graph.labels, 5)}) and {counted(
          edgesOf(graph).length,
          'edge',
        )}.
        {editor.rule === 'exactly' && regularityProblems(graph, editor.degree).length > 0
          ? `It is not ${editor.degree}-regular yet, but you can edit it.`
          : ''}
      </p>
      {#each reading.result.notes as note (note)}<p class="aside">{note}</p>{/each}
    {/if}
  </div>
  <div class="row sink">
    <label>
      <input type="checkbox" bind:checked={relabels} /> Relabel {(drawing?.positions.length ?? 0) > 26
        ? '1, 2, 3'
        : 'a, b, c'}
    </label>
    <button class="primary push" disabled={!drawing} onclick={load}>Open</button>
  </div>
</ImportDialog>

<style>
  .candidates {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.5rem;
  }
  .candidates button {
    flex-direction: column;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.5rem;
    white-space: normal;
  }
  .preview {
    width: 17rem;
    max-width: 100%;
    margin-inline: auto;
  }
</style>
