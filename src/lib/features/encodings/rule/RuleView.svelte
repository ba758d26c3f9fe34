<!-- @component The user's rule and the verdict on it, beside its words, its plot or its table. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { RuleEditor } from '$lib/features/rules';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import ClassChoice from './ClassChoice.svelte';
  import GameView from './GameView.svelte';
  import MeasureView from './MeasureView.svelte';
  import RowTable from './RowTable.svelte';
  import { VIEWS, type RuleTest } from './rule-test.svelte';
  import RuleHelp from './RuleHelp.svelte';
  import Verdict from './Verdict.svelte';
  import WordsView from './WordsView.svelte';

  const { test, sources }: { test: RuleTest; sources: Snippet } = $props();

  $effect(() => test.connect());
  const sweep = $derived(test.sweep.result);

  let views = $state<HTMLElement>();
  /** The button that was pressed is gone, and on a phone the views may be out of sight. */
  async function focusView() {
    await tick();
    views?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }
  const open = (index: number) => test.showRow(index).then(focusView);
</script>

{#if test.isPlaying}
  <GameView {test} onback={() => ((test.isPlaying = false), focusView())} />
{:else}
  <div class="halves">
    <div class="rule stack">
      <RuleEditor rule={test.rule} label="Your rule" error={test.error} />
      <section class="stack" aria-label="Verdict">
        <ClassChoice {test} />
        <Verdict {test} onplot={() => ((test.view = 'plot'), focusView())} />
      </section>
    </div>
    <div class="views stack" bind:this={views}>
      <Choice label="View" options={VIEWS} bind:value={test.view} />
      {#if test.view === 'words'}
        <WordsView {test} {sources} />
      {:else if test.view === 'help'}
        <RuleHelp />
      {:else if !sweep}
        <p class="card showcase aside">
          {test.sweep.error
            ? 'This needs a rule that runs on every graph.'
            : 'This is drawn when every graph has been tried.'}
        </p>
      {:else if test.view === 'plot'}
        <MeasureView {sweep} bind:chosen={test.quantity} onopen={open} />
      {:else}
        <RowTable {sweep} onopen={open} />
      {/if}
      {#if test.view === 'plot' || test.view === 'table'}<Working
          query={test.rowDrawing}
          what="the graph"
          verb="Drawing"
        />{/if}
    </div>
  </div>
{/if}

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 1.1rem;
    min-height: 0;
  }
  /* An error takes its room from the verdict, so that it never covers the line that is being typed. */
  .rule {
    --editor-height: max(10rem, 100dvh - 24.5rem);
    --least-editor-height: var(--editor-height);
  }
  .rule > :global(:first-child) {
    flex: none;
  }
  section {
    position: relative;
    flex: 1;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  @media (width < 60rem) {
    .halves {
      grid-template: none / minmax(0, 1fr);
    }
    .rule {
      --editor-height: 60dvh;
      --least-editor-height: 7rem;
    }
    section {
      flex: none;
      min-height: 14.5rem;
    }
    .views {
      min-height: 26rem;
    }
  }
</style>
