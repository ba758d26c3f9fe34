<!-- @component A key for each symbol. Typing a symbol guesses it too. -->
<script lang="ts" module>
  import { least } from 'd3-array';

  /** A page that scrolls may hold several games. Typing goes to the one nearest the middle of the window. */
  const nearestKeyboard = () =>
    least(document.querySelectorAll('[data-takes-typing]'), (keys) => {
      const { top, bottom } = keys.getBoundingClientRect();
      return Math.abs(top + bottom - innerHeight);
    });
</script>

<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import type { Turn } from '$lib/core/hangman/game';
  import { visible } from '$lib/core/words/dictionary';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';
  import { isGameLetter, rovingFocus, within } from '$lib/kit/ui/keys';
  import { isStill } from '$lib/kit/ui/still';

  interface Props {
    symbols: readonly string[];
    /** The symbols in the order of their keys, if that is not their own order. */
    order?: readonly number[];
    /** A turn without positions is shown as guessed, but as neither hit nor miss. */
    turns: readonly (Turn | Pick<Turn, 'guess'>)[];
    hint?: number;
    /** Absent while no guess can be made. */
    onguess?: (symbol: number) => void;
  }
  const { symbols, order, turns, hint, onguess }: Props = $props();

  function outcomeOf(symbol: number) {
    const turn = turns.find(({ guess }) => guess === symbol);
    return turn && ('positions' in turn ? (isMiss(turn) ? 'miss' : 'hit') : 'guessed');
  }

  const takesTyping = !isStill();
  let keys: HTMLElement;

  /** Whether one key could be a whole label and also part of a longer one, as with 1 and 12. */
  const isAmbiguous = $derived.by(() => {
    const labels = symbols.map((label) => [...label.toLowerCase()]);
    const inLonger = new Set(labels.filter(({ length }) => length > 1).flat());
    return labels.some((label) => label.length === 1 && inLonger.has(label[0]));
  });

  function onkeydown(event: KeyboardEvent) {
    if (!isGameLetter(event)) return;
    if (within(event, 'select')) event.preventDefault();
    if (isAmbiguous) return;
    // On a button, the space bar already presses it.
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    const symbol = [event.key, event.key.toLowerCase(), event.key.toUpperCase()]
      .map((key) => symbols.indexOf(key))
      .find((index) => index >= 0);
    if (symbol !== undefined && nearestKeyboard() === keys) onguess?.(symbol);
  }
</script>

<svelte:window {onkeydown} />

<div
  class={['keys', { many: symbols.length > 30 }]}
  role="group"
  aria-label="Keyboard"
  data-takes-typing={takesTyping || undefined}
  bind:this={keys}
  {@attach rovingFocus()}
>
  {#each order ?? symbols.keys() as symbol (symbol)}
    {const label = $derived(symbols[symbol])}
    {const outcome = $derived(outcomeOf(symbol))}
    {const name = $derived(visible(label) === label ? label : 'space')}
    <button
      class={[outcome, { hint: symbol === hint, lit: spotlight.target.symbol === symbol }]}
      aria-label={outcome ? `${name}, ${outcome}` : `Guess ${name}`}
      aria-disabled={!onguess || outcome !== undefined}
      onclick={() => outcome || onguess?.(symbol)}
      {@attach spotlight.on({ symbol })}
    >
      {visible(label)}
    </button>
  {/each}
</div>

<style>
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;

    margin: -5px;
    padding: 5px;
    overflow-y: auto;
  }
  button {
    min-width: var(--key-width, var(--key-size, 2rem));
    min-height: var(--key-size, 2rem);
    padding: 0 0.2rem;
    border-radius: 0.4rem;
    font: 700 calc(var(--key-size, 2rem) * 0.54) var(--mono);
    opacity: 1;
    transition: background var(--beat);
  }
  .many {
    --key-size: 1.6rem;
    max-height: 9.6rem;
  }
  [aria-disabled='true'] {
    border-color: var(--rule);
    color: var(--muted);
  }
  button.miss {
    border-color: var(--miss);
    background: var(--miss);
    color: var(--card);
    text-decoration: line-through 2px;
  }
  button.hit {
    border-color: var(--hit);
    background: var(--hit);
    color: var(--on-hit);
  }
  button.guessed {
    background: var(--ink);
    color: var(--paper);
  }
  .hint {
    outline: 3px dotted var(--ink);
  }
  .lit {
    box-shadow: 0 0 0 4px var(--spot);
  }
  @media (pointer: coarse) {
    .keys {
      --key-size: 2.3rem;
    }
  }
</style>
