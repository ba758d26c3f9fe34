<script lang="ts">
  import FindView from '$lib/components/counterexamples/FindView.svelte';
  import Title from '$lib/components/site/Title.svelte';
  import Tabs from '$lib/components/ui/Tabs.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';
  import { toolkit } from '$lib/state/toolkit.svelte';

  keeper.keep('counterexamples', toolkit);

  const TABS = [
    { id: 'find', name: 'Find', purpose: 'words on which greedy fails' },
    { id: 'tests', name: 'Test', purpose: 'fair cases for an assignment' },
    { id: 'diagnosis', name: 'Diagnose', purpose: 'a student’s wrong turn' },
  ] as const;
</script>

<Title name="Counterexamples and tests" />
<Tabs label="Jobs" tabs={TABS} bind:current={toolkit.tab} />

{#if toolkit.tab === 'find'}<FindView work={toolkit.counterexample} />{/if}
