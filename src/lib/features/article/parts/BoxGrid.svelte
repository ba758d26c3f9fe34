<!-- @component Words of two letters, each in the box of the turns in which its letters appear. -->
<script lang="ts">
  import { cross, range } from 'd3';
  import { missesOf } from '$lib/core/hangman/counting';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { spell } from '$lib/core/words/dictionary';
  import type { WordBoxes } from '../word-boxes';

  /** `size` is the number of turns along each side. */
  const { boxes, d, size }: { boxes: WordBoxes; d: number; size: number } = $props();

  const { dictionary, boxed } = $derived(boxes);
  const turns = $derived(range(1, size + 1));
  const textOf = (word: number) => spell(dictionary, dictionary.words[word]);
</script>

<div class="card parts" style:--size={size}>
  <div class="chart">
    <p class="across">The second letter appears in turn</p>
    <p class="down">The first letter appears in turn</p>
    <div class="columns" aria-hidden="true">
      {#each turns as turn (turn)}<b>{turn}</b>{/each}
    </div>
    <div class="rows" aria-hidden="true">
      {#each turns as turn (turn)}<b>{turn}</b>{/each}
    </div>
    <div class="grid">
      {#each cross(turns, turns) as shown (`${shown}`)}
        <div class={['box', { inTime: missesOf(shown) < d }]}></div>
      {/each}
      {#each boxed as { word, game, shown } (textOf(word))}
        <div
          class={['box word', game.misses < d ? 'inTime' : 'late']}
          style:translate="{(shown[1] - 1) * 100}% {(shown[0] - 1) * 100}%"
          role="img"
          aria-label="{textOf(word)}: turns {shown[0]} and {shown[1]}, {counted(
            game.misses,
            'miss',
            'misses',
          )}"
        >
          <strong>{textOf(word)}</strong>
          <small>
            {#each game.turns as turn (turn.guess)}
              <svelte:element this={isMiss(turn) ? 's' : 'span'}>
                {dictionary.symbols[turn.guess]}
              </svelte:element>
            {/each}
          </small>
        </div>
      {/each}
    </div>
  </div>
  <ul class="aside">
    <li class="key">
      <i class="box inTime"></i> The guesser wins, with {d === 1 ? 'no miss' : `fewer than ${d} misses`}.
    </li>
    <li class="key"><i class="box word late"></i> The setter wins.</li>
    <li>Under each word are the guesses that spell it, with the <s>misses</s> struck out.</li>
  </ul>
</div>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6rem 1.2rem;
  }
  .chart {
    display: grid;
    flex: 0 1 21rem;
    grid-template: '. . across' '. . columns' 'down rows grid' / auto 1.2rem minmax(0, 1fr);
    font-size: 0.95rem;
    line-height: 1.3;
    text-align: center;
  }
  .across {
    grid-area: across;
  }
  .down {
    grid-area: down;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .columns,
  .rows {
    display: grid;
    place-items: center;
  }
  .columns {
    grid-area: columns;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .rows {
    grid-area: rows;
  }
  .grid {
    position: relative;
    display: grid;
    grid-area: grid;
    grid-template-columns: repeat(var(--size), 1fr);
    container-type: inline-size;
  }
  /* The margin is drawn inside the box, so that a word moves by whole boxes. */
  .box {
    position: relative;
    isolation: isolate;
    aspect-ratio: 1;
  }
  .box::before {
    position: absolute;
    z-index: -1;
    inset: 2px;
    border: 1px solid var(--rule);
    border-radius: 0.35rem;
    transition:
      border-color var(--beat),
      background var(--beat);
    content: '';
  }
  .inTime::before {
    border: 2px solid var(--ink);
  }
  .word.inTime::before {
    background: var(--hit-soft);
  }
  .late::before {
    border: 2px dashed var(--miss);
    background: var(--miss-soft);
  }
  .grid .word {
    position: absolute;
    display: grid;
    place-content: center;
    width: calc(100% / var(--size));
    font: calc(40cqw / var(--size)) / 1.05 var(--mono);
    transition: translate var(--beat);
  }
  small {
    display: flex;
    justify-content: center;
    font-size: 0.56em;
  }
  s {
    color: var(--miss);
    font-weight: 700;
  }
  ul {
    display: grid;
    flex: 1 1 10rem;
    gap: 0.5rem;
    padding: 0;
    line-height: 1.3;
    list-style: none;
  }
  .key {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  i {
    flex: none;
    width: 1.6rem;
  }
</style>
