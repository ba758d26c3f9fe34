<script lang="ts">
  import { VERTEX_COVER } from '$lib/core/reductions/vertex-cover/reduction';
  import { ProblemEditor } from '$lib/features/graph-problem';
  import type { TwoLetterStages } from './stages.svelte';

  const { stages }: { stages: TwoLetterStages } = $props();
</script>

<ProblemEditor
  problem={VERTEX_COVER}
  editor={stages.editor}
  refusal={stages.refusal}
  next="#/two-letters/encode"
>
  <p>
    That is so even if no vertex has more than 3 edges. The next stage hides such a graph in words of only two
    letters.
  </p>
</ProblemEditor>
