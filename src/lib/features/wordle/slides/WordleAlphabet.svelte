<script lang="ts">
  import AlphabetNarration from '../alphabet/AlphabetNarration.svelte';
  import AlphabetPicture from '../alphabet/AlphabetPicture.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import type { SmallAlphabet } from '../alphabet/small-alphabet.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { small, text }: FigureProps & { small: SmallAlphabet } = $props();
</script>

<Slide --text-size="1.45rem">
  {#snippet picture()}<AlphabetPicture {small} />{/snippet}
  {#snippet board()}<WordleBoard match={small.match} rows={small.sigma} --board-height="13rem" />{/snippet}
  <AlphabetNarration {small} />
  {@render text()}
</Slide>
