<!-- @component Two encodings of a graph side by side, with the same guesses played on both. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Drawing } from '$lib/core/graph/drawing';
  import { counted } from '$lib/core/prose';
  import { mirrorScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import type { NeighbourOrder } from '$lib/core/reductions/dominating-set/neighbour-orders';
  import { Mask } from '$lib/features/hangman';
  import { WordTable } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { sceneOf } from '$lib/core/graph/scene';
  import type { Comparison } from './comparison.svelte';
  import { openInMirror } from './open-in-mirror';
  import TurnSentence from './TurnSentence.svelte';

  const { comparison, drawing, sources }: { comparison: Comparison; drawing: Drawing; sources: Snippet } =
    $props();

  const NAMES = ['First', 'Second'];
  const ORDERS = { matchings: 'By matchings', sorted: 'Sorted', clockwise: 'Clockwise', random: 'Shuffled' };
  const ROLES = {
    chosen: 'a miss',
    dominated: 'dominated',
    hit: 'a hit',
    faulty: 'its word still fits',
    survivor: 'the word',
  };

  const { games, encodings } = $derived(comparison);
  $effect(() => void games.played.connect());

  const { sides, guesses, step, last } = $derived(games);
  const wordings = $derived(games.subject.wordings);
  const [first, second] = $derived(wordings);
  const gamma = $derived(games.played.result?.gamma);
  const isCracking = $derived(sides.some(({ crack }) => crack === step));
  const hasLongNames = $derived(drawing.graph.labels.some((label) => label.length > 3));
  const differs = (w: number, p: number) => first.words[w][p] !== second.words[w][p];
  const changed = $derived(first.words.filter((word, w) => `${word}` !== `${second.words[w]}`).length);
</script>

<Workbench --side-width="26rem">
  {#snippet toolbar()}
    {@render sources()}
    {#if games.hasOwnGuesses}<button class="push" onclick={() => games.restart()}>
        Forget my guesses
      </button>{/if}
  {/snippet}

  {#snippet picture()}
    <GraphCanvas
      scene={sides[1] ? mirrorScene(drawing, sides[1].game) : sceneOf(drawing)}
      edition={drawing.graph}
      game={sides[1]?.game}
      onvertex={(v) => games.guess(v)}
    >
      The graph follows the game on the second list of words. <Legend roles={ROLES} />
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}<Stepper timeline={games} unit="Guess" />{/snippet}

  {#snippet words()}
    <div class={['pair', { stacked: hasLongNames }]}>
      {#each wordings as dictionary, i (i)}
        {const order = $derived(comparison.orderOf(i))}
        <div class="stack">
          <WordTable
            {dictionary}
            name={NAMES[i]}
            columns={1}
            left={sides[i]?.game.words}
            found={sides[i]?.game.mask}
            {differs}
            isUncoloured
            onswap={(w, p) => comparison.swapWithNext(i, w, p)}
          />
          <select
            aria-label="{NAMES[i]} encoding"
            value={order ?? ''}
            onchange={({ currentTarget }) => comparison.chooseOrder(i, currentTarget.value as NeighbourOrder)}
          >
            {#if !order}<option value="">Another order</option>{/if}
            {#each Object.entries(ORDERS) as [value, name] (value)}<option {value}>{name}</option>{/each}
          </select>
        </div>
      {/each}
    </div>
  {/snippet}

  {#snippet narration()}
    {#if step === 0}
      <h2>
        {changed === 0
          ? 'The two lists are the same'
          : `${changed} of the ${first.words.length} words ${changed === 1 ? 'differs' : 'differ'}`}
      </h2>
      <p>
        {#if changed > 0}The letters that moved are boxed.{/if}
        {#if gamma && !games.hasOwnGuesses}Press Next to guess <Names
            of={first}
            symbols={guesses.slice(0, gamma)}
          />
          on both lists, or click a vertex to guess it.{/if}
        Click a letter to swap it with the next.
      </p>
    {:else if isCracking}
      <h2>The mirror cracks on the guess <Names of={first} symbols={[guesses[step - 1]]} /></h2>
    {:else}
      <h2>Guess {step} is <Names of={first} symbols={[guesses[step - 1]]} /></h2>
    {/if}
    {#each sides as side, i (i)}
      {const { game, value, crack } = $derived(side)}
      <section class={['card', { cracks: crack === step }]} aria-label="{NAMES[i]} game">
        <div class="row">
          <b>{NAMES[i]}</b>
          <Mask {game} isSmall />
          <span>{counted(game.misses, 'miss', 'misses')}</span>
          <button class="push" onclick={() => openInMirror(drawing, encodings[i], game.turns)}>
            Open in the mirror
          </button>
        </div>
        <p><TurnSentence {side} {step} /></p>
        {#if gamma && (step === 0 || step === last || isCracking)}
          <p class="aside">
            With perfect play W = {value}, {#if value < gamma}which is γ&nbsp;−&nbsp;1, as the proof needs.{:else}but
              the proof needs γ&nbsp;−&nbsp;1 = {gamma - 1}.{/if}
            {#if step === last && game.misses > value}These guesses were not the best for these words.{/if}
          </p>
        {/if}
      </section>
    {/each}
  {/snippet}

  <Working query={games.played} what="both games" />
</Workbench>

<style>
  .pair {
    --largest-tile: 2.3rem;
    --table-height: calc(100dvh - 12.5rem);
    display: flex;
    gap: 0.9rem;
    min-height: 0;
    padding: 2px;
  }
  .stacked {
    --least-tile: 1.2rem;
    --largest-tile: 1.5rem;
    flex-direction: column;
    overflow-y: auto;
  }
  .stacked > div {
    flex: none;
  }
  .pair > div {
    min-width: 0;
  }
  section {
    --tile-room: 1.4rem;
    margin-top: 0.5rem;
    padding: 0.5rem 0.7rem;
    font-size: 1rem;
  }
  .cracks {
    border-color: var(--fault);
    border-left-width: 4px;
  }
  section button {
    min-height: 1.8rem;
    padding-inline: 0.4rem;
    font-size: 0.85rem;
  }
</style>
