<!-- @component A rule for making words, how often it fails at each size, and a failure move by move. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import { catalogued } from '$lib/core/graph/catalogue';
  import type { Drawing } from '$lib/core/graph/drawing';
  import { sceneOf } from '$lib/core/graph/scene';
  import { counted, formatNumber } from '$lib/core/prose';
  import { wordsByRule } from '$lib/core/reductions/dominating-set/rules';
  import { formatSweepCsv } from '$lib/core/reductions/dominating-set/sweep';
  import { Term } from '$lib/features/glossary';
  import { WordTable } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import { download } from '$lib/kit/ui/download';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { MAX_SEED, type RuleTest } from './rule-test.svelte';
  import ShareBars from './ShareBars.svelte';
  import TwoGamesView from './TwoGamesView.svelte';
  import UnderBars from './UnderBars.svelte';

  const { test, example = catalogued('Petersen') }: { test: RuleTest; example?: Drawing } = $props();

  const ORDERS = {
    sorted: 'sorted',
    clockwise: 'clockwise, from the top',
    random: 'shuffled',
    matchings: 'by matchings',
  };
  const PLACES = { first: 'first', sorted: 'in its sorted place', omitted: 'left out' };
  const percent = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 2 });

  const { sweep, failure } = $derived(test);
  $effect(() => void sweep.connect());

  const dictionary = $derived(wordsByRule(example.graph, test.rule, example.positions));
  /** The example is a vertex from the middle of the alphabet, since sorting seldom puts it first in its word. */
  const vertex = $derived(example.graph.labels.length >> 1);
  const bars = $derived(
    (sweep.soFar?.sizes ?? []).map(({ vertices, graphs, failures }) => ({
      id: vertices,
      label: `${vertices} vertices`,
      share: failures / graphs,
      text: `${failures} of ${graphs}, ${percent.format(failures / graphs)}`,
      isFault: true,
      isDisabled: failures === 0 || !sweep.result,
    })),
  );

  function saveTable() {
    if (sweep.result) download('sweep.csv', formatSweepCsv(sweep.result), 'text/csv');
  }
</script>

{#snippet options(names: Record<string, string>)}
  {#each Object.entries(names) as [value, name] (value)}<option {value}>{name}</option>{/each}
{/snippet}

{#if failure?.positions}
  <TwoGamesView
    games={test.games}
    drawing={{ graph: failure.graph, positions: failure.positions }}
    names={['Lemma 9', 'Your rule']}
  >
    {#snippet tools()}
      <button onclick={() => (test.opened = undefined)}><ArrowLeft /> All the results</button>
      <span class="aside">Neighbours {ORDERS[test.order]}; the vertex {PLACES[test.vertex]}.</span>
    {/snippet}
  </TwoGamesView>
{:else}
  <Workbench>
    {#snippet toolbar()}
      <div class="row" onchange={() => (test.opened = undefined)}>
        <label>Neighbours <select bind:value={test.order}>{@render options(ORDERS)}</select></label>
        {#if test.order === 'random'}
          <NumberField
            label="Seed"
            value={test.seed}
            onchange={(n) => (test.seed = n)}
            min={0}
            max={MAX_SEED}
          />
        {/if}
        <label>The vertex <select bind:value={test.vertex}>{@render options(PLACES)}</select></label>
      </div>
    {/snippet}

    {#snippet picture()}
      <div class="card stack">
        <p class="caption">The share of graphs on which your rule fails</p>
        <ShareBars name="Failures by size" {bars} onpick={(vertices) => test.open(vertices)} />
      </div>
      <UnderBars>
        <GraphCanvas scene={sceneOf(example)} edition={example}>
          An example: the word table shows what your rule makes of this graph.
        </GraphCanvas>
      </UnderBars>
    {/snippet}

    {#snippet words()}
      <WordTable
        {dictionary}
        name="Your rule"
        isUncoloured
        spoken={[vertex]}
        arcOf={(w, p) => (dictionary.words[w][p] === w ? undefined : [w, dictionary.words[w][p]])}
      />
    {/snippet}

    {#snippet narration()}
      {const result = $derived(sweep.result)}
      <h2>
        {#if !result}Trying your rule
        {:else if result.smallest}Your rule fails on {result.failures} of the {result.graphs} graphs
        {:else}Your rule works on all {result.graphs} graphs{/if}
      </h2>
      <p>
        It gives the vertex <Names of={dictionary} symbols={[vertex]} />, whose neighbours are
        <Names of={dictionary} symbols={example.graph.neighbours[vertex]} />, the word
        <Names of={dictionary} words={[vertex]} />.
      </p>
      <p>
        If it takes γ vertices to <Term of="dominate" /> a graph, the proof needs the setter to force exactly
        <Term of="value" as="W" /> = γ&nbsp;−&nbsp;1 misses. Any other number is a failure.
      </p>
      {#if result?.smallest}
        {const { graph, gamma, misses } = $derived(result.smallest)}
        <p>
          The smallest failure has {graph.labels.length} vertices. There γ&nbsp;−&nbsp;1 is {gamma - 1}, but
          the setter forces
          {counted(misses, 'miss', 'misses')}. One such graph is enough to sink a proof. Click a bar to open a
          failure of that size.
        </p>
      {:else if result && test.order === 'matchings' && test.vertex === 'first'}
        <p>This is the paper’s rule. No letter stands twice in a column, so it works on larger graphs too.</p>
      {:else if result}
        <p>That is evidence, and not a proof: it may fail on a larger graph.</p>
      {/if}
    {/snippet}

    <Working query={sweep} what="failures">{formatNumber(sweep.soFar?.graphs ?? 0)} graphs done</Working>
    {#if sweep.result}
      {const { smallest } = $derived(sweep.result)}
      <div class="row">
        {#if smallest}
          <button class="primary" onclick={() => test.open(smallest.graph.labels.length)}>
            Open the smallest failure
          </button>
        {/if}
        <button onclick={saveTable}><Download /> Table as CSV</button>
      </div>
    {/if}
    <p class="aside sink">
      The rule is tried on every connected 3-regular graph of up to 14 vertices, as listed and lettered by
      geng, from Brendan McKay and Adolfo Piperno’s nauty.
      {#if test.order === 'clockwise'}Each has one fixed drawing, and another drawing could give another
        result.{/if}
      {#if test.vertex !== 'first'}Where two vertices get the same word, it counts once.{/if}
      This test is the project’s own working, and is not in the paper.
    </p>
  </Workbench>
{/if}
