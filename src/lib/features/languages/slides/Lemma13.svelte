<script lang="ts">
  import PrimedDictionary from '../PrimedDictionary.svelte';
  import RunNarration from '../RunNarration.svelte';
  import Tape from '../Tape.svelte';
  import type { MembershipReduction } from '../membership.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { membership, step, text }: FigureProps & { membership: MembershipReduction } = $props();
</script>

<Slide --side-width="32rem" --text-size="1.45rem" --zoom="1.2">
  {#snippet picture()}<div class="stack large">
      <Tape {membership} /><PrimedDictionary {membership} />
    </div>{/snippet}
  {#if step > 0 || membership.isOver}<RunNarration {membership} />{/if}
  {@render text()}
</Slide>

<style>
  div,
  div > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }
</style>
