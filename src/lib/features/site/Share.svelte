<!-- @component The open page's work as a link or a file, and the way to open such a file. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Link from '@lucide/svelte/icons/link';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import CopyEmbedCode from '$lib/kit/embed/CopyEmbedCode.svelte';
  import CopyButton from '$lib/kit/ui/CopyButton.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import { listedRoute, STAGES } from './pages';
  import { openSavedFile } from './saved-file';

  let open = $state(false);
  let problem = $state<string>();

  async function openFile(file: File) {
    problem = await openSavedFile(file);
    open = problem !== undefined;
  }
</script>

<button
  aria-label="Share or save"
  title="Share or save"
  onclick={() => ((problem = undefined), (open = true))}
>
  <Link />
</button>

<Dialog title="Share or save" bind:open --dialog-width="34rem">
  {#if autosave.current}
    {const link = $derived(autosave.link())}
    {const route = $derived(autosave.current.route)}
    {#if link}
      <p>This link opens the page just as you see it.</p>
      <div class="row link">
        <input aria-label="Link" readonly value={link} onfocus={(event) => event.currentTarget.select()} />
        <CopyButton text={() => link} label="Copy link" />
      </div>
      {#if STAGES.includes(listedRoute(route))}
        <div class="row">
          <CopyEmbedCode {route} state={autosave.current.work.save()} title={document.title} />
          <span class="aside">Paste it into a course page’s HTML.</span>
        </div>
      {/if}
      {#if /^(file:|http:..localhost)/.test(link)}
        <p class="aside">
          It points to this computer. To reach a class, put the site on a web host, or send a file.
        </p>
      {/if}
    {:else}
      <p>This work is too large for a link. Save it as a file, which opens here on any computer.</p>
    {/if}
    <div class="row">
      <button class={{ primary: !link }} onclick={() => autosave.download()}>
        <Download /> Save as a file
      </button>
      <FilePicker label="Open a saved file" onfile={openFile} />
    </div>
  {:else}
    <p>This page has nothing to save.</p>
    <div><FilePicker label="Open a saved file" onfile={openFile} /></div>
  {/if}
  {#if problem}<p class="fault" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  .link input {
    flex: 1;
    min-width: 0;
    font-family: var(--mono);
  }
</style>
