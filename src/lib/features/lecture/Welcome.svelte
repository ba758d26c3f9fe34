<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import type { DominatingSetStages } from '$lib/features/dominating-set';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import { OfflineCopy } from '$lib/features/site';
  import type { LecturePlan } from './plan.svelte';
  import RouteChoice from './RouteChoice.svelte';

  const {
    reduction,
    plan,
    onclear,
  }: { reduction: DominatingSetStages; plan: LecturePlan; onclear: () => void } = $props();

  const { drawing, editor } = $derived(reduction);
  let isCleared = $state(false);
</script>

<Slide --side-width="34rem">
  {#snippet picture()}<GraphCanvas scene={dominationScene(drawing, [])} edition={editor.edition} />{/snippet}
  <p>
    Today we hide this graph in a dictionary. Whoever can tell how many misses a perfect cheat will force can
    then solve a hard problem about graphs.
  </p>
  <p class="aside">
    After Jérémy Barbay and Bernardo Subercaseaux, <i>The Computational Complexity of Evil Hangman</i>, FUN
    2021. Results carry that paper’s numbers.
  </p>
  <div class="aside unprinted"><RouteChoice {plan} /></div>
  <dl class="aside unprinted">
    <dt><kbd>→</kbd> <kbd>Space</kbd> or a clicker</dt>
    <dd>next step</dd>
    <dt><kbd>←</kbd></dt>
    <dd>back</dd>
    <dt><kbd>Shift</kbd> <kbd>→</kbd></dt>
    <dd>skip a slide</dd>
    <dt><kbd>Esc</kbd></dt>
    <dd>all slides</dd>
    <dt><kbd>F5</kbd></dt>
    <dd>full screen</dd>
  </dl>
  <div class="aside row unprinted">
    <OfflineCopy />
    <button onclick={() => (onclear(), (isCleared = true))}>Clear the class’s moves</button>
    <span role="status">{isCleared ? 'Cleared.' : ''}</span>
  </div>
</Slide>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 1rem;
  }
</style>
