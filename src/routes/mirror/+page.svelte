<script lang="ts">
  import MirrorView from '$lib/components/reductions/MirrorView.svelte';
  import Stage from '$lib/components/reductions/Stage.svelte';
  import { reduction } from '$lib/state/reduction.svelte';
</script>

<Stage><MirrorView {reduction} /></Stage>
