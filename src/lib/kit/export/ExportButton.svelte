<!-- @component Opens a dialog of everything that the page offers for export at that moment. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import { untrack } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { offered } from './exports.svelte';

  let open = $state(false);

  // The offers are read once, so that a game playing behind the dialog does not change what is exported.
  const load = () => Promise.all([import('./ExportList.svelte'), untrack(offered)]);
</script>

<button aria-label="Export" title="Export figures and files" onclick={() => (open = true)}>
  <ImageDown />
</button>
<Dialog title="Export" bind:open --dialog-width="68rem">
  {#await load()}
    <p class="aside">Drawing the figures…</p>
  {:then [{ default: ExportList }, offers]}
    <ExportList {offers} />
  {:catch}
    <p class="fault" role="alert">This part of the site did not load. Check the connection and reload.</p>
  {/await}
</Dialog>
