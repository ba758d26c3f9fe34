<!-- @component The two setters' games side by side, with the families of the last guess. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { Duel } from './duel.svelte';
  import { FamilyBars, Keyboard, Mask, WordChips } from '$lib/features/hangman';
  import { Names } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';

  interface Props {
    duel: Duel;
    takesGuesses?: boolean;
    /** Lists every word of every family. Each card is then as tall as its lists. */
    isWhole?: boolean;
  }
  const { duel, takesGuesses = true, isWhole }: Props = $props();

  $effect(() => void duel.games.connect());

  const GREEDY = { setter: 'heuristic', name: 'Greedy', aim: 'keeps the most words' } as const;
  const OWN = { setter: 'heuristic', name: 'Your', aim: 'follows your rule' } as const;
  const OPTIMAL = { setter: 'optimal', name: 'Optimal', aim: 'forces the most misses' } as const;
</script>

<div class={['duel', { isWhole }]}>
  {#each [duel.usesRule ? OWN : GREEDY, OPTIMAL] as { setter, name, aim } (setter)}
    {const { game, before, turns, forced, wasted } = $derived(duel.side(setter))}
    {const turn = $derived(turns.at(-1))}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
    <section class="card stack" aria-label="{name} setter" tabindex="0">
      <div class="row">
        <h2>{name === OWN.name ? 'Yours' : name}</h2>
        <span class="aside">{aim}</span>
        <strong class="push">{counted(forced, 'miss', 'misses')}</strong>
      </div>
      <Mask {game} />
      {#if wasted > 0}<p class="aside">
          The score leaves out {counted(wasted, 'miss', 'misses')}: no word left had the letter, so a real
          guesser would not try it.
        </p>{/if}
      {#if turn}
        <p class="aside">
          {turns.length < duel.step ? 'The word is complete. The last guess was' : 'The possible answers to'}
          <Names of={game.dictionary} symbols={[turn.guess]} />:
        </p>
        <FamilyBars
          name="{name} families"
          game={before}
          guess={turn.guess}
          families={turn.families}
          marks={{ kept: turn.positions }}
          {isWhole}
        />
      {/if}
      <div class="left"><WordChips {game} most={isWhole ? Infinity : undefined} /></div>
    </section>
  {/each}
</div>
<Working query={duel.games} what="the answers" />
<Keyboard
  symbols={duel.rules.dictionary.symbols}
  turns={duel.guessed.map((guess) => ({ guess }))}
  onguess={takesGuesses ? (symbol) => duel.guess(symbol) : undefined}
/>

<style>
  .duel {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 0.55rem;
    min-height: 0;
  }
  @media (width >= 60rem) {
    .isWhole {
      grid-template-rows: minmax(0, 1fr);
      align-items: start;
    }
    .isWhole section {
      max-height: 100%;
    }
  }
  section {
    position: relative;
    overflow-y: auto;
  }
  .row {
    align-items: baseline;
  }
  strong {
    color: var(--miss);
    font-size: 1.25rem;
  }
  .left {
    margin-top: auto;
    line-height: 1.6;
  }
</style>
