<!-- @component The whole shelf, where work is opened, renamed, deleted, exported and imported. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Library from '@lucide/svelte/icons/library-big';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import { Piece } from '$lib/kit/saving/piece.svelte';
  import { shelf, type ShelfEntry } from '$lib/kit/saving/shelf.svelte';
  import { storage } from '$lib/kit/saving/storage.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import EntryPreview from './EntryPreview.svelte';
  import { exportShelf } from './export-shelf';

  let open = $state(false);
  /** The entries that were deleted since the dialog opened, with the latest last. */
  let deleted = $state.raw<readonly ShelfEntry[]>([]);
  const source = new TextSource();

  function show() {
    [open, deleted, source.problem] = [true, [], undefined];
  }

  function remove(entry: ShelfEntry) {
    for (const piece of Piece.onPage) piece.forget(entry.id);
    shelf.delete(entry.id);
    deleted = [...deleted, entry];
  }

  function putBack(entry: ShelfEntry) {
    shelf.put(entry);
    deleted = deleted.slice(0, -1);
  }

  function rename({ id }: ShelfEntry, input: HTMLInputElement) {
    shelf.rename(id, input.value);
    input.value = shelf.get(id)?.name ?? '';
  }

  async function importFile(file: File) {
    open = await source.take(file);
    if (open)
      source.problem ??= `${file.name} was not exported from My work. Import it on the page that should use it.`;
  }
</script>

<button aria-label="My work" title="My work" onclick={show}>
  <Library /> <span class="label">My work</span>
</button>

<Dialog title="My work" bind:open --dialog-width="58rem">
  {#if shelf.entries.length === 0}
    <p>
      Nothing is here yet. Each graph, word list, set family, language or class list that you draw, type or
      import is put here as you make it, and stays until you delete it.
    </p>
  {:else}
    <ul>
      {#each shelf.entries as entry (entry.id)}
        <li class="stack">
          <input
            aria-label="Name"
            title="Type to rename it"
            maxlength="80"
            value={entry.name}
            onchange={({ currentTarget }) => rename(entry, currentTarget)}
          />
          <EntryPreview {entry} />
          <div class="row">
            <button
              aria-label="Open {entry.name}"
              onclick={() => ((open = false), autosave.openEntry(entry))}
            >
              Open
            </button>
            <button
              class="push"
              aria-label="Delete {entry.name}"
              title="Delete"
              onclick={() => remove(entry)}
            >
              <Trash />
            </button>
          </div>
        </li>
      {/each}
    </ul>
  {/if}
  <div class="stack foot">
    {#each deleted.slice(-1) as entry (entry.id)}
      <div class="row">
        <p role="status">Deleted “{entry.name}”.</p>
        <button onclick={() => putBack(entry)}>Put it back</button>
      </div>
    {/each}
    {#if source.problem}<p class="fault" role="alert">{source.problem}</p>{/if}
    <div class="row">
      <button disabled={shelf.entries.length === 0} onclick={exportShelf}><Download /> Export all</button>
      <FilePicker label="Import a shelf" onfile={importFile} />
      <p class={storage.problem ? 'fault' : 'aside'}>
        {storage.problem
          ? 'This browser is not keeping all of this. Export it before you leave.'
          : 'Your work is kept in this browser only. Export it to move it, or to keep a copy.'}
      </p>
    </div>
  </div>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    gap: 0.3rem;
    padding: 0.5rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  li input {
    border-color: transparent transparent var(--rule);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  li .row {
    margin-top: auto;
  }
  .foot {
    position: sticky;
    bottom: -1.1rem;
    margin-bottom: -0.6rem;
    padding-block: 0.6rem;
    background: var(--card);
  }
  @media (width < 75rem) {
    .label {
      display: none;
    }
  }
</style>
