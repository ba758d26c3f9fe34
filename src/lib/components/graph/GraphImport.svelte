<script lang="ts">
  import { readGraphs } from '$lib/core/formats/read-graph';
  import { layOut, MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
  import { InputError } from '$lib/core/input-error';
  import type { Editor } from '$lib/state/editor.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { editor, open = $bindable() }: { editor: Editor; open: boolean } = $props();

  let text = $state('');
  let problem = $state<string>();

  function read() {
    try {
      const [{ graph, notes }] = readGraphs(text);
      if (graph.labels.length > MAX_DRAWN_VERTICES) {
        throw new InputError(`The editor draws at most ${MAX_DRAWN_VERTICES} vertices.`);
      }
      editor.load(layOut(graph), ['Read the graph.', ...notes].join(' '));
      open = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error.message;
    }
  }
</script>

<Dialog title="Import a graph" bind:open>
  <textarea aria-label="Graph as text" rows="8" bind:value={text}></textarea>
  {#if problem}<p class="fault" role="alert">{problem}</p>{/if}
  <button class="primary" onclick={read}>Open</button>
</Dialog>
