<script lang="ts">
  import Choice from '$lib/kit/ui/Choice.svelte';
  import type { LecturePlan } from './plan.svelte';
  import { ROUTE_LENGTHS, type RouteLength } from './routes';

  const { plan }: { plan: LecturePlan } = $props();

  const options = Object.fromEntries(ROUTE_LENGTHS.map((length) => [length, `${length} minutes`]));
</script>

<Choice
  label="Length of the lecture"
  {options}
  bind:value={() => `${plan.route}`, (length) => (plan.route = Number(length) as RouteLength)}
/>
