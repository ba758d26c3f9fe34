<!-- @component Prints a worksheet or its key, either for the words in the text box or with different words for each student. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { wordLength } from '$lib/core/words/dictionary';
  import { ClassList, ClassListField, PrintDialog } from '$lib/features/exercises';
  import { keepOnShelf } from '$lib/kit/saving/page-state.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import type { Counterexample } from '../counterexample.svelte';
  import GapField from '../GapField.svelte';
  import SizeField from '../SizeField.svelte';
  import { counterexampleTasks } from '../tasks';
  import Key from './Key.svelte';
  import Questions from './Questions.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();
  const { dictionary, reading, request, ties, seed, settings } = $derived(counterexample);

  const classList = new ClassList();
  keepOnShelf(classList.work, {
    route: '/counterexamples',
    path: '',
    show: () => (counterexample.isPrinting = true),
  });
  let sharing = $state<'different' | 'same'>('different');

  const { names } = $derived(classList);
  const areDifferent = $derived(!classList.isBlank && sharing === 'different');
  const problem = $derived(areDifferent ? settings.problem : reading.problem);
  const order = $derived.by(() => {
    const words = areDifferent ? request : { dictionary, ties };
    return words && !problem && (classList.isBlank || names.length > 0) ? { names, words } : undefined;
  });
</script>

<PrintDialog
  title="Print a worksheet"
  task={counterexampleTasks.makeWorksheets}
  {order}
  bind:open={counterexample.isPrinting}
>
  <p>
    The sheet asks a student to beat greedy, and to show that a cleverer setter forces more misses. The key
    argues each answer.
  </p>
  <ClassListField list={classList} />
  {#if !classList.isBlank}
    <Choice
      label="Who gets which words"
      options={{ different: 'Different words for each student', same: 'The same words for everyone' }}
      bind:value={sharing}
    />
  {/if}
  {#if areDifferent}<div class="row"><GapField {counterexample} /><SizeField {counterexample} /></div>{/if}
  {#if problem}
    <p class="fault" role="alert">{problem}</p>
  {:else}
    <p class="aside" role="status">
      {#if areDifferent && request}
        {const { source } = $derived(request)}
        {counted(names.length, 'sheet')}, with words of {'words' in source
          ? wordLength(source)
          : source.length}
        letters, chosen as Find chooses them for greedy. Every student gets the same number of words, and the same
        numbers of misses to reach. A student’s words follow from their name, these settings and the seed ({seed}),
        so any sheet or key can be printed again alone. Two names can get the same words by chance.
      {:else}
        {counted(classList.isBlank ? 1 : names.length, 'sheet')} and one key, on the
        {counted(dictionary.words.length, 'word')} in the Words box.
        {#if classList.isBlank}Add a class list to give each student different words.{/if}
      {/if}
    </p>
  {/if}
  {#snippet page(page, isKey)}
    <div class="worksheet">
      {#if isKey}<Key {page} />{:else}<Questions {page} />{/if}
    </div>
  {/snippet}
</PrintDialog>

<style>
  .worksheet :global {
    section {
      margin-top: 2.5mm;
      padding-top: 2mm;
      border-top: 1px solid var(--stroke);
    }
    p,
    table {
      margin-top: 1.2mm;
    }
    h3 {
      break-after: avoid;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.3mm 1.5mm;
      border: 1px solid var(--rule);
      text-align: left;
      vertical-align: top;
    }
    th {
      white-space: nowrap;
    }
    code {
      font-variant-ligatures: none;
    }
  }
</style>
