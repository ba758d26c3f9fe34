<!-- @component What the last turn did. It gives the setter's reasons only while the cheating is shown. -->
<script lang="ts">
  import { describeRange, type Bounds } from '$lib/core/bounds';
  import { isMiss } from '$lib/core/hangman/families';
  import { greedyReply } from '$lib/core/hangman/greedy';
  import { counted, formatNumber } from '$lib/core/prose';
  import type { Play } from './play.svelte';
  import { Names } from '$lib/features/words';
  import { Term } from '$lib/features/glossary';

  const { play }: { play: Play } = $props();

  const { match, last, dictionary: of, setter } = $derived(play);
  const { game, winner } = $derived(match);
  const rated = $derived(play.showCheating ? play.ratedFamilies.soFar : undefined);
  const kept = $derived(rated?.find(({ positions }) => `${positions}` === `${last?.positions}`));
  const greedy = $derived(rated && greedyReply(rated, play.ties));
  const better = $derived(kept && rated?.find(({ value }) => value.lower > kept.value.upper));

  const misses = (value: Bounds) => `${describeRange(value)} ${value.upper === 1 ? 'miss' : 'misses'}`;

  const OPENINGS = {
    honest: 'The honest setter has chosen a word, and will keep to it.',
    greedy: 'The greedy setter has chosen no word. It gives whichever answer leaves the most words.',
    rule: 'Your setter has chosen no word. It gives whichever answer its rule picks.',
    optimal:
      'The optimal setter has chosen no word. It gives whichever answer will cost you the most misses.',
  };
</script>

{#if winner === 'setter'}
  <h2>The setter wins on miss {play.d}</h2>
  <p>
    The word was <Names {of} words={[play.claimedWord(game)]} />{setter === 'honest'
      ? ''
      : ', the setter says, and all its answers fit that word'}.
    {#if game.words.length > 1}{counted(game.words.length, 'word')} still fit.{/if}
  </p>
{:else if winner}
  <h2>The guesser wins, with {counted(game.misses, 'miss', 'misses')}</h2>
  <p>The word is <Names {of} words={game.words} />.</p>
{:else if match.awaits === 'answer' && match.openGuess !== undefined && match.replies.soFar}
  <h2>The setter is weighing <Names {of} symbols={[match.openGuess]} /></h2>
  <p>It has not yet proved which of its {match.replies.soFar.length} answers is best.</p>
{:else if !last}
  <h2>
    {{
      guesser: 'Guess a letter',
      setter: 'You may cheat, but never lie',
      watcher: 'Watch a perfect guesser',
    }[match.role]}
  </h2>
  <p>
    {match.role === 'setter'
      ? 'A perfect guesser plays against you. Give any answer that some word fits.'
      : OPENINGS[setter]}
  </p>
{:else}
  <h2>{isMiss(last) ? 'Miss: no' : 'Hit on'} <Names {of} symbols={[last.guess]} /></h2>
  <p>
    {#if play.families.length === 1}Every word left gave that answer, so the setter had no choice.
    {:else}The guess split {counted(last.before.words.length, 'word')} into {play.families.length}
      <Term of="family" as="families" />, and the answer keeps {formatNumber(game.words.length)}.{/if}
    {#if kept && better}That answer can force {misses(kept.value)}, but keeping a family of {counted(
        better.words.length,
        'word',
      )} would force {describeRange(better.value)}.
    {:else if kept && greedy && greedy.value.upper < kept.value.lower}That answer can force {misses(
        kept.value,
      )}. Greedy would have kept {counted(greedy.words.length, 'word')}, which can force only {describeRange(
        greedy.value,
      )}.{/if}
  </p>
{/if}
{#if winner}<p><button onclick={() => (play.view = 'review')}>Review the game</button></p>{/if}
