<!-- @component A button that breaks the encoding and shows the line that then fails, or that restores the encoding. -->
<script lang="ts">
  import { brokenEncoding } from '$lib/core/reductions/dominating-set/arguments/break-encoding';
  import type { ArgumentCursor } from '$lib/features/reduction';
  import type { DominatingSetStages } from './stages.svelte';

  const { stages, cursor }: { stages: DominatingSetStages; cursor: ArgumentCursor } = $props();

  function toggle() {
    stages.chooseEncoding(stages.isProper ? brokenEncoding(stages.example) : undefined);
    const fault = cursor.illustrations?.findIndex(({ status }) => status === 'fails') ?? -1;
    if (fault >= 0) cursor.step = fault;
  }
</script>

<button onclick={toggle}>
  {stages.isProper ? 'Break the encoding' : 'Use a proper encoding'}
</button>
