<!-- @component A key for every symbol, with the best mark that it has had. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { WordleGame } from '$lib/core/wordle/game';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import { markName, MARK_NAMES } from '../marks';
  import Tile from '../Tile.svelte';

  interface Props {
    game: WordleGame;
    ontype: (symbol: string) => void;
    onerase: () => void;
  }
  const { game, ontype, onerase }: Props = $props();

  const { symbols, words } = $derived(game.dictionary);

  function bestMark(symbol: number) {
    const marks = game.turns.flatMap(({ guess, marking }) =>
      words[guess].flatMap((other, p) => (other === symbol ? markName(marking, p) : [])),
    );
    return Object.values(MARK_NAMES).find((mark) => marks.includes(mark));
  }
</script>

<div class="row" role="group" aria-label="Letters" {@attach rovingFocus()}>
  {#each symbols as text, symbol (symbol)}
    {const mark = $derived(bestMark(symbol))}
    <button aria-label="Type {text}{mark ? `, ${mark}` : ''}" onclick={() => ontype(text)}>
      <Tile {text} {mark} />
    </button>
  {/each}
  <button aria-label="Erase a letter" title="Erase a letter" onclick={onerase}><Delete /></button>
</div>

<style>
  div {
    --tile: 1.55rem;
    --columns: 14;
    justify-content: center;
    gap: 2px;
    max-width: calc(var(--columns) * (var(--tile) + 2px));
    margin-inline: auto;
  }
  button {
    justify-content: center;
    width: var(--tile);
    min-height: var(--tile);
    padding: 0;
    border: none;
    border-radius: 10%;
    background: none;
    touch-action: manipulation;
  }
  @media (width < 60rem) {
    div {
      --tile: min(2.6rem, (100vw - 4.6rem) / 9);
      --columns: 9;
    }
  }
</style>
