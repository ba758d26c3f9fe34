<!-- @component γ and W, each from its own solver, and whether W lies where Theorem 2 says. -->
<script lang="ts">
  import { SLACK } from '$lib/core/reductions/wordle-domination/encoding';
  import { narrowedByTheorem, wordleDomination } from '$lib/core/reductions/wordle-domination/reduction';
  import type { DominationReduction } from './domination.svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import Working from '$lib/kit/query/Working.svelte';

  const { domination }: { domination: DominationReduction } = $props();

  const { gamma, value } = $derived(domination);
</script>

<div class="card stack" role="group" aria-label="Values">
  <div class="row values">
    <Value name="\gamma" of={gamma.soFar} /><Value
      name="W"
      of={narrowedByTheorem(value.soFar, gamma.soFar)}
    />
  </div>
  <p class="aside">
    γ is the fewest vertices that dominate the graph, and W the fewest guesses that always win.
  </p>
  {#if gamma.result && value.result}
    {const { lower, upper } = $derived(wordleDomination.valueFor(gamma.result.upper))}
    {const guesses = $derived(value.result.upper)}
    <p>
      <Maths tex="\gamma \le W \le \gamma + {SLACK}" />
      {lower <= guesses && guesses <= upper ? 'holds' : 'fails'}:
      <Maths tex="{lower} \le {guesses} \le {upper}" />
    </p>
  {/if}
  <Working query={gamma} what="γ" />
  <Working query={value} what="W" />
</div>

<style>
  .card {
    gap: 0.1rem;
    padding-block: 0.4rem;
    text-align: center;
  }
  .values {
    justify-content: space-evenly;
    font-size: 1.3rem;
  }
</style>
