<!-- @component The mirror on a formula: a guess gives a variable its value. -->
<script lang="ts">
  import { sat } from '$lib/core/reductions/sat/reduction';
  import { MirrorView } from '$lib/features/reduction';
  import FormulaPicture from './FormulaPicture.svelte';
  import type { SatStages } from './stages.svelte';
  import TurnNarration from './TurnNarration.svelte';

  const { stages }: { stages: SatStages } = $props();

  const { instance: formula, match } = $derived(stages);
</script>

<MirrorView {stages} invitation="Guess a value for each variable" open="Variables and clauses left">
  {#snippet picture()}
    {const { set, hit, struck, survivor } = $derived(sat.mirror(formula, match.game))}
    <FormulaPicture
      {formula}
      missed={set}
      {hit}
      {struck}
      secret={survivor}
      onliteral={(literal) => match.guess(literal)}
    >
      Each line is a word. A miss strikes out the lines that hold it.
    </FormulaPicture>
  {/snippet}
  {#snippet atStart()}there is one guess to spend on each variable{/snippet}
  {#snippet lastTurn()}<TurnNarration {formula} game={match.game} />{/snippet}
</MirrorView>
