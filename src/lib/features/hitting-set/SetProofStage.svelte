<!-- @component The proof for any problem about sets. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { ProofView } from '$lib/features/reduction';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import OwnWorking from './OwnWorking.svelte';
  import type { SetStages } from './set-stages.svelte';

  const { stages }: { stages: SetStages } = $props();

  const { problem, proof, d = 1 } = $derived(stages);
  const { element, elements, all, touch } = $derived(problem.wording);
</script>

<ProofView
  {stages}
  question="Can {counted(d, element, elements)} {touch} {all}?"
  edition={stages.edition}
  --table-width="9.5rem"
>
  <div class="sink">
    {#if proof.cursor !== proof.cursors[0]}
      <p class="aside">
        <TextWithFormulas
          text="${problem.quantity
            .name}$ is the fewest {elements} that {touch} {all}. $W$ is the most misses that the setter can force."
        />
      </p>
    {/if}
    <OwnWorking />
  </div>
</ProofView>
