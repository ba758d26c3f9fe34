<script lang="ts">
  import { OwnWorking } from '$lib/features/hitting-set';
  import { ProofView } from '$lib/features/reduction';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import type { TwoLetterStages } from './stages.svelte';
  import Values from './Values.svelte';

  const { stages }: { stages: TwoLetterStages } = $props();
</script>

<ProofView {stages} edition="{stages.editor.edition} {stages.proof.cursor.current?.scene?.vertices.length}">
  {#snippet verdicts()}<Values {stages} />{/snippet}
  <div class="sink">
    <p class="aside">
      <TextWithFormulas
        text="$τ$ is the fewest vertices that cover every edge of one copy. $W$ is the most misses that the setter can force."
      />
    </p>
    <OwnWorking />
  </div>
</ProofView>
