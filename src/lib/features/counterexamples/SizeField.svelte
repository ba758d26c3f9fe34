<script lang="ts">
  import { MAX_COUNTEREXAMPLE_WORDS } from '$lib/core/limits';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import type { Counterexample } from './counterexample.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();
</script>

<NumberField
  label="Number of words"
  value={counterexample.size ?? undefined}
  onchange={(n) => (counterexample.size = n)}
  blank={{ meaning: 'a few', onclear: () => (counterexample.size = null) }}
  min={1}
  max={MAX_COUNTEREXAMPLE_WORDS}
/>
