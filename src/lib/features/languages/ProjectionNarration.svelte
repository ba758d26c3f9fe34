<!-- @component Gives the value of the projected words, or says what the last turn of the game on them did. -->
<script lang="ts">
  import { isMachine } from '$lib/core/languages/language';
  import { isMiss } from '$lib/core/hangman/families';
  import { spellLabels } from '$lib/core/languages/projection';
  import { counted, formatNumber } from '$lib/core/prose';
  import type { Projector } from './projector.svelte';
  import { Names } from '$lib/features/words';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import { Term } from '$lib/features/glossary';

  const { projector }: { projector: Projector } = $props();

  const { projection, match, dictionary: of, length } = $derived(projector);
  const { game } = $derived(match);
  const value = $derived(projector.value.soFar);
  const INVITATIONS = {
    guesser: 'The setter makes you miss whenever that pays. Guess a symbol.',
    setter:
      'You may switch words, but must keep to your earlier answers. A perfect guesser plays against you.',
    watcher: 'Both sides play perfectly.',
  };
  const turn = $derived(game.turns.at(-1));
</script>

{#if !projection}
  <h2>No dictionary yet</h2>
  <p>Hangman needs finitely many words, so we keep a language’s words of one length.</p>
{:else if projection.whyEmpty}
  <h2>Nothing to play on</h2>
  <p>{projection.whyEmpty}</p>
{:else if projection.unknownCount > 0}
  <h2>The dictionary is not known</h2>
  <p>
    On <code>{spellLabels(projection.unknown[0])}</code>{projection.unknownCount > 1
      ? ` and ${formatNumber(projection.unknownCount - 1)} more`
      : ''}
    the machine gave no answer within its budget of {counted(projector.budget, 'step')}. It may yet accept, or
    never stop.
  </p>
  {#if value}
    <p>
      More words never help the guesser, so the setter can force at least {counted(
        value.lower,
        'miss',
        'misses',
      )}:
      <span data-value="W \ge {value.lower}">
        <Maths tex="W \ge {value.lower}" />
      </span>. You can play once the machine has answered on every string.
    </p>
  {/if}
{:else if !turn}
  <h2>
    {#if value?.exact}The setter can force {counted(value.lower, 'miss', 'misses')}{:else}The misses that the
      setter can force{/if}: <Value name="W" of={value} />
  </h2>
  <p>
    Hangman is played on a language’s <Term of="projection" as="words of one length" />.
    {#if isMachine(projector.notation)}The machine was run on every string of length {length}, and accepted
      these.
    {:else}This {projector.notation} has {counted(of.words.length, 'word')} of length {length}.{/if}
    {INVITATIONS[match.role]}
  </p>
{:else if match.winner}
  <h2>The guesser wins, with {counted(game.misses, 'miss', 'misses')}</h2>
  <p>
    The word is <Names {of} words={game.words} />. Perfect play on both sides gives <Value
      name="W"
      of={value}
    />.
  </p>
{:else}
  <h2>{isMiss(turn) ? 'Miss: no' : 'Hit on'} <Names {of} symbols={[turn.guess]} /></h2>
  <p>
    Of {counted(match.trace[match.step - 1].words.length, 'word')}, that leaves <Names
      {of}
      words={game.words}
    />.
  </p>
{/if}
