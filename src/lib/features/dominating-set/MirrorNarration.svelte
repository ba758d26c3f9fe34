<!-- @component What the last turn did, on the graph and in the dictionary. -->
<script lang="ts">
  import type { Graph } from '$lib/core/graph/graph';
  import type { Game } from '$lib/core/hangman/game';
  import { DOMINATING_SET } from '$lib/core/reductions/dominating-set/problem';
  import { SetMirrorNarration } from '$lib/features/hitting-set';

  const { graph, game, d }: { graph: Graph; game: Game; d: number } = $props();
</script>

<SetMirrorNarration problem={DOMINATING_SET} instance={graph} {game} {d} />
