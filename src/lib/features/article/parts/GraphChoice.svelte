<!-- @component Names the graph that the article uses throughout, and lets the reader choose another. -->
<script lang="ts">
  import * as v from 'valibot';
  import { CUBIC_CATALOGUE } from '$lib/core/graph/catalogue';
  import type { Drawing } from '$lib/core/graph/drawing';
  import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
  import { editedStages } from '$lib/features/dominating-set';
  import { GRAPH } from '$lib/features/graph';
  import { shelf } from '$lib/kit/saving/shelf.svelte';
  import { fitsArticle, MAX_VERTICES, type Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  interface Source {
    readonly name: string;
    /** Tells apart two entries of the shelf that have the same name. */
    readonly id?: string;
    drawing(): Drawing | undefined;
  }

  const catalogue = CUBIC_CATALOGUE.map(({ name, drawing }) => ({ name, drawing: () => drawing }));
  const own: Source[] = $derived([
    { name: 'The graph in the editor', drawing: () => editedStages().drawing },
    ...shelf.ofKind(GRAPH.noun).map(({ id, name, json }) => ({ id, name, drawing: () => drawingIn(json) })),
  ]);

  function drawingIn(json: string): Drawing | undefined {
    const { success, output } = v.safeParse(SavedDrawing, JSON.parse(json));
    return success ? output : undefined;
  }

  const textOf = (drawing: Drawing) => JSON.stringify(saveDrawing(drawing));
  const current = $derived(
    catalogue.find(({ drawing }) => textOf(drawing()) === textOf(article.stages.drawing))?.name,
  );

  let isRefused = $state(false);

  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const sources: Source[] = [...catalogue, ...own];
    const drawing = sources.find(({ id, name }) => (id ?? name) === select.value)?.drawing();
    isRefused = !drawing || !fitsArticle(drawing);
    if (drawing && !isRefused) article.use(drawing);
    select.value = current ?? '';
  }
</script>

{#snippet options(label: string, sources: Source[])}
  <optgroup {label}>
    {#each sources as { id, name } (id ?? name)}<option value={id ?? name}>{name}</option>{/each}
  </optgroup>
{/snippet}

<div class="stack unprinted">
  <label class="row">
    One graph runs through the rest of this article, and you may change it:
    <select value={current ?? ''} onchange={choose}>
      {#if !current}<option value="">Your own graph</option>{/if}
      {@render options('Catalogue', catalogue)}
      {@render options('Your work', own)}
    </select>
  </label>
  {#if isRefused}
    <p class="fault" role="alert">
      The article needs a 3-regular graph of at most {MAX_VERTICES} vertices, so it has kept the one that it had.
      You can mend yours <a href="#/graph">in the editor</a>.
    </p>
  {/if}
</div>
<p class="printed">
  The graph in the next figure{current ? ` (${current})` : ''} is the example in the rest of these notes.
</p>
