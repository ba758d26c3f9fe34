<script lang="ts">
  import DiagnosisView from '$lib/features/assignment/DiagnosisView.svelte';
  import TestsView from '$lib/features/assignment/TestsView.svelte';
  import FindView from '$lib/features/counterexamples/FindView.svelte';
  import WorksheetPrinting from '$lib/features/counterexamples/worksheet/WorksheetPrinting.svelte';
  import Title from '$lib/kit/ui/Title.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import { pageState } from '$lib/kit/saving/page-state.svelte';
  import { CounterexamplesAndTests } from '$lib/features/assignment/counterexamples-and-tests.svelte';

  const jobs = pageState('counterexamples', () => new CounterexamplesAndTests());

  const TABS = [
    { id: 'find', name: 'Find', purpose: 'words on which a setter fails' },
    { id: 'tests', name: 'Test', purpose: 'students’ programs' },
    { id: 'diagnosis', name: 'Diagnose', purpose: 'a student’s wrong turn' },
  ] as const;
</script>

<Title name="Counterexamples and tests" />
<Tabs label="Jobs" tabs={TABS} bind:current={jobs.tab} />

{#if jobs.tab === 'find'}
  <FindView counterexample={jobs.counterexample} />
{:else if jobs.tab === 'tests'}
  <TestsView
    tests={jobs.tests}
    ondiagnose={(...run) => {
      jobs.diagnosis.open(...run);
      jobs.tab = 'diagnosis';
    }}
  />
{:else}
  <DiagnosisView diagnosis={jobs.diagnosis} />
{/if}
<WorksheetPrinting counterexample={jobs.counterexample} />
