<script lang="ts">
  import type { Game } from '$lib/core/hangman/game';

  const { game }: { game: Game } = $props();

  const labels = $derived(
    game.mask.map((symbol) => (symbol === null ? '' : game.dictionary.symbols[symbol])),
  );
</script>

<div
  class="mask"
  role="img"
  aria-label="The word: {labels.map((label) => label || 'blank').join(', ')}"
  style:--length={Math.min(labels.length, 14)}
>
  {#each labels as label, position (position)}<span class={{ shown: label }}>{label}</span>{/each}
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
</style>
