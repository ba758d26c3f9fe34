<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { Snippet } from 'svelte';
  import type { NamedGraph } from '$lib/core/graph/catalogue';
  import { sceneOf } from '$lib/core/graph/scene';
  import { EMPTY_DRAWING, sameEdge } from '$lib/core/graph/edits';
  import { edgesOf } from '$lib/core/graph/graph';
  import { counted } from '$lib/core/prose';
  import type { Editor } from './editor.svelte';
  import { offerGraph } from './offer-graph';
  import { isPlainKey, isTyping } from '$lib/kit/ui/keys';
  import UndoRedo from '$lib/kit/timeline/UndoRedo.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import GraphSources from './GraphSources.svelte';
  import SelectionActions from './SelectionActions.svelte';

  interface Props {
    editor: Editor;
    /** Graphs of other degrees, for the end of the catalogue. */
    otherExamples?: readonly NamedGraph[];
    /** Replaces the button that completes the graph. */
    untilRegular?: Snippet;
    /** Shown once the graph is regular, to say what comes next. */
    whenRegular: Snippet;
    /** Replaces all the text about regularity, for an editor with another rule. */
    ownNarration?: Snippet;
    /** Whether a vertex with too few or too many edges is marked as a fault. */
    marksDegrees?: boolean;
  }
  const {
    editor,
    otherExamples,
    untilRegular,
    whenRegular,
    ownNarration,
    marksDegrees = true,
  }: Props = $props();

  let selectSeveral = $state(false);
  let renaming = $state(false);

  const order = $derived(editor.graph.labels.length);
  const scene = $derived(
    sceneOf(
      editor.drawing,
      (v) => {
        const lack = marksDegrees ? editor.lackOf(editor.graph.neighbours[v]) : 0;
        const isSelected = editor.selection.vertices.includes(v);
        const need = lack > 0 ? `needs ${lack}` : lack < 0 ? `${-lack} too many` : undefined;
        return {
          role: isSelected ? 'selected' : need ? 'faulty' : undefined,
          badge: need && (lack > 0 ? `+${lack}` : `−${-lack}`),
          description: [isSelected && 'selected', need].filter(Boolean).join(', '),
        };
      },
      (edge) => (editor.selection.edges.some((other) => sameEdge(edge, other)) ? { role: 'selected' } : {}),
    ),
  );

  const hint = $derived.by(() => {
    const { vertices, edges } = editor.selection;
    if (selectSeveral) return 'Click vertices and edges to add them to the selection.';
    if (vertices.length === 1)
      return `Click another vertex to join it to ${editor.graph.labels[vertices[0]]}.`;
    if (edges.length === 1) return 'Click a second edge to swap their ends, or delete this one.';
    if (editor.hasSelection) return 'Click empty space to clear the selection.';
    return 'Click empty space to add a vertex, or two vertices to join them.';
  });

  function onkeydown(event: KeyboardEvent) {
    if (isTyping(event)) return;
    const key = event.key.toLowerCase();
    const actOnFocus = (act: () => void) => () => {
      const focused = event.target instanceof HTMLElement ? event.target.dataset.vertex : undefined;
      if (focused && !editor.hasSelection) editor.tapVertex(Number(focused));
      act();
    };
    const remove = actOnFocus(() => editor.deleteSelection());
    const withControl = { z: () => (event.shiftKey ? editor.redo() : editor.undo()), y: () => editor.redo() };
    const alone = {
      n: () => editor.addVertex(),
      delete: remove,
      backspace: remove,
      escape: () => editor.deselect(),
      f2: actOnFocus(() => (renaming = editor.selection.vertices.length === 1)),
    };
    const actions: Record<string, (() => void) | undefined> =
      event.ctrlKey || event.metaKey ? withControl : isPlainKey(event) ? alone : {};
    if (!actions[key]) return;
    event.preventDefault();
    actions[key]();
  }

  offerGraph(() => editor.drawing);
</script>

<svelte:window {onkeydown} />

<Workbench>
  {#snippet toolbar()}
    <GraphSources {editor} {otherExamples} />
    <button onclick={() => editor.load(EMPTY_DRAWING, 'Cleared. Undo brings the graph back.')}>Clear</button>
    <button class="push" title="N" onclick={() => editor.addVertex()}><Plus /> Vertex</button>
    <UndoRedo history={editor.history} onundo={() => editor.undo()} onredo={() => editor.redo()} />
  {/snippet}

  {#snippet picture()}
    <GraphCanvas
      {scene}
      label="Graph editor"
      edition={editor.edition}
      onvertex={(v, extend) => editor.tapVertex(v, extend || selectSeveral)}
      onedge={(edge, extend) => editor.tapEdge(edge, extend || selectSeveral)}
      onbackground={(at) => (editor.hasSelection ? editor.deselect() : editor.addVertex(at))}
      onmove={(v, to) => editor.move(v, to)}
    >
      <span class="hint">{hint}</span>
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}
    <SelectionActions {editor} bind:selectSeveral bind:renaming />
  {/snippet}

  {#snippet narration()}
    {#if ownNarration}
      {@render ownNarration()}
    {:else if editor.isRegular}
      <h2>This graph is {editor.degree}-regular</h2>
      <p>
        It has {order} vertices and {edgesOf(editor.graph).length} edges, and every vertex has exactly
        {editor.degree} neighbours.
      </p>
    {:else if order === 0}
      <h2>An empty page</h2>
      <p>Draw a graph in which every vertex has exactly {editor.degree} neighbours.</p>
    {:else}
      <h2>Not {editor.degree}-regular yet</h2>
      {#each editor.problems as problem (problem)}<p class="fault">{problem}</p>{/each}
      <p class="aside">
        {counted(order, 'vertex', 'vertices')}. A badge shows how many edges a vertex still needs (+) or has
        too many (−).
      </p>
    {/if}
  {/snippet}

  {#if editor.isRegular}
    {@render whenRegular()}
  {:else if untilRegular}
    {@render untilRegular()}
  {:else}
    <div>
      <button class="primary" onclick={() => editor.complete()}><WandSparkles /> Complete it for me</button>
    </div>
  {/if}

  <p role="status" class={editor.news?.refused ? 'fault' : 'aside'}>{editor.news?.text}</p>

  <div class="stack sink">
    <details>
      <summary>Tidy up</summary>
      <div class="row">
        <button onclick={() => editor.layOutAgain()}>Rearrange the vertices</button>
        <button onclick={() => editor.relabel()}>Relabel {order > 26 ? '1, 2, 3' : 'a, b, c'}</button>
      </div>
    </details>
    <details>
      <summary>Keyboard</summary>
      <p class="aside">
        <kbd>N</kbd> adds a vertex. <kbd>Tab</kbd> to the graph and walk it with the arrows. <kbd>Enter</kbd>
        on two vertices joins them, or selects their edge; with <kbd>Shift</kbd> it selects several.
        <kbd>Shift</kbd>
        and an arrow moves a vertex, <kbd>F2</kbd> renames, <kbd>Delete</kbd> deletes, <kbd>Ctrl</kbd>+<kbd>
          Z
        </kbd> undoes.
      </p>
    </details>
  </div>
</Workbench>

<style>
  /* A hint that wrapped to a second line would otherwise move the vertices under the user's finger. */
  @media (width < 60rem) {
    .hint {
      display: block;
      height: calc(2 * 1.38em);
    }
  }
</style>
