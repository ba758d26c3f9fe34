<script lang="ts">
  import Theorem1View from '$lib/components/counterexamples/Theorem1View.svelte';
  import Title from '$lib/components/site/Title.svelte';
  import { theorem1 } from '$lib/state/theorem1.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';

  keeper.keep('greedy', theorem1);
</script>

<Title name="Greedy can be arbitrarily bad" />
<Theorem1View theorem={theorem1} />
