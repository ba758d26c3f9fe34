<!-- @component Why the two setters answered the last guess as they did. -->
<script lang="ts">
  import { winner } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import type { Duel, DuelSide } from './duel.svelte';
  import { Names } from '$lib/features/words';
  import { Term } from '$lib/features/glossary';

  const { duel }: { duel: Duel } = $props();

  const [heuristic, optimal] = $derived([duel.side('heuristic'), duel.side('optimal')]);
  const name = $derived(duel.usesRule ? 'your setter' : 'greedy');
  const of = $derived(duel.rules.dictionary);
  const guess = $derived(duel.guessed.slice(-1));
  const misses = (count: number) => counted(count, 'miss', 'misses');

  function lastReply({ turns }: DuelSide) {
    const turn = turns[duel.step - 1];
    const kept = turn?.families.find(({ positions }) => `${positions}` === `${turn.positions}`);
    return kept && { kept, best: turn.families[0] };
  }
  function outcome({ turns }: DuelSide) {
    const turn = turns[duel.step - 1];
    if (!turn) return 'the word is already complete';
    if (turn.positions.length > 0) return 'it is a hit';
    return turn.families.length === 1
      ? 'it was ruled out already, so a guesser would skip it'
      : 'it is a miss';
  }
  const reply = $derived(lastReply(heuristic));
  const isOver = $derived([heuristic, optimal].every(({ game }) => winner(game, Infinity)));
</script>

{#if duel.step === 0 || duel.rules.isWaiting}
  <h2>Two setters, one guesser</h2>
  <p>
    Both start from the same {of.words.length} words and hear the same guesses. {#if !duel.rules.isWaiting}Press
      Next, or guess for yourself.{/if}
  </p>
{:else if isOver}
  <h2>
    {duel.usesRule ? 'Yours' : 'Greedy'} forced {misses(heuristic.forced)}, optimal forced {optimal.forced}
  </h2>
  <p>
    Both words are complete: <Names {of} words={heuristic.game.words} /> and <Names
      {of}
      words={optimal.game.words}
    />.
  </p>
{:else if reply && reply.kept.value.upper < reply.best.value.lower}
  {const { kept, best } = $derived(reply)}
  <h2>On <Names {of} symbols={guess} />, {name} goes wrong</h2>
  <p>
    {#if duel.usesRule}It keeps a <Term of="family" /> of{:else}Greedy keeps the largest <Term
        of="family"
      />,{/if}
    {counted(kept.words.length, 'word')}. Even a perfect setter could force
    {kept.value.upper === 0 ? 'no miss' : `only ${misses(kept.value.upper)}`} with that answer. Keeping the family
    of
    {counted(best.words.length, 'word')} would have forced {best.value.lower}.
  </p>
{:else if duel.games.result}
  <h2>The guess is <Names {of} symbols={guess} /></h2>
  <p>
    {#if outcome(heuristic) === outcome(optimal)}Against both setters {outcome(optimal)}.
    {:else}Against {name} {outcome(heuristic)}. Against the optimal setter {outcome(optimal)}.{/if}
  </p>
{/if}
