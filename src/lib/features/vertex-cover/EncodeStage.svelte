<script lang="ts">
  import { twoLetterProblem } from '$lib/core/reductions/vertex-cover/two-letters/encoding';
  import { wordLength } from '$lib/core/words/dictionary';
  import type { GraphProblemStages } from '$lib/features/graph-problem';
  import { SetEncodeStage } from '$lib/features/hitting-set';
  import { autosave } from '$lib/kit/saving/autosave.svelte';

  const { stages }: { stages: GraphProblemStages } = $props();

  const canShorten = $derived(wordLength(stages.dictionary) > 2 && !twoLetterProblem(stages.instance));
</script>

<SetEncodeStage {stages}>
  {#if canShorten}
    <div>
      <button onclick={() => autosave.open('/two-letters/encode', { drawing: stages.editor.saved.save() })}>
        Do it with two letters →
      </button>
    </div>
  {/if}
</SetEncodeStage>
