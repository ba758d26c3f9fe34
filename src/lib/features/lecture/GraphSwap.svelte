<!-- @component Chooses another graph for the lecture. The graph must be cubic, and small enough to read on a slide. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '$lib/core/prose';
  import { Editor, GraphSources, Thumbnail, WhenRegular } from '$lib/features/graph';
  import { editedStages, MAX_LECTURE_VERTICES, type GraphSlides } from '$lib/features/dominating-set';
  import { keepOnShelf } from '$lib/kit/saving/page-state.svelte';

  const { slides, ondone }: { slides: GraphSlides; ondone: () => void } = $props();

  const LONGEST_LABEL = 2;
  const editor = new Editor(
    untrack(() => slides.reduction.drawing),
    3,
    () => {},
  );
  // An imported graph is kept even if the slides cannot take it.
  keepOnShelf(editor.work, { route: '/graph', path: '' });
  const order = $derived(editor.graph.labels.length);

  function use() {
    slides.use(editor.drawing);
    ondone();
  }
</script>

<div class="row">
  <GraphSources {editor} />
  <button onclick={() => editor.load(editedStages().drawing, 'This is the graph on the Reduction pages.')}>
    From the editor
  </button>
</div>
<WhenRegular {editor} why="The slides keep their graph until then.">
  <div class="preview"><Thumbnail drawing={editor.drawing} /></div>
  {#if order > MAX_LECTURE_VERTICES}
    <p class="fault" role="alert">
      This graph has {order} vertices, and a slide holds at most {MAX_LECTURE_VERTICES}.
    </p>
  {:else}
    {#if editor.graph.labels.some((label) => [...label].length > LONGEST_LABEL)}
      <div class="row">
        <p>Long labels make words too wide for a slide.</p>
        <button class="push" onclick={() => editor.relabel()}>Shorten the labels</button>
      </div>
    {/if}
    <div class="row">
      <p role="status">{editor.news?.text} It has {counted(order, 'vertex', 'vertices')}.</p>
      <button class="primary push" onclick={use}>Teach on this graph</button>
    </div>
  {/if}
  {#snippet wayBack()}<button onclick={ondone}>Keep the old one</button>{/snippet}
</WhenRegular>

<style>
  .preview {
    width: min(22rem, 100%);
    margin: auto;
  }
</style>
