<!-- @component A formula beside its words. The guesser then plays its model, one value at each click. -->
<script lang="ts">
  import { playUntilHit } from '$lib/core/reductions/guesses';
  import type { Literal } from '$lib/core/reductions/sat/formula';
  import { sat } from '$lib/core/reductions/sat/reduction';
  import { WITH_MODEL } from '$lib/core/reductions/sat/worked-example';
  import { WordTable } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import FormulaPicture from '../FormulaPicture.svelte';
  import TurnNarration from '../TurnNarration.svelte';

  const { model, step, text }: FigureProps & { model: readonly Literal[] } = $props();

  const { formula, dictionary } = WITH_MODEL;
  const game = $derived(playUntilHit(dictionary, model.slice(0, Math.max(0, step - 1))));
  const { set, hit } = $derived(sat.mirror(formula, game));
</script>

<Slide --side-width="26rem" --text-size="1.5rem" --formula-size="1.6rem">
  {#snippet picture()}<FormulaPicture {formula} missed={set} {hit} />{/snippet}
  {#snippet words()}<WordTable {dictionary} left={game.words} found={game.mask} isUncoloured />{/snippet}
  {#if step > 1}<TurnNarration {formula} {game} />{/if}
  {@render text()}
</Slide>
