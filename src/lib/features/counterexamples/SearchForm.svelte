<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { describeProgress } from '$lib/core/counterexamples/search';
  import { counted } from '$lib/core/prose';
  import { RuleEditor } from '$lib/features/rules';
  import Working from '$lib/kit/query/Working.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import type { Counterexample } from './counterexample.svelte';
  import GapField from './GapField.svelte';
  import SearchOptions from './SearchOptions.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();
  const { search, settings, found, usesRule } = $derived(counterexample);

  function findGap(gap: number) {
    counterexample.gap = gap;
    counterexample.find();
  }
</script>

<section class="card stack" aria-label="Find">
  <Choice
    label="The setter to beat"
    options={{ greedy: 'Beat greedy', rule: 'Beat your own setter' }}
    bind:value={counterexample.setter}
  />
  {#if usesRule}
    <RuleEditor
      rule={counterexample.rule}
      label="Your setter’s rule"
      error={counterexample.explanation.error ?? search.error}
    />
  {/if}
  <div class="row">
    <GapField {counterexample} />
    <button class="primary push" disabled={!!settings.problem} onclick={() => counterexample.find()}>
      <Search /> Find
    </button>
  </div>
  {#if !(usesRule && search.error)}
    <Working query={search} what="words with a gap of {counterexample.gap}">
      {#if search.soFar}<span>{describeProgress(search.soFar)}</span>{/if}
    </Working>
  {/if}
  <p class="aside" role="status">
    {#if search.status === 'idle' && counterexample.shown >= 0}
      {const size = $derived(counted(found[0].dictionary.words.length, 'word'))}
      {#if found.length > 1}
        Found {found.length} dictionaries of {size}.
      {:else if counterexample.isMinimal}
        Found {size}. Take any away, and the gap shrinks.
      {:else}Found {size}. Press Find again for others.{/if}
    {/if}
  </p>
  {#if settings.problem}
    <p class="fault" role="alert">{settings.problem}</p>
  {:else if search.result && search.result.outcome !== 'found'}
    {const { outcome, reason, bestGap, ready } = $derived(search.result)}
    <p class="fault" role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
      <b>
        {outcome === 'impossible'
          ? 'That is impossible.'
          : ready
            ? 'Only some were found.'
            : 'None was found.'}
      </b>
      {reason}
      {#if outcome === 'gave up' && !ready}{describeProgress(search.result)}{/if}
    </p>
    {#if bestGap > 0 && bestGap < counterexample.gap}
      <button onclick={() => findGap(bestGap)}>Try a gap of {bestGap}</button>
    {/if}
  {/if}
  <SearchOptions {counterexample} />
</section>

<style>
  section {
    --editor-height: 14rem;
    flex: none;
    padding: 0.6rem;
  }
  p:empty {
    position: absolute;
  }
</style>
