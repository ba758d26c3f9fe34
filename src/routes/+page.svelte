<script lang="ts">
  import Home from '$lib/features/home/Home.svelte';
  import { DominatingSetStages } from '$lib/features/dominating-set/stages.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';

  const stages = new DominatingSetStages();
  // The home page keeps its plain address until there is a game to save.
  autosave.keep('home', stages.saved, { quietWhile: () => stages.match.last === 0 });
</script>

<svelte:head><title>Evil Hangman Lab</title></svelte:head>
<Home {stages} />
