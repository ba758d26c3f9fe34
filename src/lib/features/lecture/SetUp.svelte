<!-- @component What a lecturer chooses, takes along and looks up before the class. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { counted } from '$lib/core/prose';
  import { OfflineCopy } from '$lib/features/site';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import GraphSwap from './GraphSwap.svelte';
  import type { Lecture } from './lecture.svelte';
  import Printout from './Printout.svelte';
  import RouteChoice from './RouteChoice.svelte';
  import TypesGuesses from './TypesGuesses.svelte';

  let { lecture, open = $bindable() }: { lecture: Lecture; open: boolean } = $props();

  const next = $state({ graph: false, print: false });
  const order = $derived(lecture.graph.reduction.graph.labels.length);
</script>

<Dialog title="Set up the lecture" bind:open --dialog-width="44rem">
  <div class="parts">
    <h3>Length</h3>
    <div class="row">
      <RouteChoice plan={lecture.plan} />
      <p role="status">{counted(lecture.chosen.length, 'slide')} in {counted(lecture.minutes, 'minute')}</p>
    </div>
    <h3>Example</h3>
    <div class="row">
      <button onclick={() => ([open, next.graph] = [false, true])}><Waypoints /> Change the graph</button>
      <p>It now has {order} vertices.</p>
    </div>
    <h3>To take along</h3>
    <div class="row">
      <OfflineCopy />
      <button onclick={() => ([open, next.print] = [false, true])}><Printer /> Print</button>
    </div>
    <h3>Keys</h3>
    <div class="stack">
      <dl>
        <dt><kbd>→</kbd> <kbd>←</kbd></dt>
        <dd>One step, as on a clicker. With <kbd>Shift</kbd>, a whole slide.</dd>
        <dt><kbd>Home</kbd></dt>
        <dd>The first slide, where a new class begins. Earlier moves go to My work.</dd>
        <dt><kbd>Esc</kbd></dt>
        <dd>All slides</dd>
        <dt><kbd>F5</kbd></dt>
        <dd>Full screen</dd>
        <dt>
          {#if !lecture.typesGuesses}<kbd>B</kbd> or{/if} <kbd>.</kbd>
        </dt>
        <dd>Blank screen</dd>
      </dl>
      <TypesGuesses {lecture} />
    </div>
  </div>
</Dialog>
<Dialog title="The lecture’s graph" bind:open={next.graph} --dialog-width="36rem">
  <GraphSwap slides={lecture.graph} ondone={() => (next.graph = false)} />
</Dialog>
<Printout {lecture} bind:open={next.print} />

<style>
  .parts,
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1rem 1.4rem;
  }
  .parts {
    align-items: center;
  }
  h3:last-of-type {
    align-self: start;
  }
  h3 {
    font-size: 1rem;
  }
  .row {
    column-gap: 0.8rem;
  }
  dl {
    gap: 0.3rem 0.8rem;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  @media (width < 40rem) {
    .parts {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3rem;
    }
    h3:not(:first-child) {
      margin-top: 0.6rem;
    }
  }
</style>
