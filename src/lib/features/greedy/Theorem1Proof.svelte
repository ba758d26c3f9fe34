<!-- @component Theorem 1's argument, line by line, on the dictionary for the chosen m. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ArgumentLines, Statement, type ArgumentCursor } from '$lib/features/reduction';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Theorem1Picture from './Theorem1Picture.svelte';

  const { cursor, toolbar }: { cursor: ArgumentCursor; toolbar: Snippet } = $props();
</script>

<Workbench {toolbar} --side-width="33rem" --narration-size="1rem">
  {#snippet picture()}<Theorem1Picture {cursor} />{/snippet}
  {#snippet controls()}<Stepper timeline={cursor} unit="Line" />{/snippet}
  {#snippet narration()}<Statement argument={cursor.argument} />{/snippet}
  <ArgumentLines {cursor} />
</Workbench>
