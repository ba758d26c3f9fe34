<script lang="ts">
  import { MAX_STEP_BUDGET } from '$lib/core/limits';
  import NumberField from '../ui/NumberField.svelte';

  const { of }: { of: { budget: number } } = $props();
</script>

<div>
  <NumberField
    label="Step budget"
    value={of.budget}
    onchange={(steps) => (of.budget = steps)}
    min={1}
    max={MAX_STEP_BUDGET}
  />
</div>

<style>
  div :global(input[type='number']) {
    width: 7.5rem;
  }
</style>
