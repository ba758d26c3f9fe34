<!-- @component A game on the graph’s words, played by picking vertices. -->
<script lang="ts">
  import { playUntilHit } from '$lib/core/reductions/guesses';
  import { openingCaption } from '$lib/core/reductions/dominating-set/captions/mirror';
  import { GAME_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { mirrorScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { mirrorPage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { drawing, dictionary, solved } = $derived(article.stages);
  const guesses = $derived(article.guesses ?? solved?.smallest.slice(0, 1) ?? []);
  const game = $derived(playUntilHit(dictionary, guesses));
  const hasHit = $derived(game.turns.length > game.misses);

  function guess(v: number) {
    if (!hasHit && !guesses.includes(v)) article.guesses = [...guesses, v];
  }
</script>

<GraphFigure
  picture={{
    sentence: openingCaption(drawing.graph, game),
    dictionary,
    marks: { left: game.words, found: game.mask },
    scene: mirrorScene(drawing, game),
    legend: GAME_LEGEND,
  }}
  page={mirrorPage(article.stages, game, Math.max(game.misses + 1, solved?.smallest.length ?? 1))}
  onvertex={guess}
>
  {#snippet controls()}
    {hasHit ? 'The cheating is over.' : 'Pick a vertex to guess its letter.'}
    <button onclick={() => (article.guesses = [])}>Start again</button>
  {/snippet}
</GraphFigure>
