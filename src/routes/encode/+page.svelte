<script lang="ts">
  import EncodeView from '$lib/components/reductions/EncodeView.svelte';
  import Stage from '$lib/components/reductions/Stage.svelte';
  import { reduction } from '$lib/state/reduction.svelte';
</script>

<Stage><EncodeView {reduction} /></Stage>
