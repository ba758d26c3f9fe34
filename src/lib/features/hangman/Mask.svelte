<!-- @component The word as far as it is known. -->
<script lang="ts" module>
  import type { Game } from '$lib/core/hangman/game';
  import { visible } from '$lib/core/words/dictionary';

  type Pattern = Pick<Game, 'dictionary' | 'mask'>;

  export const spoken = ({ dictionary, mask }: Pattern): string =>
    mask.map((symbol) => (symbol === null ? 'blank' : dictionary.symbols[symbol])).join(', ');
</script>

<script lang="ts">
  interface Props {
    game: Pattern;
    /** Sized for a table's cell. */
    isSmall?: boolean;
    /** The correct mask. Positions that differ from it are marked. */
    right?: Game['mask'];
  }
  const { game, isSmall, right = game.mask }: Props = $props();
</script>

<div
  class={['mask', { isSmall }]}
  role="img"
  aria-label="{isSmall ? '' : 'The word: '}{spoken(game)}"
  style:--length={Math.min(game.mask.length, 14)}
>
  {#each game.mask as symbol, p (p)}
    <span class={{ shown: symbol !== null, wrong: symbol !== right[p] }}>
      {symbol === null ? '' : visible(game.dictionary.symbols[symbol])}
    </span>
  {/each}
</div>

<style>
  .mask {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    container-type: inline-size;
  }
  span {
    --size: min(var(--mask-size, 2.7rem), 100cqw / var(--length) - 0.2rem);
    min-width: var(--size);
    height: var(--size);
    padding-inline: 0.1em;
    border-bottom: 3px solid var(--ink);
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--shade);
    font: 700 calc(var(--size) * 0.62) / var(--size) var(--mono);
    text-align: center;
    transition: background var(--beat);
  }
  .shown {
    background: var(--hit);
    color: var(--on-hit);
  }
  .wrong {
    outline: 2px dashed var(--fault);
  }
  .isSmall {
    display: inline-flex;
    gap: 2px;
    container-type: normal;
    font-size: clamp(0.75rem, var(--tile-room) * 1.15, 1.1em);
    vertical-align: middle;
  }
  .isSmall span {
    min-width: clamp(0.62em, var(--tile-room) - 2px, 1.3em);
    height: 1.45em;
    padding: 0;
    border-bottom-width: 2px;
    font: 700 1em / 1.3 var(--mono);
  }
</style>
