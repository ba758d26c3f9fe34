<script lang="ts" module>
  import { letters, say } from '$lib/core/reductions/sentence';
  import { inLabelOrder } from '$lib/core/label-order';
  import { playUntilHit, wordsWithout } from '$lib/core/reductions/guesses';
  import type { Section } from '../section';

  export const id = 'mirror';
  export const title = 'The mirror';

  export const check: Section['check'] = (_, { instance, dictionary }) => {
    const v = instance.labels.length - 1;
    const left = inLabelOrder(instance.labels, wordsWithout(dictionary, [v]));
    return {
      dictionary,
      question: say`The first guess is ${letters(v)}. May the setter say “miss”? If so, whose words are left?`,
      answer:
        left.length > 0
          ? say`Yes. That leaves the words of ${letters(...left)}, the vertices that ${letters(v)} does not dominate.`
          : say`No. Vertex ${letters(v)} dominates the whole graph, so every word holds its letter.`,
    };
  };
</script>

<script lang="ts">
  import { openingCaption } from '$lib/core/reductions/dominating-set/captions/mirror';
  import { GAME_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { mirrorScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { mirrorPage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const { drawing, dictionary, solved } = $derived(article.stages);
  const guesses = $derived(article.guesses ?? solved?.smallest.slice(0, 1) ?? []);
  const game = $derived(playUntilHit(dictionary, guesses));
  const hasHit = $derived(game.turns.length > game.misses);

  function guess(v: number) {
    if (!hasHit && !guesses.includes(v)) article.guesses = [...guesses, v];
  }
</script>

<Paragraph
  text="Now play on a proper encoding, and watch the graph. A miss on a letter strikes out every word that
  holds it. Those are the words of that vertex and of its three neighbours. So a miss in the game is a
  guard on the graph, and the words that are left belong to the vertices that are still undominated."
/>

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

<Paragraph
  text="The setter can go on saying “miss” while that leaves some vertex undominated. The guess that
  completes a dominating set would strike out the last word, so it has to be a hit. This suggests that
  the setter can force one miss fewer than the size of a smallest dominating set: $W = γ − 1$."
/>
