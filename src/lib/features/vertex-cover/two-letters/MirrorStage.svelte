<!-- @component The mirror on two copies of a graph, where a hit may leave two words. -->
<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { gameLegend } from '$lib/core/reductions/hitting-set/looks';
  import { VERTEX_COVER } from '$lib/core/reductions/vertex-cover/reduction';
  import { gameScene } from '$lib/core/reductions/vertex-cover/two-letters/scenes';
  import { MirrorView } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import type { TwoLetterStages } from './stages.svelte';

  const { stages }: { stages: TwoLetterStages } = $props();

  const { match, dictionary: of } = $derived(stages);
  const { game } = $derived(match);
</script>

<MirrorView {stages} invitation="Click a vertex, or guess its letter" open="Edges uncovered">
  {#snippet picture()}
    <GraphCanvas
      scene={gameScene(stages, game)}
      edition={stages.editor.edition}
      {game}
      onvertex={(v) => match.guess(v)}
    >
      <Legend roles={gameLegend(VERTEX_COVER.wording)} />
    </GraphCanvas>
  {/snippet}
  {#snippet atStart()}every edge of both copies is uncovered{/snippet}
  {#snippet lastTurn()}
    {const turn = $derived(game.turns[game.turns.length - 1])}
    {const struck = $derived(match.trace[game.turns.length - 1].words.filter((w) => !game.words.includes(w)))}
    {#if match.winner === 'setter'}
      <h2>The setter wins on miss {game.misses}</h2>
      <p>
        It says that the word was <Names {of} words={[game.words[0]]} />. It never lied, because no miss
        covers that edge.
      </p>
    {:else if match.winner}
      <h2>The guesser wins, with {counted(game.misses, 'miss', 'misses')}</h2>
      <p>The word is <Names {of} words={game.words} />.</p>
    {:else if !isMiss(turn)}
      <h2>Hit on <Names {of} symbols={[turn.guess]} /></h2>
      <p>
        It leaves <Names {of} words={game.words} />.
        {game.words.length > 1
          ? 'So the setter can gain one more miss, but no more.'
          : 'Spelling it costs nothing.'}
      </p>
    {:else}
      <h2>Miss: no <Names {of} symbols={[turn.guess]} /></h2>
      <p>
        {#if struck.length === 0}No word left holds it: a miss wasted.
        {:else if game.turns.every(isMiss)}It newly covers {counted(struck.length, 'edge')}, and strikes out
          <Names {of} words={struck} />. Left: {counted(game.words.length, 'word')}, and as many uncovered
          edges.
        {:else}This is the miss that the setter gains. Only <Names {of} words={game.words} /> is left.{/if}
      </p>
    {/if}
  {/snippet}
</MirrorView>
