<!-- @component Says why this graph's encodings cannot be counted, and what the user can do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Drawing } from '$lib/core/graph/drawing';
  import { counted } from '$lib/core/prose';
  import type { Editor } from '$lib/features/graph';

  const { drawing, editor, sources }: { drawing: Drawing; editor: Editor; sources: Snippet } = $props();

  const { labels, neighbours } = $derived(drawing.graph);
  const odd = $derived(neighbours.findIndex((list) => list.length !== 3));

  function makeCubic() {
    if (editor.drawing !== drawing) editor.work.showExample(() => editor.load(drawing, ''));
    editor.complete();
  }
</script>

<div class="card stack interruption">
  <h2>This page needs three neighbours at every vertex</h2>
  <p>
    It counts and compares the ways to order a vertex’s three neighbours in its word. In your graph,
    {#if odd < 0}there are no vertices yet.{:else}<code>{labels[odd]}</code> has {counted(
        neighbours[odd].length,
        'neighbour',
      )}.{/if}
  </p>
  <div class="row">
    <button class="primary" onclick={makeCubic}>Make it 3-regular</button>
    <a class="button" href="#/graph">Edit the graph</a>
  </div>
  {#if editor.news?.refused}<p class="fault" role="alert">{editor.news.text}</p>{/if}
  <p>Or choose another graph. One that you drew or imported stays in My work.</p>
  <div class="row">{@render sources()}</div>
</div>

<style>
  .card {
    max-width: 38rem;
  }
</style>
