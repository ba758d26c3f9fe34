<script lang="ts">
  import Consequence from '../Consequence.svelte';
  import PrimedDictionary from '../PrimedDictionary.svelte';
  import RunNarration from '../RunNarration.svelte';
  import Tape from '../Tape.svelte';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { MembershipReduction } from '../membership.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';

  const {
    membership,
    asksFirst,
    step,
  }: SlideProps & { membership: MembershipReduction; asksFirst: boolean } = $props();
</script>

<Slide --side-width="32rem" --text-size="1.45rem" --zoom="1.2">
  {#snippet picture()}<div class="stack large">
      <Tape {membership} /><PrimedDictionary {membership} />
    </div>{/snippet}
  <RunNarration {membership} />
  {#if asksFirst && step === 0}<Ask>Is there a budget after which we may safely say “no”?</Ask>
  {:else if membership.isOver}<Consequence {membership} />{/if}
</Slide>

<style>
  div,
  div > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }
</style>
