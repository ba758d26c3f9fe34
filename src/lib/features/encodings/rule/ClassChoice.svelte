<!-- @component Chooses the graphs on which a rule is tried. A file replaces them only once it has been read. -->
<script lang="ts">
  import { MAX_CLASS_CHARACTERS } from '$lib/core/limits';
  import { formatNumber } from '$lib/core/prose';
  import { GRAPH_CLASSES, type GraphClassId } from '$lib/core/rules/encodings/classes';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import { Query } from '$lib/kit/query/query.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import { encodingsTasks } from '../tasks';
  import type { GraphFile } from './graph-class';
  import type { RuleTest } from './rule-test.svelte';

  const { test }: { test: RuleTest } = $props();

  const OWN = 'file';
  /** The last file stays in the menu while a bundled class is tried. */
  let file = $state.raw<GraphFile>();
  $effect(() => {
    if (typeof test.graphs !== 'string') file = test.graphs;
  });

  let offered = $state.raw<GraphFile>();
  let refusal = $state<string>();
  const reading = new Query(encodingsTasks.countGraphs, () => offered);

  async function open(given: File) {
    const source = new TextSource();
    if (!(await source.take(given)) || (refusal = source.problem)) return;
    if (source.text.length > MAX_CLASS_CHARACTERS) {
      refusal = `The page takes a file of up to ${formatNumber(MAX_CLASS_CHARACTERS)} characters. The hangman-lab command takes larger ones.`;
      return;
    }
    offered = { name: given.name, text: source.text };
    if (await reading.answered()) test.graphs = offered;
    else refusal = `${given.name} was not opened. ${reading.error}`;
  }

  function choose(value: string) {
    refusal = undefined;
    test.graphs = value === OWN && file ? file : (value as GraphClassId);
  }
</script>

<div class="row">
  <label>
    Try it on
    <select bind:value={() => (typeof test.graphs === 'string' ? test.graphs : OWN), choose}>
      {#each Object.entries(GRAPH_CLASSES) as [value, { name }] (value)}
        <option {value}>{name.replace(/^the /, '')}</option>
      {/each}
      {#if file}<option value={OWN}>the graphs in {file.name}</option>{/if}
    </select>
  </label>
  <FilePicker label="My graphs" onfile={open} />
</div>
{#if refusal}<p class="fault" role="alert">{refusal}</p>{/if}

<style>
  label {
    flex: 1 1 18rem;
    white-space: nowrap;
  }
  select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
