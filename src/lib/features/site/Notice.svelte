<!-- @component What has happened to the user's work: it cannot be stored, it was replaced, or something did not open. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { exportShelf } from '$lib/features/shelf';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import { shelf } from '$lib/kit/saving/shelf.svelte';
  import { storage } from '$lib/kit/saving/storage.svelte';

  /** The id of the newest entry when the warning was dismissed. The warning returns when there is a newer one. */
  let dismissedAt = $state<string>();
  const newest = $derived(shelf.entries.at(0)?.id ?? '');

  function act() {
    const { notice } = shelf;
    shelf.notice = undefined;
    notice?.action?.run();
  }
</script>

{#snippet dismiss(onclick: () => void)}<button aria-label="Dismiss" {onclick}><X /></button>{/snippet}

{#if storage.problem && dismissedAt !== newest}
  <div class="fault row">
    <p role="alert">
      {storage.problem === 'full'
        ? 'This browser’s storage is full'
        : 'This browser refuses to store anything'}, so your latest work will be lost when you close the tab.
    </p>
    <button onclick={() => (newest ? exportShelf() : autosave.download())}>Save my work as a file</button>
    {@render dismiss(() => (dismissedAt = newest))}
  </div>
{/if}
{#if autosave.problem}
  <div class="fault row">
    <p role="alert">{autosave.problem} What you see is your own work, unchanged.</p>
    {@render dismiss(() => (autosave.problem = undefined))}
  </div>
{:else if shelf.notice}
  <div class="news row">
    <p role="status">{shelf.notice.text}</p>
    {#if shelf.notice.action}
      {const { name } = $derived(shelf.notice.action)}
      <!-- The graph editor has an Undo of its own. -->
      <button aria-label={name === 'Undo' ? 'Undo the replacement' : name} onclick={act}>{name}</button>
    {/if}
    {@render dismiss(() => (shelf.notice = undefined))}
  </div>
{/if}

<style>
  .row {
    position: sticky;
    top: 0;
    z-index: 5;
    flex-wrap: nowrap;
    padding-block: 0.15rem;
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  button {
    max-width: 35%;
  }
  .news {
    padding-inline: 0.65rem;
    border-left: 4px solid var(--ink);
    border-radius: 0.25rem;
    background: var(--shade);
  }
  @media print {
    .row {
      display: none;
    }
  }
</style>
