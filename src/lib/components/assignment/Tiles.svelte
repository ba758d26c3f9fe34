<!-- @component A pattern as small tiles, with those that differ from `right` marked. -->
<script lang="ts">
  import type { Game } from '$lib/core/hangman/game';

  interface Props {
    symbols: readonly string[];
    mask: Game['mask'];
    right?: Game['mask'];
  }
  const { symbols, mask, right = mask }: Props = $props();

  const labels = $derived(mask.map((symbol) => (symbol === null ? '' : symbols[symbol])));
</script>

<span class="tiles" role="img" aria-label={labels.map((label) => label || 'blank').join(', ')}>
  {#each labels as label, p (p)}<span class={{ shown: label, wrong: mask[p] !== right[p] }}>
      {label}
    </span>{/each}
</span>

<style>
  .tiles {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    font: 700 clamp(0.75rem, var(--tile-room) * 1.15, 1.1em) / 1.3 var(--mono);
    vertical-align: middle;
  }
  .tiles span {
    min-width: clamp(0.62em, var(--tile-room) - 2px, 1.3em);
    height: 1.45em;
    border-bottom: 2px solid var(--ink);
    border-radius: 0.2em 0.2em 0 0;
    background: var(--shade);
    text-align: center;
  }
  .tiles .shown {
    background: var(--hit);
    color: var(--on-hit);
  }
  .tiles .wrong {
    outline: 2px dashed var(--fault);
  }
</style>
