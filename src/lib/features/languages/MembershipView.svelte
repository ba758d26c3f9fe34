<!-- @component Lemma 13: a machine on its tape, and the dictionary that depends on its answer. -->
<script lang="ts">
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import { formatMachine } from '$lib/core/languages/formats/machine';
  import { EXAMPLES } from '$lib/core/languages/examples';
  import type { MembershipReduction } from './membership.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import BudgetField from './BudgetField.svelte';
  import Consequence from './Consequence.svelte';
  import { NOTATION_NAMES } from './notations';
  import { offerText } from './offer-text';
  import PrimedDictionary from './PrimedDictionary.svelte';
  import PrimedText from './PrimedText.svelte';
  import RunNarration from './RunNarration.svelte';
  import SourceEditor from './SourceEditor.svelte';
  import Tape from './Tape.svelte';

  const { membership }: { membership: MembershipReduction } = $props();

  const { kind, primed, reading, watched, moment } = $derived(membership);
  const suggestions = $derived(EXAMPLES[kind].find(({ text }) => text === membership.text)?.words ?? []);
  $effect(() => membership.connect());

  offerText(() => ({ name: 'Machine C', text: membership.text }));
  offerText(() => ({ name: 'Machine C prime', text: primed && formatMachine(primed.machine) }));
</script>

<Workbench --side-width="23rem" --narration-size="1.2rem">
  {#snippet toolbar()}
    <Choice
      label="Kind of machine"
      options={{ automaton: NOTATION_NAMES.automaton, turing: NOTATION_NAMES.turing }}
      bind:value={membership.kind}
    />
    <label>
      Word <i>w</i>
      <input
        aria-label="Word w"
        spellcheck="false"
        autocapitalize="off"
        placeholder="ε"
        bind:value={membership.word}
      />
    </label>
    <div class="push">
      <Choice
        label="Run"
        options={{ original: 'C on w', primed: 'C′ on β' }}
        bind:value={membership.watched}
      />
    </div>
  {/snippet}

  {#snippet picture()}
    <Tape {membership} />
    <div class="row controls">
      <Stepper timeline={membership} />
      <button aria-disabled={membership.isOver} onclick={() => membership.finish()}>
        To the end <ChevronLast />
      </button>
    </div>
    <div class="sides">
      {#if watched === 'primed' && primed}
        <PrimedText {membership} />
      {:else}
        <SourceEditor
          notation={kind}
          source={membership}
          problem={membership.problem}
          notes={reading.notes}
          litLine={moment?.by?.line}
        />
      {/if}
      <PrimedDictionary {membership} />
    </div>
  {/snippet}

  {#snippet narration()}<RunNarration {membership} />{/snippet}

  <Working query={membership.runs} what="the end of the run" />
  <Settings>
    {#if reading.machine?.bounded === false}
      <BudgetField of={membership} onraise={() => membership.finish()} />
    {/if}
    {#if suggestions.length > 0}
      <div class="row">
        <span class="caption">Try the word</span>
        {#each suggestions as word (word)}
          <button aria-pressed={word === membership.word} onclick={() => (membership.word = word)}>
            <code>{word}</code>
          </button>
        {/each}
      </div>
    {/if}
    <Consequence {membership} />
  </Settings>
</Workbench>

<style>
  input {
    width: 9.5rem;
    font: 700 1.1rem var(--mono);
  }
  label {
    margin-left: 0.5rem;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: var(--gap);
    min-height: 0;
  }
  .controls > :global(:first-child) {
    flex: 1 1 20rem;
  }
  @media (width < 60rem) {
    .sides {
      grid-template: auto auto / minmax(0, 1fr);
    }
    .sides > :global(:first-child) {
      order: 1;
    }
  }
</style>
