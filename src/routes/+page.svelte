<script lang="ts">
  import Home from '$lib/features/home/Home.svelte';
</script>

<svelte:head><title>Evil Hangman Lab</title></svelte:head>
<Home />
