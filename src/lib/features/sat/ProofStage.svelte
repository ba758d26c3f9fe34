<script lang="ts">
  import { OwnWorking } from '$lib/features/hitting-set';
  import { ProofView } from '$lib/features/reduction';
  import LineOnFormula from './LineOnFormula.svelte';
  import type { SatStages } from './stages.svelte';
  import Verdicts from './Verdicts.svelte';

  const { stages }: { stages: SatStages } = $props();
</script>

<ProofView {stages} edition={stages.edition}>
  {#snippet ownPicture()}<LineOnFormula formula={stages.instance} cursor={stages.proof.cursor} />{/snippet}
  {#snippet verdicts()}<Verdicts {stages} />{/snippet}
  <div class="sink">
    <p class="aside">
      A literal is a variable or its negation. A model gives each variable one value, and makes every clause
      true.
    </p>
    <OwnWorking />
  </div>
</ProofView>
