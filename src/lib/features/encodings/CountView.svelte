<!-- @component How many encodings of a graph have each value of W, with one of them to look at. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import { formatNumber } from '$lib/core/prose';
  import {
    countEncodings,
    formatEncodingsCsv,
    SAMPLE_SEED,
  } from '$lib/core/reductions/dominating-set/census';
  import { clashesOf, encodedDictionary } from '$lib/core/reductions/dominating-set/encoding';
  import { BROKEN_K33 } from '$lib/core/reductions/dominating-set/examples';
  import { lemma9Scene } from '$lib/core/reductions/dominating-set/lemma9-scene';
  import { Term } from '$lib/features/glossary';
  import type { Editor } from '$lib/features/graph';
  import { WordTable } from '$lib/features/reduction';
  import Working from '$lib/kit/query/Working.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import { download } from '$lib/kit/ui/download';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import CountNarration from './CountNarration.svelte';
  import type { Encodings } from './encodings.svelte';
  import ShareBars from './ShareBars.svelte';
  import { openInMirror } from './open-in-mirror';
  import UnderBars from './UnderBars.svelte';

  const { encodings, editor, sources }: { encodings: Encodings; editor: Editor; sources: Snippet } = $props();

  const { counting, drawing } = $derived(encodings);
  const { gamma, proper, table, breaking, encoding, bar, found } = $derived(counting);
  $effect(() => [gamma, proper, table, breaking].forEach((query) => query.connect()));

  const { graph } = $derived(drawing);
  const dictionary = $derived(encodedDictionary(graph, encoding));
  const clashes = $derived(clashesOf(encoding));
  const promised = $derived(gamma.result && gamma.result.lower - 1);
  const bars = $derived(
    counting.bars.map(({ misses, count }) => ({
      id: misses,
      label: `W = ${misses}`,
      share: count / (table.soFar?.examined ?? count),
      text:
        formatNumber(count) +
        (table.soFar?.sampled ? ' samples' : '') +
        (promised === undefined ? '' : misses > promised ? ' too high' : ' at γ − 1'),
      isFault: misses > (promised ?? Infinity),
    })),
  );
  const isBroken = $derived(found !== undefined || (bar?.misses ?? 0) > (promised ?? Infinity));

  function saveTable() {
    if (table.result) download('encodings.csv', formatEncodingsCsv(table.result), 'text/csv');
  }
</script>

<Workbench>
  {#snippet toolbar()}
    {@render sources()}
  {/snippet}

  {#snippet picture()}
    <div class="card stack">
      <h2>
        {#if proper.result}{proper.result.exact ? '' : 'At least '}{formatNumber(
            proper.result.count,
          )}{:else}How many{/if}
        of the
        {#if graph.labels.length > 16}<Maths tex="6^{`{${graph.labels.length}}`}" />{:else}{formatNumber(
            countEncodings(graph),
          )}{/if}
        encodings are proper{proper.result ? '' : '?'}
      </h2>
      {#if table.soFar}
        {const { sampled, examined } = $derived(table.soFar)}
        <p class="aside">
          {#if examined === 0}Time ran out before even one of them was solved.
          {:else}
            {#if sampled}<b>A sample:</b> there are too many to solve, so the bars count {formatNumber(
                examined,
              )} drawn at random, from seed {SAMPLE_SEED}.
            {:else}The bars count every one of them.{/if}
            <Term of="value" as="W" /> is the number of misses that the setter can force. Click a bar to see its
            encodings.
          {/if}
        </p>
        <ShareBars name="Encodings by value" {bars} picked={bar?.misses} onpick={(w) => counting.pick(w)} />
      {/if}
      <Working query={proper} what="proper encodings" />
      <Working query={table} what="more values" />
    </div>
    <UnderBars>
      <GraphCanvas scene={lemma9Scene(drawing, encoding, { kind: 'explore' })} edition={drawing}>
        An arc from a vertex has the colour of that neighbour’s position in its word.
        {#if clashes.length > 0}The arcs that clash are shaded.{/if}
      </GraphCanvas>
    </UnderBars>
  {/snippet}

  {#snippet words()}<WordTable {dictionary} {clashes} />{/snippet}

  {#snippet narration()}<CountNarration {counting} {dictionary} />{/snippet}

  <Working query={breaking} what={found ? 'one with fewer clashes' : 'an encoding that breaks'} />
  <div class="row">
    {#if breaking.result && !found}
      <button class="primary" onclick={() => editor.load(BROKEN_K33.drawing, 'Opened K3,3.')}>
        Try the graph K3,3
      </button>
    {/if}
    {#if clashes.length > 0}
      <button class={{ primary: isBroken }} onclick={() => encodings.compareWithProper(encoding)}>
        Play it beside a proper one
      </button>
    {/if}
    {#if counting.picked !== 'breaking'}
      <button class={{ primary: !isBroken }} onclick={() => counting.pick('breaking')}>
        Find one that breaks
      </button>
    {/if}
    {#if bar}<button onclick={() => counting.example++}>Another example</button>{/if}
    <button onclick={() => openInMirror(drawing, encoding)}>Open in the mirror</button>
    <button disabled={!table.result} onclick={saveTable}><Download /> Table as CSV</button>
  </div>
  <p class="aside sink">
    The counts and the search are this project’s own working, and are not in the paper.
  </p>
</Workbench>
