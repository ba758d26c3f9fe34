<!-- @component The transitions of C′, with the one last taken lit. -->
<script lang="ts">
  import { formatMachine, formatTransition } from '$lib/core/languages/formats/machine';
  import { counted } from '$lib/core/prose';
  import type { MembershipReduction } from './membership.svelte';
  import SourceText from './SourceText.svelte';

  const { membership }: { membership: MembershipReduction } = $props();

  const { primed, instance, moment } = $derived(membership);
</script>

{#if primed && instance}
  {const { machine } = $derived(primed)}
  {const text = $derived(formatMachine(machine))}
  {const taken = $derived(moment?.by && formatTransition(machine, moment.by))}
  <div class="stack">
    <SourceText
      label="The machine C′"
      {text}
      litLine={taken ? text.split('\n').indexOf(taken) + 1 : undefined}
    />
    <p class="aside">
      C′ is C and {counted(machine.states.length - instance.machine.states.length, 'new state')}, built
      without running C.
      {#if machine.room > 0}One cell cannot hold w, so its tape has {machine.room} more, whatever its input.{/if}
    </p>
  </div>
{/if}

<style>
  div {
    min-width: 0;
    min-height: 0;
  }
</style>
