<!-- @component What the last turn did, to the sets and in the dictionary. -->
<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { isFiller } from '$lib/core/reductions/hitting-set/encoding';
  import { untouched } from '$lib/core/reductions/hitting-set/set-family';
  import { mirrorOf } from '$lib/core/reductions/hitting-set/mirror';
  import { agreeing } from '$lib/core/reductions/sentence';
  import { SentenceText } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import type { SetStages } from './set-stages.svelte';

  const { stages }: { stages: SetStages } = $props();

  const { problem, instance, family, match, dictionary: of } = $derived(stages);
  const { wording } = $derived(problem);
  const { game } = $derived(match);
  const turn = $derived(game.turns[game.turns.length - 1]);
  const before = $derived(match.trace[game.turns.length - 1]);
  const struck = $derived(before.words.filter((w) => !game.words.includes(w)));
  const wasMirrored = $derived(before.turns.every(isMiss));
  const wasForced = $derived(before.words.every((w) => of.words[w].includes(turn.guess)));
  const { open } = $derived(mirrorOf(family, game));
  const untilHit = $derived(
    game.turns.slice(0, game.turns.findIndex((t) => !isMiss(t)) + 1).map(({ guess }) => guess),
  );
  const isSolution = $derived(
    !untilHit.some((guess) => isFiller(family, guess)) && untouched(family, untilHit).length === 0,
  );
</script>

{#snippet guess()}<Names {of} symbols={[turn.guess]} />{/snippet}

{#if match.winner === 'setter'}
  <h2>The setter wins on miss {game.misses}</h2>
  <p>
    It says that the word was <Names {of} words={[game.words[0]]} />. It never lied, because the misses leave
    <SentenceText {of} sentence={problem.nameSet(instance, game.words[0])} />
    {wording.untouched}.
  </p>
{:else if match.winner}
  <h2>The guesser wins, with {counted(game.misses, 'miss', 'misses')}</h2>
  <p>
    The word is <Names {of} words={game.words} />.
    {#if isSolution}Up to the first hit, the guesser tried <Names {of} symbols={untilHit} />, which
      {agreeing(untilHit, wording.touches, wording.touch)} every {wording.set}.{/if}
  </p>
{:else if isMiss(turn) && struck.length === 0}
  <h2>Miss: no {@render guess()}</h2>
  <p>No remaining word holds this letter, so the guess was wasted.</p>
{:else if isMiss(turn) && isFiller(family, turn.guess)}
  <h2>Miss: {@render guess()} is only a filler</h2>
  <p>
    It strikes out only <Names {of} words={struck} />. Any {wording.element} in that word would have struck it out
    too, and perhaps others.
  </p>
{:else if isMiss(turn)}
  <h2>Miss: {@render guess()} is chosen</h2>
  <p>
    It newly {wording.touches}
    {counted(struck.length, wording.set, wording.sets)}, and strikes out <Names {of} words={struck} />. That
    leaves {counted(game.words.length, 'word')} and {counted(
      open.length,
      `${wording.untouched} ${wording.set}`,
      `${wording.untouched} ${wording.sets}`,
    )}.
  </p>
{:else if wasMirrored}
  <h2>{wasForced ? 'A forced hit' : 'Hit'} on {@render guess()}</h2>
  <p>
    {wasForced
      ? 'Every remaining word holds it, so the setter cannot say “miss”.'
      : 'The setter could have said “miss”.'}
    Only one word has it in that position: <Names {of} words={game.words} />.
  </p>
{:else}
  <h2>Hit on {@render guess()}</h2>
  <p>
    The word is <Names {of} words={game.words} />. Only misses count, so the guesser can safely spell it out.
  </p>
{/if}
