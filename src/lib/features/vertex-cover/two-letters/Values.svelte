<!-- @component τ and W side by side, each from its own solver. -->
<script lang="ts">
  import Working from '$lib/kit/query/Working.svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import type { TwoLetterStages } from './stages.svelte';

  const { stages }: { stages: TwoLetterStages } = $props();

  const { solution, value } = $derived(stages);
  $effect(() => void (solution.connect(), value.connect()));
</script>

<div class="card" role="group" aria-label="Values">
  <p>
    <Value name="\tau" of={solution.soFar} /> <span class="aside">fewest vertices that cover one copy</span>
  </p>
  <p><Value name="W" of={value.soFar} /> <span class="aside">misses the setter can force</span></p>
  {#if value.result}
    <p>Half of <Maths tex="W" />, rounded up, is {Math.ceil(value.result.lower / 2)}.</p>
  {/if}
  <Working query={value} what="W" />
</div>
