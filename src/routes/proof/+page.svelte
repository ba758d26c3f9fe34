<script lang="ts">
  import ProofView from '$lib/components/reductions/ProofView.svelte';
  import Stage from '$lib/components/reductions/Stage.svelte';
  import { reduction } from '$lib/state/reduction.svelte';
</script>

<Stage><ProofView {reduction} /></Stage>
