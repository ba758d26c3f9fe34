<!-- @component A smallest solution and W side by side, each from its own solver, and whether they agree. -->
<script lang="ts">
  import type { Stages } from './stages.svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import Working from '$lib/kit/query/Working.svelte';

  interface Props {
    stages: Stages;
    /** What the source problem's quantity counts. */
    meaning: string;
    /** The name of the result that relates that quantity to W. */
    theorem: string;
  }
  const { stages, meaning, theorem }: Props = $props();

  const { solution, value } = $derived(stages);
  const { name, tex } = $derived(stages.reduction.quantity);
  $effect(() => void (solution.connect(), value.connect()));
  const agree = $derived(solution.result && value.result && value.result.lower === stages.predicted?.lower);
</script>

<div class="card stack slim">
  <div class="values">
    <Value name={tex} of={solution.soFar} />
    <Value name="W" of={value.soFar} />
    <span class="aside">{meaning}</span>
    <span class="aside">misses the setter can force</span>
  </div>
  {#if agree}
    <p>
      <Maths tex="W = {tex} - 1" />{stages.isProper
        ? `, as ${theorem} says.`
        : ' happens to hold, although the encoding is not proper.'}
    </p>
  {:else if agree === false}
    <p class="fault"><Maths tex="W \ne {tex} - 1" />: this encoding breaks the proof.</p>
  {/if}
  <Working query={solution} what={name} />
  <Working query={value} what="W" />
</div>

<style>
  .values {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 0.5rem;
    font-size: 1.35rem;
    line-height: 1.2;
  }
  .aside {
    font-size: 0.82rem;
  }
</style>
