<!-- @component An encoding's words, a tile for each symbol, coloured by position. -->
<script lang="ts">
  import { cubicInOut } from 'svelte/easing';
  import type { TransitionConfig } from 'svelte/transition';
  import { wordTableFigure, type WordMarks } from '$lib/core/reductions/word-table';
  import { type Point } from '$lib/core/figure/geometry';
  import { spell, type Dictionary } from '$lib/core/words/dictionary';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { offerWords } from '$lib/features/words';
  import { spotlight, type Target } from '$lib/kit/ui/spotlight.svelte';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import { beat } from '$lib/kit/ui/motion';
  import { keepInView } from './keep-in-view';

  const MOST_ROWS = 20;

  interface Props extends WordMarks {
    dictionary: Dictionary;
    name?: string;
    /** The point in the window from which a symbol flies to its tile. */
    origin?: (word: number, position: number) => Point | undefined;
    onswap?: (word: number, position: number) => void;
    /** Makes each word a button that guesses it. */
    onguess?: (word: number) => void;
    /** Whether a word is written yet. */
    isWritten?: (word: number) => boolean;
    /** The arc of the scene that a tile stands for. Unless given, it runs from the word's first symbol. */
    arcOf?: (word: number, position: number) => Target['arc'];
    /** The words that the last step changed, which a long table scrolls to. */
    changed?: readonly number[];
    columns?: number;
  }
  const {
    dictionary,
    name = 'Dictionary',
    filled = Infinity,
    left,
    found = [],
    clashes = [],
    guessed = [],
    followed,
    spoken = [],
    isUncoloured,
    draft,
    firstFiller = Infinity,
    origin,
    onswap,
    onguess,
    differs,
    isWritten = () => true,
    arcOf = (w, p) => (p > 0 ? [finished[w][0], finished[w][p]] : undefined),
    changed,
    // Past two columns the table must scroll anyway, and the picture needs the room.
    columns = Math.ceil(dictionary.words.length / MOST_ROWS) === 2 ? 2 : 1,
  }: Props = $props();

  const { symbols, words: finished } = $derived(dictionary);
  const words = $derived(draft ?? finished);
  const rows = $derived(Math.ceil(words.length / columns));
  const isLong = $derived(rows > MOST_ROWS);
  const inView = $derived(changed ?? (spoken.length > 0 ? spoken : (clashes[0]?.words ?? [])));
  const longest = $derived(Math.min(8, Math.max(...symbols.map((label) => [...label].length))));
  const possible = $derived(new Set(left ?? words.keys()));

  const clashing = $derived(
    new Set(clashes.flatMap(({ words, position }) => words.map((w) => `${w} ${position}`))),
  );
  const isClashing = (w: number, p: number) => clashing.size > 0 && clashing.has(`${w} ${p}`);
  const targetOf = (w: number, p: number): Target => ({ word: w, symbol: words[w][p], arc: arcOf(w, p) });

  function isLit(w: number, p: number): boolean {
    const { symbol, arc } = spotlight.target;
    const isItsArc = arc !== undefined && `${arc}` === `${arcOf(w, p)}`;
    return p < filled && isWritten(w) && words[w][p] >= 0 && (words[w][p] === symbol || isItsArc);
  }

  function travel(node: Element, [w, p]: [number, number]): TransitionConfig {
    // A long table is not animated. Most of its letters are out of sight, and moving them would slow the page.
    const from = isLong ? undefined : origin?.(w, p);
    if (!from) return {};
    const { x, y, width, height } = node.getBoundingClientRect();
    const [dx, dy] = [from.x - x - width / 2, from.y - y - height / 2];
    return {
      duration: beat() * 2.2,
      easing: cubicInOut,
      css: (_, u) => `translate: ${dx * u}px ${dy * u}px`,
    };
  }

  offer(() => ({
    name: name === 'Dictionary' ? 'Word table' : `${name} word table`,
    figure: wordTableFigure(dictionary, {
      filled,
      left,
      found,
      clashes,
      guessed,
      followed,
      spoken,
      isUncoloured,
      draft,
      firstFiller,
      differs,
    }),
  }));
  offerWords(
    () => dictionary,
    () => name,
  );
</script>

{#snippet letter(w: number, p: number)}
  {#if p < filled && isWritten(w)}<span class="letter" in:travel={[w, p]}>{symbols[words[w][p]]}</span>{/if}
{/snippet}

<p class="caption">{name}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must take focus) -->
<ol
  class={{
    long: isLong && columns === 1,
    scrolls: isLong || onguess || longest * columns > 6 || words[0].length > 6,
  }}
  aria-label={name}
  tabindex={onswap || onguess ? undefined : 0}
  style:--rows={rows}
  style:--across={columns * words[0].length}
  style:--longest={longest}
  {@attach rovingFocus(onguess ? 1 : words[0].length - 1)}
  {@attach isLong && keepInView(inView)}
>
  {#each words as word, w (w)}
    {const isPossible = $derived(possible.has(w))}
    {const isFound = $derived(isPossible && word.some((symbol, p) => found[p] === symbol))}
    <li class={{ struck: !isPossible, spoken: spoken.includes(w), lit: spotlight.target.word === w }}>
      {#each word as symbol, p (p)}
        {const classes = $derived([
          'tile',
          !isUncoloured && `position-${p}`,
          {
            guessed: p < filled && guessed.includes(symbol),
            filler: symbol >= firstFiller,
            differs: differs?.(w, p),
            followed: symbol === followed && isPossible,
          },
          { lit: isLit(w, p), clash: isClashing(w, p), found: isFound && found[p] === symbol },
        ])}
        {#if onswap && p > 0}
          <button
            class={classes}
            aria-label="{symbols[symbol]} at position {p + 1} of {symbols[word[0]]}’s word{isClashing(w, p)
              ? ', clashing'
              : ''}: swap with the next"
            onclick={() => onswap(w, p)}
            {@attach spotlight.on(targetOf(w, p))}
          >
            {@render letter(w, p)}
          </button>
        {:else}
          <span class={classes} {@attach p < filled && spotlight.on(targetOf(w, p))}>
            {@render letter(w, p)}
          </span>
        {/if}
      {/each}
      {#if onguess && isWritten(w)}
        <button
          class="guess"
          aria-label="Guess {spell(dictionary, word)}"
          onclick={() => onguess(w)}
          {@attach spotlight.on({ word: w, symbol: word[0] })}
        ></button>
      {/if}
      {#if !isPossible}<span class="offscreen">struck out</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --size: clamp(
      var(--least-tile, 1.5rem),
      var(--table-height, (100dvh - 9.5rem)) / var(--rows) - 0.2rem,
      min(var(--largest-tile, 2.5rem), var(--table-width, 100rem) / var(--across) - 0.25rem)
    );
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), auto);
    align-content: start;
    gap: 0.15rem var(--column-gap, 0.6rem);
    padding: 0;
    list-style: none;
  }
  .scrolls {
    overflow: auto;
  }
  li {
    position: relative;
    display: flex;
    gap: 2px;
    border-radius: 0.3rem;
  }
  .long {
    --row: calc(var(--size) + 0.15rem);
    display: flex;
    flex-direction: column;
    padding: 3px;
    scrollbar-width: thin;
  }
  .long li {
    flex: none;
    background: var(--paper);
  }
  .long li:global([data-pinned]) {
    box-shadow: 0 0 0 2px var(--ink);
  }
  @media (width >= 60rem) {
    /* Rows out of sight are not laid out. */
    .long li {
      contain-intrinsic-height: var(--size);
      content-visibility: auto;
    }
    .long li:global([data-pinned]) {
      position: sticky;
      top: calc(var(--above) * var(--row));
      bottom: calc(var(--below) * var(--row));
      z-index: 4;
    }
    /* When the user points at a vertex whose word is scrolled out of sight, that word sticks to the edge of the list. */
    .long:not(:hover) li.lit:not(:global([data-pinned])) {
      position: sticky;
      inset-block: 0;
      z-index: 5;
    }
  }
  li::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) -2px auto;
    height: 2px;
    background: var(--miss);
    /* The line is faint, because a c with a solid line through it reads as an e. */
    opacity: 0.35;
    scale: 0 1;
    transform-origin: left;
    transition: scale var(--beat);
    pointer-events: none;
  }
  .struck::after {
    scale: 1;
  }
  .spoken {
    box-shadow: 0 0 0 2px var(--ink);
  }
  li.lit {
    box-shadow: 0 0 0 3px var(--spot);
  }
  .tile {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    width: max(var(--size), var(--longest) * 1ch + 0.3rem);
    height: var(--size);
    min-height: 0;
    padding: 0;
    border: 1px solid var(--rule);
    border-bottom: 3px var(--dashes, solid) currentColor;
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--card);
    font: 700 calc(var(--size) * 0.58) / 1 var(--mono);
    transition:
      background var(--beat),
      color var(--beat);
  }
  .guess {
    position: absolute;
    inset: 0;
    z-index: 3;
    min-height: 0;
    border: none;
    background: none;
  }
  .letter {
    z-index: 2;
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .position-1 {
    color: var(--colour-0);
  }
  .position-2 {
    --dashes: dashed;
    color: var(--colour-1);
  }
  .position-3 {
    --dashes: dotted;
    color: var(--colour-2);
  }
  .position-4 {
    --dashes: double;
    color: var(--colour-3);
  }
  .filler .letter {
    font-size: 0.8em;
    font-weight: 400;
  }
  .differs {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  .clash {
    outline: 2px solid var(--fault);
    outline-offset: -2px;
    background: var(--fault-soft);
    color: var(--fault);
  }
  .clash:focus-visible {
    outline: 3px solid var(--ink);
  }
  .struck .tile {
    border-color: transparent;
    outline: none;
    background: var(--miss-soft);
    color: var(--muted);
    font-weight: 400;
  }
  li .tile.guessed {
    border-color: var(--miss);
    background: var(--miss);
    color: var(--card);
    font-weight: 700;
  }
  .tile.followed {
    background: var(--ink);
    color: var(--card);
  }
  .tile.found {
    background: var(--hit);
    color: var(--on-hit);
  }
  li .tile.lit {
    background: var(--spot);
    color: var(--ink);
    transition: none;
  }
  @media (width < 60rem) {
    /* An inert table is in a thumbnail or a printed slide, which keeps the wide layout on a narrow screen. */
    ol:not(:global([inert]) *) {
      --size: min(2.3rem, var(--largest-tile, 2.3rem));
      display: flex;
      flex-wrap: wrap;
      gap: 0.3rem 1rem;
    }
    .long:not(:global([inert]) *) {
      flex-direction: row;
      max-height: 45dvh;
    }
  }
</style>
