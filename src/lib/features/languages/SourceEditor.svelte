<!-- @component A language's text, with examples, a file picker, any error in the text, and a guide to the notation. -->
<script lang="ts">
  import { EXAMPLES, type LanguageExample } from '$lib/core/languages/examples';
  import { likelyMeaning } from '$lib/core/languages/formats/likely-meaning';
  import { excerpt } from '$lib/core/text/lines';
  import type { Notation } from '$lib/core/languages/language';
  import { FromShelf } from '$lib/features/shelf';
  import type { Piece } from '$lib/kit/saving/piece.svelte';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import { CRIBS, NOTATION_NAMES } from './notations';
  import SourceText from './SourceText.svelte';

  interface Props {
    notation: Notation;
    source: { text: string; work: Piece; open(example: LanguageExample): void };
    problem?: string;
    notes?: readonly string[];
    litLine?: number;
  }
  const { notation, source, problem, notes = [], litLine }: Props = $props();

  const examples = $derived(EXAMPLES[notation]);
  const faultyLine = $derived(Number(/^Line (\d+)/.exec(problem ?? '')?.[1]) || undefined);
  const meant = $derived(
    notation === 'expression' || notation === 'grammar' ? likelyMeaning(notation, source.text) : undefined,
  );
  const file = new TextSource();

  function write(text: string) {
    file.problem = undefined;
    source.text = text;
  }

  async function onfile(picked: File) {
    if ((await file.take(picked)) && !file.problem) source.work.bringIn(() => write(file.text), file.name);
  }
</script>

<div class="stack editor">
  <div class="row">
    <select
      aria-label="Example"
      value={examples.findIndex(({ text }) => text === source.text)}
      onchange={({ currentTarget }) => source.open(examples[Number(currentTarget.value)])}
    >
      <option value={-1} disabled hidden>Examples…</option>
      {#each examples as { name }, i (name)}<option value={i}>{name}</option>{/each}
    </select>
    <FilePicker label="Open a file" {onfile} />
    <FromShelf piece={source.work} />
  </div>
  <SourceText label={NOTATION_NAMES[notation]} text={source.text} oninput={write} {litLine} {faultyLine} />
  {#if file.problem ?? problem}<p class="fault" role="alert">{file.problem ?? problem}</p>{/if}
  {#each notes as note (note)}<p class="aside">{note}</p>{/each}
  {#if meant?.firstChange}
    <div class="row">
      <span>Did you mean <code>{excerpt(meant.firstChange)}</code>?</span><button
        onclick={() => write(meant.text)}
      >
        Yes, change it
      </button>
    </div>
  {/if}
  <details class="aside">
    <summary>How to write it</summary>
    <dl>
      {#each CRIBS[notation] as [written, meaning] (written)}
        <dt><code>{written}</code></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </details>
</div>

<style>
  .editor {
    gap: 0.35rem;
    min-width: 0;
    min-height: 0;
    overflow-y: auto;
    margin: -5px;
    padding: 5px;
  }
  select {
    flex: 1;
    width: 0;
    max-width: 20rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.7rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  dt {
    color: var(--ink);
    white-space: pre;
  }
</style>
