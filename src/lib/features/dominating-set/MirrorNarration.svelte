<!-- @component What the last turn did, on the graph and in the dictionary. -->
<script lang="ts">
  import type { Graph } from '$lib/core/graph/graph';
  import type { Game } from '$lib/core/hangman/game';
  import { lastTurnCaption } from '$lib/core/reductions/dominating-set/captions/mirror';
  import { Term } from '$lib/features/glossary';
  import { SentenceText } from '$lib/features/reduction';

  const { graph, game, d }: { graph: Graph; game: Game; d: number } = $props();

  const { heading, text, isFault } = $derived(lastTurnCaption(graph, game, d));
</script>

<h2><SentenceText sentence={heading} of={game.dictionary} /></h2>
<p class={{ fault: isFault }}>
  <SentenceText sentence={text} of={game.dictionary} />
  {#if isFault}The encoding is not <Term of="proper" />, so the setter can go on cheating.{/if}
</p>
