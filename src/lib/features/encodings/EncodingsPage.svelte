<!-- @component Count, compare and break the encodings of the stage pages' graph. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Drawing } from '$lib/core/graph/drawing';
  import { NON_CUBIC_EXAMPLES } from '$lib/core/graph/non-cubic-examples';
  import { editedStages, storeEditedStages } from '$lib/features/dominating-set';
  import { GraphSources } from '$lib/features/graph';
  import { keepOnShelf, otherPageState, pageState } from '$lib/kit/saving/page-state.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import CompareView from './CompareView.svelte';
  import CountView from './CountView.svelte';
  import { Encodings } from './encodings.svelte';
  import NotCubic from './NotCubic.svelte';
  import RuleView from './rule/RuleView.svelte';

  const TABS = [
    { id: 'count', name: 'Count', purpose: 'the ways to order the letters' },
    { id: 'compare', name: 'Compare', purpose: 'two of them, guess by guess' },
    { id: 'rule', name: 'Test your own rule', purpose: 'on every small graph' },
  ] as const;

  const make = () => new Encodings();
  const stages = editedStages();
  // A link brings its own graph. Without one, this page shows the graph of the stage pages.
  if (!location.hash.includes('?')) otherPageState('encodings', make).drawing = stages.drawing;
  const encodings = pageState('encodings', make);

  const { editor } = stages;
  keepOnShelf(editor.work, { route: '/graph', path: '/drawing/graph' });

  let news = $state.raw<{ drawing: Drawing; text?: string }>();

  // A new `edition` means that the user chose a graph, even the same one again, so it replaces a link's graph.
  let followed = { drawing: editor.drawing, edition: editor.edition };
  $effect(() => {
    const { drawing, edition } = editor;
    if (drawing === followed.drawing && edition === followed.edition) return;
    followed = { drawing, edition };
    untrack(() => {
      encodings.drawing = drawing;
      news = { drawing, text: editor.news?.text };
      storeEditedStages();
    });
  });
</script>

{#snippet sources()}
  <GraphSources {editor} otherExamples={encodings.tab === 'rule' ? NON_CUBIC_EXAMPLES : undefined} />
  <span class="aside" role="status">{news?.drawing === encodings.drawing ? news.text : ''}</span>
{/snippet}

<Tabs label="Questions" tabs={TABS} bind:current={encodings.tab} />

{#if encodings.tab === 'rule'}
  <RuleView test={encodings.ruleTest} {sources} />
{:else if !encodings.isCubic}
  <NotCubic drawing={encodings.drawing} {editor} {sources} />
{:else if encodings.tab === 'count'}
  <CountView {encodings} {editor} {sources} />
{:else}
  <CompareView comparison={encodings.comparison} drawing={encodings.drawing} {sources} />
{/if}
