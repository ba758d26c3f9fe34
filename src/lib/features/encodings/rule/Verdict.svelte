<!-- @component Whether the rule's claim holds on the class, what W measures there, and the next thing to do. -->
<script lang="ts">
  import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
  import { describeSize } from '$lib/core/graph/graph';
  import { counted, formatNumber } from '$lib/core/prose';
  import { describeFits } from '$lib/core/rules/encodings/findings';
  import { describeFailure } from '$lib/core/rules/encodings/trial';
  import Working from '$lib/kit/query/Working.svelte';
  import type { RuleTest } from './rule-test.svelte';

  const { test, onplot }: { test: RuleTest; onplot: () => void } = $props();

  const { result, soFar, status } = $derived(test.sweep);
  const smallest = $derived(soFar?.smallest);
  const canPlay = $derived(smallest && smallest.graph.labels.length <= MAX_DRAWN_VERTICES);

  const heading = $derived.by(() => {
    if (status === 'failed') return 'The rule has a fault';
    if (!result)
      return smallest
        ? 'The claim fails'
        : status === 'cancelled'
          ? 'There is no verdict'
          : 'Trying your rule…';
    const { hasClaim, failures, graphs, fits } = result;
    if (!hasClaim) return fits[0]?.terms.length ? 'A formula gives W' : 'The rule makes no claim';
    if (graphs === 1) return `The claim ${smallest ? 'fails' : 'holds'} on the one graph`;
    if (smallest?.isShuffled && failures === 1) return 'The claim fails when the vertices are shuffled';
    return smallest
      ? `The claim fails on ${formatNumber(failures)} of the ${counted(graphs, 'graph')}`
      : `The claim holds on all ${counted(graphs, 'graph')}`;
  });
</script>

<div class="stack text" aria-live="polite" aria-busy={status === 'running' && !smallest}>
  <h2 class={{ fails: smallest }}>{heading}</h2>
  {#if status === 'failed'}
    <p>
      It is tried again as you mend it. <b>Help</b> lists what a rule can use.
    </p>
  {:else if smallest}
    <p>
      The smallest failure{result ? '' : ' so far'} has {describeSize(smallest.graph)}{smallest.isShuffled
        ? ', in a shuffled order'
        : ''}. {describeFailure(smallest)}
    </p>
  {:else if result?.hasClaim}
    <p>
      It also holds in {counted(result.shuffles, 'shuffled order')} of the vertices. That is evidence, and not a
      proof.
    </p>
  {/if}
  {#if result}<p>{describeFits(result)}</p>{/if}
</div>

{#if status !== 'failed'}
  <div class="row">
    {#if smallest && canPlay}
      <button class="primary" onclick={() => test.playFailure(smallest)}>Play the smallest failure</button>
    {:else if result && test.view !== 'plot'}
      <button class="primary" onclick={onplot}>See what W measures</button>
    {/if}
    <Working query={test.sweep} what="the verdict" verb="Working out">
      {#if soFar?.shuffles}{counted(soFar.shuffles, 'shuffle')} tried{:else if soFar}{formatNumber(
          soFar.graphs,
        )} of {formatNumber(soFar.graphs + soFar.unchecked)} tried{/if}
    </Working>
  </div>
{/if}

<style>
  .text {
    gap: 0.25rem;
  }
  .fails {
    color: var(--fault);
  }
</style>
