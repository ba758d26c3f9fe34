<!-- @component One case, as greedy and a wrong program play it. -->
<script lang="ts">
  import { expectedTrace, faultyTrace, type TestCase } from '$lib/core/assignment/cases';
  import { diagnose } from '$lib/core/assignment/diagnose';
  import { observe } from '$lib/core/assignment/runs';
  import { describeFault, type Fault } from '$lib/core/assignment/setters';
  import { spell } from '$lib/core/hangman/dictionary';
  import type { TieRule } from '$lib/core/hangman/greedy';
  import DepartureBars from './DepartureBars.svelte';
  import TurnTable from './TurnTable.svelte';

  const { test, fault, ties }: { test: TestCase; fault: Fault; ties: TieRule } = $props();

  const { dictionary, guesses } = $derived(test);
  const trace = $derived(expectedTrace(test, ties));
  const seen = $derived(observe(faultyTrace(test, fault, ties)));
  const { departure } = $derived(diagnose(dictionary, seen, ties));
</script>

<div class="stack">
  <div>
    <h2>{test.name}</h2>
    <p class="aside">
      {test.purpose}
      {test.fair
        ? 'No turn has a tie.'
        : `It has a tie, so it is fair only if the handout names the ${ties} rule.`}
    </p>
  </div>
  <code class="words">{dictionary.words.map((word) => spell(dictionary, word)).join(' ')}</code>
  <TurnTable {trace} {guesses} {seen} wrongTurn={departure?.turn} />
  <p role="status">
    A program that <b>{describeFault(fault)}</b>
    {departure ? `fails turn ${departure.turn + 1}. ${departure.reason}` : 'passes this case.'}
  </p>
  {#if departure}
    <DepartureBars
      before={trace[departure.turn]}
      after={trace[departure.turn + 1]}
      shown={seen[departure.turn]}
    />
  {/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
  .stack p {
    margin: 0;
  }
  .words {
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
