<!-- @component Stands in for a later stage while the text cannot be read, and leads back to the text. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import Refusal from './Refusal.svelte';

  const { stages }: { stages: { refusal?: string } } = $props();

  // It waits, since the link that opens this page may be about to replace the text.
  $effect(() => {
    const toEditor = () => location.hash.replace(/^(#\/[^/]+)\/[a-z]+/, '$1/edit');
    const timer = setTimeout(() => goto(toEditor(), { replaceState: true }));
    return () => clearTimeout(timer);
  });
</script>

<Refusal {stages} />
