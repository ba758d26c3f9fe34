<!-- @component Lemma 9 step by step, and then other encodings to explore. -->
<script lang="ts">
  import { lemma9Scene } from '$lib/core/reductions/dominating-set/lemma9-scene';
  import { vertexId } from '$lib/core/figure/scene';
  import {
    randomEncoding,
    randomProperEncoding,
    sortedEncoding,
  } from '$lib/core/reductions/dominating-set/encoding';
  import { ENCODING_EXAMPLES } from '$lib/core/reductions/dominating-set/examples';
  import { columnsFilled, isSplit } from '$lib/core/reductions/dominating-set/lemma9';
  import { type DominatingSetStages } from './stages.svelte';
  import { offerGraph } from '$lib/features/graph';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Lemma9Narration from './Lemma9Narration.svelte';
  import { Values, WordTable } from '$lib/features/reduction';
  import Outline from '$lib/kit/timeline/Outline.svelte';

  const { stages }: { stages: DominatingSetStages } = $props();

  let canvas = $state<GraphCanvas>();

  const { construction, graph } = $derived(stages);
  const step = $derived(construction.current);
  const isExploring = $derived(step.kind === 'explore');
  const encoding = $derived(isExploring ? stages.encoding : construction.encoding);
  const dictionary = $derived(isExploring ? stages.dictionary : construction.dictionary);
  const scene = $derived(lemma9Scene(stages.drawing, encoding, step));

  const PARTS = {
    graph: 'A 3-regular graph',
    digraph: 'Two arcs for each edge',
    cover: 'Three matchings in the double cover',
    coloured: 'A colour for each arc',
    column: 'A position for each colour',
  };
  const parts = $derived(
    Object.entries(PARTS).map(([kind, name]) => ({
      name,
      step: construction.trace.steps.findIndex((step) => step.kind === kind),
    })),
  );

  const origin = (v: number, position: number) =>
    canvas?.locate(position === 0 ? vertexId(v) : `a${v}-${encoding[v][position - 1]}`);

  offerGraph(() => stages.drawing);
</script>

<Workbench --narration-size={isExploring ? undefined : '1.2rem'}>
  {#snippet toolbar()}
    {#if isExploring}
      <a class="button" href="#/encodings">Count and compare all the encodings</a>
    {:else}
      <button onclick={() => (construction.step = construction.last)}>Skip to the words</button>
      <label class="push">
        <input type="checkbox" bind:checked={construction.showPaths} /> Show augmenting paths
      </label>
    {/if}
  {/snippet}

  {#snippet picture()}
    <GraphCanvas bind:this={canvas} {scene} label="Lemma 9" edition={stages.editor.edition} glide>
      {isSplit(step)
        ? 'Each line is an arc from a ⁺ vertex to a ⁻ vertex.'
        : 'Point at a vertex, an arc or a letter to find it in the other view.'}
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}<Stepper timeline={construction} />{/snippet}

  {#snippet words()}
    <WordTable
      {dictionary}
      {origin}
      filled={columnsFilled(step)}
      clashes={isExploring ? stages.clashes : []}
      onswap={isExploring ? (v, position) => stages.swapWithNext(v, position) : undefined}
    />
  {/snippet}

  {#snippet narration()}<Lemma9Narration {stages} />{/snippet}

  {#if isExploring}<Values {stages} meaning="fewest vertices that dominate" theorem="Theorem 2" />{/if}
  <div class="stack others">
    {#if isExploring}
      <p class="caption">Other encodings</p>
      <div class="row">
        <button onclick={() => stages.chooseEncoding(sortedEncoding(graph))}>Sorted</button>
        <button onclick={() => stages.drawEncoding(randomEncoding)}>Random</button>
        <button onclick={() => stages.drawEncoding(randomProperEncoding)}>Another proper</button>
        <button aria-disabled={stages.usesLemma9} onclick={() => stages.chooseEncoding(undefined)}>
          Lemma 9
        </button>
      </div>
    {:else}<Outline timeline={construction} {parts} />{/if}
    <p class="caption">Examples</p>
    <div class="row">
      {#each ENCODING_EXAMPLES as example (example.name)}
        <button onclick={() => stages.openExample(example)}>{example.name}</button>
      {/each}
    </div>
  </div>
</Workbench>

<style>
  .others {
    margin-top: auto;
    font-size: 0.92rem;
  }
</style>
