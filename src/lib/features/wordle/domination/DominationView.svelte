<script lang="ts">
  import type { DominationReduction } from './domination.svelte';
  import { GraphEditor, offerGraph, WhenRegular } from '$lib/features/graph';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import { Names } from '$lib/features/words';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import SetterSelect from '../SetterSelect.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import DominationNarration from './DominationNarration.svelte';
  import DominationPicture from './DominationPicture.svelte';
  import DominationValues from './DominationValues.svelte';
  import DominationWords from './DominationWords.svelte';
  import SlackNarration from './SlackNarration.svelte';
  import SlackPicture from './SlackPicture.svelte';

  const { domination }: { domination: DominationReduction } = $props();

  const { editor, match, view } = $derived(domination);
  $effect(() => domination.connect());
  offerGraph(() => (view === 'graph' ? undefined : editor.drawing));
</script>

<div class="row">
  <Choice
    label="View"
    options={{ graph: 'Edit the graph', mirror: 'Mirror', bounds: 'Bounds' }}
    bind:value={domination.view}
  />
  {#if view === 'mirror' && editor.isRegular && domination.walkthrough.stage === 'game'}
    <MatchControls {match} />
  {/if}
</div>

{#snippet words()}<DominationWords {domination} />{/snippet}

{#if view === 'graph'}
  <GraphEditor {editor}>
    {#snippet whenRegular()}
      {const { dictionary } = $derived(domination)}
      <p>
        Each vertex gives two words of length 5, such as
        <Names of={dictionary} words={[0, dictionary.symbols.length]} />.
      </p>
      <DominationValues {domination} />
      <div>
        <button class="primary" onclick={() => (domination.view = 'mirror')}>
          See its {dictionary.words.length} words →
        </button>
      </div>
    {/snippet}
  </GraphEditor>
{:else}
  <WhenRegular {editor} why="The paper makes each five-letter word from a vertex and its four neighbours.">
    <Workbench
      showsResult={match.hasJustEnded}
      words={view === 'mirror' ? words : undefined}
      --side-width="22.5rem"
    >
      {#snippet picture()}
        {#if view === 'mirror'}<DominationPicture {domination} />{:else}<SlackPicture {domination} />{/if}
      {/snippet}
      {#snippet controls()}<Stepper timeline={domination.timeline} />{/snippet}
      {#snippet board()}
        <DominationValues {domination} />
        {#if view === 'mirror'}<WordleBoard {match} rows={domination.value.result?.upper} />{/if}
      {/snippet}
      {#snippet narration()}
        {#if view === 'mirror'}<DominationNarration {domination} />{:else}<SlackNarration {domination} />{/if}
      {/snippet}

      {#if view === 'mirror'}
        <Waiting {match} />
        <Settings>
          <details>
            <summary>Players</summary>
            <div class="stack">
              <SetterSelect {match} />
              <label>
                <input type="checkbox" bind:checked={domination.followsProof} /> Next follows a dominating set
              </label>
            </div>
          </details>
        </Settings>
      {/if}
    </Workbench>
    {#snippet wayBack()}<button onclick={() => (domination.view = 'graph')}>
        Back to the editor
      </button>{/snippet}
  </WhenRegular>
{/if}
