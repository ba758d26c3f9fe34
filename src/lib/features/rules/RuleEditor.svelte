<!-- @component An editor for a rule, with its examples. It shows `error` beneath the text, and marks the line that it names. -->
<script lang="ts">
  import { InputError } from '$lib/core/input-error';
  import { MAX_RULE_CHARACTERS } from '$lib/core/limits';
  import { faultyLine } from '$lib/core/rules/rule';
  import { requireShortText } from '$lib/core/text/decode';
  import { FromShelf } from '$lib/features/shelf';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import type { CodeView } from './code-view';
  import type { RuleText } from './rule-text.svelte';

  const { rule, label, error }: { rule: RuleText; label: string; error?: string } = $props();

  const id = $props.id();
  let view = $state.raw<CodeView>();
  /** Why a file or the editor itself could not be opened. */
  let refusal = $state<string>();

  function mountEditor(parent: HTMLElement) {
    let isGone = false;
    import('./code-view').then(
      ({ CodeView }) => {
        if (!isGone) view = new CodeView(parent, { text: rule.source, label, describedBy: id, onedit });
      },
      () => (refusal = 'The editor could not be loaded. Check the connection, and reload.'),
    );
    return () => {
      isGone = true;
      view?.destroy();
    };
  }

  $effect(() => view?.show(rule.source));
  $effect(() => view?.markLine(error === undefined ? undefined : faultyLine(error)));

  function onedit(source: string) {
    refusal = undefined;
    rule.work.edit(() => (rule.source = source));
  }

  function showExample({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) {
    refusal = undefined;
    rule.work.showExample(() => (rule.source = rule.examples[Number(value)].source));
  }

  /** A file that is dropped here is a rule, and not a graph or a word list for the page around it. */
  function ondropcapture(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void open(file);
  }

  async function open(file: File) {
    const opened = new TextSource();
    if (!(await opened.take(file)) || (refusal = opened.problem)) return;
    try {
      requireShortText(opened.text, MAX_RULE_CHARACTERS, `The file ${file.name}`);
      rule.work.bringIn(() => (rule.source = opened.text), file.name);
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      refusal = problem.message;
    }
  }
</script>

<div class="rule-editor">
  <div class="tools">
    <label for="{id}-example">Example</label>
    <select
      id="{id}-example"
      value={rule.example ? rule.examples.indexOf(rule.example) : -1}
      onchange={showExample}
    >
      {#if !rule.example}<option value={-1} disabled>Your own rule</option>{/if}
      {#each rule.examples as { name }, index (name)}<option value={index}>{name}</option>{/each}
    </select>
    <FilePicker label="Open a file" onfile={open} />
    <FromShelf piece={rule.work} />
  </div>
  <div class="code" {ondropcapture} {@attach mountEditor}>
    {#if !view}<pre>{rule.source}</pre>{/if}
  </div>
  <div {id} aria-live="polite">
    {#if refusal ?? error}<p class="fault">{refusal ?? error}</p>{/if}
  </div>
</div>

<style>
  .rule-editor {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    margin-bottom: 0.4rem;
  }
  select {
    flex: 1 1 8rem;
    width: 0;
    min-width: 0;
  }
  .code {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: var(--least-editor-height, 7rem);
    max-height: var(--editor-height, 22rem);
    overflow: hidden;
    border: 1px solid var(--stroke);
    border-radius: var(--radius);
    background: var(--card);
    font: 0.8rem / 1.38 var(--mono);
  }
  .code:focus-within {
    outline: 2px solid var(--ink);
  }
  pre {
    margin: 0;
    padding: 4px 0.5rem 4px 2rem;
    font: inherit;
    white-space: pre-wrap;
  }
  .fault {
    margin-top: 0.4rem;
    overflow-wrap: anywhere;
  }
  @media (width < 30rem) {
    label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
