<script lang="ts">
  import Choice from '$lib/kit/ui/Choice.svelte';
  import type { LecturePlan } from './plan.svelte';

  const { plan }: { plan: LecturePlan } = $props();

  const options = $derived(Object.fromEntries(plan.routes.map((length) => [length, `${length} minutes`])));
</script>

{#if plan.routes.length > 1}
  <Choice
    label="Length of the lecture"
    {options}
    bind:value={() => `${plan.route}`, (length) => (plan.route = Number(length))}
  />
{/if}
