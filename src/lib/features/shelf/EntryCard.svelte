<!-- @component One entry of the shelf, to open, rename or delete. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '$lib/core/prose';
  import { shelf, type ShelfEntry } from '$lib/kit/saving/shelf.svelte';
  import EntryPreview from './EntryPreview.svelte';

  interface Props {
    entry: ShelfEntry;
    onopen(): void;
    onearlier(): void;
    ondelete(): void;
  }
  const { entry, onopen, onearlier, ondelete }: Props = $props();

  const earlier = $derived(entry.earlier?.length ?? 0);

  function rename(input: HTMLInputElement) {
    shelf.rename(entry.id, input.value);
    input.value = entry.name;
  }
</script>

<input
  aria-label="Name"
  title="Type to rename it"
  maxlength="80"
  value={entry.name}
  onchange={({ currentTarget }) => rename(currentTarget)}
/>
<EntryPreview {entry} label={entry.kind} />
<div class="row">
  <button aria-label="Open {entry.name}" onclick={onopen}>Open</button>
  {#if earlier > 0}
    <button aria-label="{counted(earlier, 'earlier state')} of {entry.name}" onclick={onearlier}>
      <History />
      {earlier} earlier
    </button>
  {/if}
  <button class="push" aria-label="Delete {entry.name}" title="Delete" onclick={ondelete}><Trash /></button>
</div>

<style>
  input {
    border-color: transparent transparent var(--rule);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .row {
    flex-wrap: nowrap;
    margin-top: auto;
    white-space: nowrap;
  }
</style>
