<!-- @component The first stage of a problem on any graph. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { edgeCount, type Graph } from '$lib/core/graph/graph';
  import { NON_CUBIC_EXAMPLES } from '$lib/core/graph/non-cubic-examples';
  import { counted } from '$lib/core/prose';
  import { aSolution, type SetProblem } from '$lib/core/reductions/hitting-set/problem';
  import { Term } from '$lib/features/glossary';
  import { GraphEditor, type Editor } from '$lib/features/graph';
  import { OwnWorking } from '$lib/features/hitting-set';

  interface Props {
    problem: SetProblem<Graph>;
    editor: Editor;
    /** Why the graph cannot be turned into words, or undefined if it can. */
    refusal?: string;
    /** The address of the next stage. */
    next: string;
    /** Says what the words will be. */
    children: Snippet;
  }
  const { problem, editor, refusal, next, children }: Props = $props();

  const { graph } = $derived(editor);
  const { rule, elements, touches, all } = $derived(problem.wording);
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
      {rule} A choice of {elements} that {touches}
      {all} is <b>{aSolution(problem)}</b>. Finding a smallest one is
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
