<!-- @component What the setter could have answered to the last guess. -->
<script lang="ts">
  import { greedyReply } from '$lib/core/hangman/greedy';
  import { nameOfOpponent } from '$lib/core/hangman/opponent';
  import type { Play } from './play.svelte';
  import { FamilyBars, WordChips } from '$lib/features/hangman';
  import Working from '$lib/kit/query/Working.svelte';

  const { play }: { play: Play } = $props();

  $effect(() => void play.ratedFamilies.connect());
  const { last, families } = $derived(play);
  const { opponent } = $derived(play.match);
</script>

{#if last}
  <FamilyBars
    game={last.before}
    guess={last.guess}
    families={play.ratedFamilies.soFar ?? families}
    {opponent}
    most={6}
    marks={{ kept: last.positions, greedy: greedyReply(families, play.ties).positions }}
  />
  {#if play.ratedFamilies.soFar}
    <p class="aside">The misses assume that best guesses follow, against {nameOfOpponent(opponent)}.</p>
  {/if}
  <Working query={play.ratedFamilies} what="exact values" />
{/if}
{#if !last || families.length < 3}<WordChips
    game={play.match.game}
    most={Math.floor((last ? 200 : 560) / (play.words.length + 2))}
  />{/if}
