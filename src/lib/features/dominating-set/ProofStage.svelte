<!-- @component The paper's proof on one graph, whose encoding the reader may break. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { lemma9 } from '$lib/core/reductions/dominating-set/arguments/lemma9';
  import { lemma10 } from '$lib/core/reductions/dominating-set/reduction';
  import { offerGraph } from '$lib/features/graph';
  import { ProofView } from '$lib/features/reduction';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import BreakEncoding from './BreakEncoding.svelte';
  import type { DominatingSetStages } from './stages.svelte';

  const { stages }: { stages: DominatingSetStages } = $props();

  const { cursor } = $derived(stages.proof);

  offerGraph(() => stages.drawing);
</script>

<ProofView
  {stages}
  question="Can {counted(stages.d ?? 1, 'vertex', 'vertices')} dominate the graph?"
  edition={stages.editor.edition}
>
  <p class="aside sink">
    <TextWithFormulas
      text={cursor.argument === lemma9
        ? 'An encoding has one word for each vertex: its own letter, and then its neighbours’ letters in some order.'
        : '$γ$ is the fewest vertices that dominate the graph. $W$ is the most misses that the setter can force.'}
    />
  </p>
  {#if cursor.argument === lemma10 || !stages.isProper}
    <div class="row">
      <BreakEncoding {stages} {cursor} />
      <span class="aside">
        {stages.isProper ? 'Swap two letters, and see which line fails.' : 'Your encoding is not proper.'}
      </span>
    </div>
  {/if}
</ProofView>
