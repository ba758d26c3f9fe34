<!-- @component Takes text by typing, paste, drop or picker. A paste or drop anywhere on the page opens it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '$lib/core/prose';
  import type { TextSource } from './text-source.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FilePicker from '../ui/FilePicker.svelte';
  import { isTyping } from '../ui/keys';

  interface Props {
    title: string;
    /** Tells the user which formats can be read. */
    accepts: string;
    /** The name to show for each format, by its id. */
    formats: Readonly<Record<string, string>>;
    placeholder: string;
    source: TextSource;
    open: boolean;
    /** A preview of what was read. */
    children: Snippet;
  }
  let { title, accepts, formats, placeholder, source, open = $bindable(), children }: Props = $props();

  const take = async (given: File | string, isEdit = false) => (open = await source.take(given, isEdit));
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  }

  function onpaste(event: ClipboardEvent) {
    if (!open && document.querySelector('dialog[open]')) return;
    const text = event.clipboardData?.getData('text');
    const given = text || event.clipboardData?.files[0];
    // A field takes a short paste itself, so that it can be edited in place.
    const isForField =
      text &&
      isTyping(event) &&
      !(open && (text.length > 10_000 || !(event.target instanceof HTMLTextAreaElement)));
    if (!given || isForField) return;
    event.preventDefault();
    take(given);
  }
</script>

<svelte:window {ondrop} {onpaste} ondragover={(event) => hasFiles(event) && event.preventDefault()} />

<Dialog {title} bind:open --dialog-width="54rem">
  <div class="halves">
    <div class="stack">
      {#if source.isEditable}
        <!-- svelte-ignore a11y_autofocus (the dialog opens in order to be pasted into) -->
        <textarea
          aria-label="Text to read"
          rows="10"
          spellcheck="false"
          autofocus
          {placeholder}
          value={source.text}
          oninput={(event) => take(event.currentTarget.value, true)}></textarea>
      {:else}
        <pre class="card">{source.text.slice(0, 600)}</pre>
      {/if}
      <div class="row">
        <FilePicker label="Choose a file" onfile={take} />
        {#if source.text}<button onclick={() => take('')}>Clear</button>{/if}
        <span class="aside">
          {source.name ?? (source.isEditable ? 'or drop one here' : counted(source.text.length, 'character'))}
        </span>
      </div>
    </div>
    <div class="stack">
      {#if source.problem}
        <p class="fault" role="alert">{source.problem}</p>
      {:else if source.text.trim()}
        <label>
          Read as
          <select bind:value={() => source.format ?? '', (name) => (source.format = name || undefined)}>
            <option value="">whatever the content shows</option>
            {#each Object.entries(formats) as [value, name] (value)}<option {value}>{name}</option>{/each}
          </select>
        </label>
        {@render children()}
      {:else}
        <p>{accepts}</p>
        <p class="aside">
          The format is recognised from the content, and nothing leaves this computer. Your work stays as it
          is until you press Open.
        </p>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 1rem;
  }
  .stack {
    min-width: 0;
  }
  label {
    white-space: nowrap;
  }
  select {
    flex: 1;
    min-width: 0;
  }
  textarea {
    flex: 1;
  }
  pre {
    height: 14rem;
    overflow: clip;
    color: var(--muted);
  }
</style>
