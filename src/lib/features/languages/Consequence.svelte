<!-- @component What Lemma 13 proves for the kind of machine at hand: Theorem 14 or Theorem 15. -->
<script lang="ts">
  import { configurationCount } from '$lib/core/languages/machine';
  import { formatNumber } from '$lib/core/prose';
  import type { MembershipReduction } from './membership.svelte';
  import PaperTag from '$lib/kit/ui/PaperTag.svelte';
  import { Term } from '$lib/features/glossary';

  const { membership }: { membership: MembershipReduction } = $props();

  const { instance } = $derived(membership);
</script>

{#if instance?.machine.bounded}
  {const count = $derived(configurationCount(instance.machine, instance.word.length))}
  <p class="card">
    <b>On a bounded tape, the game is very hard.</b>
    <PaperTag name="Theorem 14" /> Here C can be in {#if count < 10n ** 15n}at most {formatNumber(
        count,
      )}{:else}fewer than 10<sup>{`${count}`.length}</sup>{/if}
    situations, so it halts or repeats one. But to tell whether it accepts is <Term of="PSPACE-complete" />,
    and so is Evil Hangman on <Term of="linear bounded automaton" as="bounded automata" />.
  </p>
{:else if instance}
  <p class="card">
    <b>On an endless tape, no program can solve the game.</b>
    <PaperTag name="Theorem 15" /> C may run for ever without repeating itself. A program that always found W would
    decide whether C accepts w, and none can. Evil Hangman on Turing machines is <Term of="undecidable" />.
  </p>
{/if}

<style>
  p {
    padding-block: 0.5rem;
  }
</style>
