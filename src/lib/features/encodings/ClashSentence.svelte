<!-- @component Says whether a hit always names the word and, if not, names words that it cannot tell apart. -->
<script lang="ts">
  import { greatest } from 'd3';
  import { clashesAmong } from '$lib/core/reductions/clashes';
  import type { Dictionary } from '$lib/core/words/dictionary';
  import { Term } from '$lib/features/glossary';
  import { Names } from '$lib/features/words';

  const { words }: { words: Dictionary } = $props();

  const clashes = $derived(clashesAmong(words.words));
  const clash = $derived(greatest(clashes, ({ words }) => words.length));
</script>

{#if clash}
  <Names of={words} words={clash.words.toSorted((a, b) => a - b)} />
  {clash.words.length > 2 ? 'all' : 'both'} have <Names of={words} symbols={[clash.symbol]} /> at position
  {clash.position + 1}, so a hit there does not name the word. That is {clashes.length > 1 ? 'a' : 'the only'}
  <Term of="clash" />{clashes.length > 1 ? `, one of ${clashes.length}` : ''}.
{:else}
  No letter stands twice in a column, so any hit names the word.
{/if}
