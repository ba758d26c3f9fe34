<!-- @component Reads a word list, and says what it kept and left out before anything changes. -->
<script lang="ts">
  import { sum } from 'd3';
  import { describeLeftOut } from '$lib/core/formats/read-words';
  import { counted, formatNumber } from '$lib/core/prose';
  import { Query } from '$lib/state/query.svelte';
  import { TextSource } from '$lib/state/text-source.svelte';
  import type { OwnList } from '$lib/state/word-choice.svelte';
  import Names from '../hangman/Names.svelte';
  import ImportDialog from '../ui/ImportDialog.svelte';
  import Working from '../ui/Working.svelte';

  let { open = $bindable(), onlist }: { open: boolean; onlist: (list: OwnList) => void } = $props();

  const source = new TextSource();
  const reading = new Query('readWordList', () => (source.text.trim() ? source.text : undefined)).connect();
  const byLength = $derived([...(reading.result?.byLength ?? [])]);

  function load() {
    onlist({ name: source.name ?? 'Your words', dictionaries: byLength.map(([, dictionary]) => dictionary) });
    open = false;
  }
</script>

<ImportDialog
  title="Import a word list"
  accepts="Words in any script, separated by spaces, lines, commas or semicolons, or as CSV or JSON."
  placeholder="fun pun run sun"
  {source}
  bind:open
>
  <Working query={reading} verb="Reading" what="the words" />
  {#if reading.result}
    <div class="stack" role="status">
      <p>
        <b>
          Read {counted(
            sum(byLength, ([, { words }]) => words.length),
            'word',
          )}.
        </b>
      </p>
      {#each byLength.slice(0, byLength.length > 4 ? 0 : 4) as [length, of] (length)}
        <p>Length {length}: <Names {of} words={[...of.words.keys()]} /></p>
      {:else}
        <p>
          By length: {byLength
            .map(([length, { words }]) => `${formatNumber(words.length)} of ${length}`)
            .join('; ')}.
        </p>
      {/each}
      {#each [...reading.result.notes, ...reading.result.leftOut.map(describeLeftOut)] as note (note)}<p
          class="aside"
        >
          {note}
        </p>{/each}
    </div>
  {/if}
  <button class="primary push" disabled={!reading.result} onclick={load}>Open</button>
</ImportDialog>

<style>
  button {
    margin-top: auto;
  }
</style>
