<!-- @component The first stage of both versions of Vertex Cover. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { edgeCount } from '$lib/core/graph/graph';
  import { NON_CUBIC_EXAMPLES } from '$lib/core/graph/non-cubic-examples';
  import { counted } from '$lib/core/prose';
  import { Term } from '$lib/features/glossary';
  import { GraphEditor, type Editor } from '$lib/features/graph';
  import { OwnWorking } from '$lib/features/hitting-set';

  interface Props {
    editor: Editor;
    /** Why the graph cannot be turned into words, or undefined if it can. */
    refusal?: string;
    /** The address of the next stage. */
    next: string;
    /** Says what the words will be. */
    children: Snippet;
  }
  const { editor, refusal, next, children }: Props = $props();

  const { graph } = $derived(editor);
  const otherExamples = $derived(
    NON_CUBIC_EXAMPLES.filter(({ drawing }) =>
      drawing.graph.neighbours.every((list) => editor.lackOf(list) === 0),
    ),
  );
</script>

<GraphEditor {editor} {otherExamples} whenRegular={onward} untilRegular={onward}>
  {#snippet ownNarration()}
    <h2>{counted(graph.labels.length, 'vertex', 'vertices')} and {counted(edgeCount(graph), 'edge')}</h2>
    <p>
      A <b>vertex cover</b> is a choice of vertices that holds an end of every edge. Finding a smallest one is
      <Term of="NP-hard" />.
    </p>
  {/snippet}
</GraphEditor>

{#snippet onward()}
  {#if refusal}
    <p class="fault">{refusal}</p>
  {:else}
    {@render children()}
    <div><a class="button primary" href={next}>Encode it →</a></div>
  {/if}
  <OwnWorking />
{/snippet}
