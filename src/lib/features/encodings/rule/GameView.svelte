<!-- @component A game on a rule's words beside their graph, turn by turn. Perfect play shows why a wrong claim is wrong. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { describeSize } from '$lib/core/graph/graph';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted, listed } from '$lib/core/prose';
  import { describeFailure } from '$lib/core/rules/encodings/trial';
  import { Board, Keyboard } from '$lib/features/hangman';
  import { Names } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import ClashSentence from '../ClashSentence.svelte';
  import type { RuleTest } from './rule-test.svelte';
  import RuleWords from './RuleWords.svelte';
  import { symbolScene } from './symbol-scene';
  import ValueSentence from './ValueSentence.svelte';

  const { test, onback }: { test: RuleTest; onback: () => void } = $props();

  const MOST_KEYS = 500;

  const { line, drawing } = $derived(test);
  $effect(() => void line.played.connect());

  const { game, step } = $derived(line);
  const scene = $derived(symbolScene(drawing, test.words?.symbols, game?.turns));
  const turn = $derived(game?.turns.at(-1));
  const struck = $derived(line.trace[step - 1]?.words.filter((w) => !game?.words.includes(w)) ?? []);
  const misses = $derived(test.value.result?.lower);
  const claimed = $derived(test.encoded.result?.claimed);
  const failure = $derived(
    misses !== undefined && claimed !== undefined && misses !== claimed ? { misses, claimed } : undefined,
  );

  const guess = (symbol?: number) => symbol !== undefined && line.guess(symbol);
</script>

<Workbench>
  {#snippet toolbar()}
    <button onclick={onback} {@attach (button) => button.focus()}><ArrowLeft /> Back to the rule</button>
    <span class="aside">This graph has {describeSize(drawing.graph)}.</span>
    {#if line.ownGuesses.length > 0}
      <button class="push" onclick={() => line.restart()}>Forget my guesses</button>
    {/if}
  {/snippet}

  {#snippet picture()}
    <GraphCanvas
      {scene}
      edition={drawing}
      {game}
      onvertex={(v) => guess(scene.vertices[v].symbol)}
      onedge={(edge) => guess(scene.links.find(({ ends }) => `${ends}` === `${edge}`)?.symbol)}
    >
      {#if scene.links.some(({ symbol }) => symbol !== undefined)}
        An edge that is guessed turns thick, and purple if it misses.
      {/if}
      {#if scene.vertices.some(({ symbol }) => symbol !== undefined)}
        <Legend roles={{ chosen: 'a miss', hit: 'a hit' }} />
      {/if}
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}<Stepper timeline={line} unit="Guess" />{/snippet}

  {#snippet words()}
    {#if game}<RuleWords words={game.dictionary} {game} />{/if}
  {/snippet}

  {#snippet board()}
    {#if game}
      <Board {game}>
        {#if game.dictionary.symbols.length <= MOST_KEYS}
          <Keyboard
            symbols={game.dictionary.symbols}
            turns={game.turns}
            onguess={step < line.last ? guess : undefined}
          />
        {/if}
      </Board>
    {/if}
  {/snippet}

  {#snippet narration()}
    {#if game}
      {const of = $derived(game.dictionary)}
      {#if !turn}
        <h2>{failure ? 'The claim fails on this graph' : 'Play against the optimal setter'}</h2>
        <p>
          {#if failure}{describeFailure(failure)}{:else}<ValueSentence {test} />{/if}
        </p>
        {#if game.words.length > 1}
          {#if failure}<p><ClashSentence words={of} /></p>{/if}
          <p>Press Next to see both sides play perfectly, or make a guess of your own.</p>
        {:else}
          <p>There is only one word, so the guesser knows it from the start.</p>
        {/if}
      {:else}
        <h2>The guess <Names {of} symbols={[turn.guess]} /> is a {isMiss(turn) ? 'miss' : 'hit'}</h2>
        <p>
          {#if isMiss(turn) && struck.length === 0}
            No word that is left has it.
          {:else if isMiss(turn)}
            It strikes out <Names {of} words={struck} />.
          {:else}
            It stands at position {listed(turn.positions.map((p) => `${p + 1}`))} in <Names
              {of}
              words={game.words}
            />{game.words.length > 1 ? ', so the setter still has a choice' : ''}.
          {/if}
        </p>
        {#if game.words.length === 1}
          <p>
            The word can only be <Names {of} words={game.words} />, so the game ends with
            <b>{counted(game.misses, 'miss', 'misses')}</b>.
            {#if misses !== undefined && game.misses > misses}A perfect guesser needs only {misses}.{/if}
            {#if failure}The rule claimed {claimed}.{/if}
          </p>
        {/if}
      {/if}
    {/if}
  {/snippet}

  <Working query={test.encoded} what="the words" verb="Making" />
  <Working query={line.played} what="the best play" />
</Workbench>
