<script lang="ts">
  import { mirrorScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { GAME_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { mirrorFails } from '$lib/core/reductions/dominating-set/mirror';
  import { isMiss } from '$lib/core/hangman/families';
  import { winner } from '$lib/core/hangman/game';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import { Board } from '$lib/features/hangman';
  import MirrorNarration from '../MirrorNarration.svelte';
  import { WordTable } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import type { AskedGame } from './asked-game.svelte';
  import { Ask, Slide, type FigureProps } from '$lib/features/slides';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';

  const { played, text }: FigureProps & { played: AskedGame } = $props();

  const { drawing, graph, editor, dictionary: of, clashes, d } = $derived(played.reduction);
  const { game, asked } = $derived(played.moment);
  const turn = $derived(game.turns.at(-1));
  const won = $derived(winner(game, d ?? Infinity));
  const scene = $derived.by(() => {
    const { vertices, links } = mirrorScene(drawing, game);
    const mark = { role: 'selected', badge: '?', description: 'the guess' } as const;
    return {
      links,
      vertices: vertices.map((vertex) => (vertex.vertex === asked ? { ...vertex, ...mark } : vertex)),
    };
  });
</script>

<Slide --text-size="1.55rem">
  {#snippet picture()}
    <GraphCanvas {scene} edition={editor.edition} onvertex={(v) => played.guess(v)}>
      <Legend roles={GAME_LEGEND} of={scene} />
    </GraphCanvas>
  {/snippet}
  {#snippet words()}
    <WordTable dictionary={of} left={game.words} found={game.mask} clashes={won ? clashes : []} />
  {/snippet}
  {#snippet board()}<Board {game} {d} --mask-size="3.4rem" />{/snippet}
  {#if asked !== undefined}
    <Ask>The guess is <Names {of} symbols={[asked]} />. What does the setter answer?</Ask>
  {:else if turn}
    {#if !won && !isMiss(turn) && mirrorFails(game)}
      <h2>A hit that does not name the word</h2>
      <p>
        <Names {of} words={game.words} /> have <Names {of} symbols={[turn.guess]} /> in the same position. The setter
        can still choose between them.
      </p>
    {:else}<MirrorNarration {graph} {game} d={d ?? Infinity} />{/if}
    {#if won === 'setter' && game.turns.every(isMiss)}
      <p>Those guesses do not dominate the graph. Go back, and try a set that does.</p>
    {/if}
  {/if}
  {@render text()}
</Slide>
