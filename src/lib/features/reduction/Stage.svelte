<!-- @component One of a reduction's four stages, under the stage bar and the choice of problem. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { pageState } from '$lib/kit/saving/page-state.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import Title from '$lib/kit/ui/Title.svelte';
  import type { ReductionPages } from './pages';
  import { stageRoute, type OtherProblem } from './problems';

  interface Props {
    pages: ReductionPages;
    /** The index of the stage, counted from 0. */
    stage: number;
    others: readonly OtherProblem[];
    /** The id of the chosen problem among `others`. It is absent for the paper's problem. */
    chosen?: string;
  }
  const props: Props = $props();

  const { pages, stage, others, chosen } = untrack(() => ({ ...props }));
  const stages = pageState(pages.savedAs, pages.makeState);

  const tabs = [
    pages.editorTab,
    { name: 'Encode', purpose: 'turn it into words' },
    { name: 'Mirror', purpose: 'play both games' },
    { name: 'Proof', purpose: 'see why it is hard' },
  ].map((tab, i) => ({ ...tab, id: stageRoute(i, chosen), href: `#${stageRoute(i, chosen)}` }));
  const name = [tabs[stage].name, others.find(({ id }) => id === chosen)?.name].filter(Boolean).join(' · ');
  const View = pages.views[stage];

  /** Choosing a problem rebuilds the page, so the focus must be moved to the new page's menu. */
  async function choose(problem: string) {
    await goto(`#${stageRoute(stage, problem)}`);
    document.getElementById('problem')?.focus();
  }
</script>

<Title {name} />
<div class="bar">
  <select
    id="problem"
    aria-label="Problem"
    value={chosen ?? ''}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    <option value="">Dominating Set</option>
    <optgroup label="Beyond the paper">
      {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </optgroup>
  </select>
  <Tabs label="Stages" numbered current={tabs[stage].id} {tabs} />
</div>
{#if stage === 0 || stages.isReady}<View {stages} />{:else}<pages.NotReady {stages} {stage} />{/if}

<style>
  .bar {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem;
  }
  @media (width >= 60rem) {
    select {
      min-height: 0;
      padding-block: 0;
    }
  }
  @media (width < 60rem) {
    .bar {
      grid-template-columns: 1fr;
    }
  }
</style>
