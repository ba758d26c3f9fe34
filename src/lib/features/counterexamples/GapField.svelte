<script lang="ts">
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import { MAX_GAP, type Counterexample } from './counterexample.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();
</script>

<NumberField
  label="Gap to find"
  value={counterexample.gap}
  onchange={(n) => (counterexample.gap = n)}
  min={1}
  max={MAX_GAP}
/>
