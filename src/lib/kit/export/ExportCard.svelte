<!-- @component One thing to export, with a preview, a choice of format, and buttons to download or copy it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import CopyButton from '../ui/CopyButton.svelte';
  import { download } from '../ui/download';
  import { fileName, type Exportable } from './formats';
  import { svgAddress } from './png';

  const { item }: { item: Exportable } = $props();

  const PREVIEW_CHARACTERS = 1500;

  let format = $derived(item.formats[0]);
  let failure = $derived<string | undefined>(void format);

  const written = $derived.by(() => {
    try {
      return { text: 'text' in format ? format.text() : undefined };
    } catch (error) {
      return { refusal: (error as Error).message };
    }
  });

  async function save() {
    try {
      const content = 'blob' in format ? await format.blob() : format.text();
      download(fileName(item, format), content, 'application/octet-stream');
    } catch (error) {
      failure = `The browser could not make the file: ${(error as Error).message}`;
    }
  }
</script>

<section class="stack" aria-label={item.name}>
  <h3>{item.name}</h3>
  {#if item.svg}
    <img class="preview" src={svgAddress(item.svg)} alt="Preview" />
  {:else}
    <pre class="preview">{written.text?.slice(0, PREVIEW_CHARACTERS)}</pre>
  {/if}
  <div class="row">
    <select aria-label="Format" bind:value={format}>
      {#each item.formats as option (option)}<option value={option}>{option.name}</option>{/each}
    </select>
    <button disabled={Boolean(written.refusal)} onclick={save}><Download /> Download</button>
    {#if written.text !== undefined}<CopyButton text={() => written.text ?? ''} />{/if}
  </div>
  {#if written.refusal ?? failure}<p class="fault" role="alert">{written.refusal ?? failure}</p>{/if}
</section>

<style>
  section {
    gap: 0.35rem;
    min-width: 0;
  }
  .preview {
    width: 100%;
    height: 11.5rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  img {
    background: white;
    object-fit: contain;
  }
  pre {
    padding: 0.5rem 0.7rem;
    overflow: clip;
    background: var(--shade);
    font-size: 0.85rem;
  }
  select {
    flex: 1;
    width: 4.5rem;
  }
</style>
