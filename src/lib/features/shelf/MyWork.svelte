<!-- @component The whole shelf, where work is opened, renamed, deleted, exported and imported. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Library from '@lucide/svelte/icons/library-big';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { stateOf, type EntryState } from '$lib/core/saved/entry';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import { Piece } from '$lib/kit/saving/piece.svelte';
  import { shelf, type ShelfEntry } from '$lib/kit/saving/shelf.svelte';
  import { storage } from '$lib/kit/saving/storage.svelte';
  import { WHOLE_PAGE } from '$lib/kit/saving/whole-page';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import EntryCard from './EntryCard.svelte';
  import EntryPreview from './EntryPreview.svelte';
  import { exportShelf } from './export-shelf';

  let open = $state(false);
  /** The entries that were deleted since the dialog opened, with the latest last. */
  let deleted = $state.raw<readonly ShelfEntry[]>([]);
  /** The entry whose earlier states are on show. */
  let inspectedId = $state<string>();
  const source = new TextSource();

  const inspected = $derived(shelf.entries.find(({ id }) => id === inspectedId));
  const pages = $derived(shelf.ofKind(WHOLE_PAGE));
  const pieces = $derived(shelf.entries.filter(({ kind }) => kind !== WHOLE_PAGE));

  /** For a button that appears in place of the one that was pressed. */
  const takeFocus = (button: HTMLElement) => button.focus();

  function show() {
    [open, deleted, inspectedId, source.problem] = [true, [], undefined, undefined];
  }

  function openState(entry: ShelfEntry, state: EntryState = entry) {
    open = false;
    void autosave.openEntry({ ...entry, ...stateOf(state) });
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

  async function importFile(file: File) {
    open = await source.take(file);
    if (open)
      source.problem ??= `${file.name} was not exported from My work. Import it on the page that should use it.`;
  }
</script>

<button aria-label="My work" title="My work" onclick={show}>
  <Library /> <span class="label">My work</span>
</button>

{#snippet cards(entries: readonly ShelfEntry[])}
  <ul>
    {#each entries as entry (entry.id)}
      <li class="stack">
        <EntryCard
          {entry}
          onopen={() => openState(entry)}
          onearlier={() => (inspectedId = entry.id)}
          ondelete={() => remove(entry)}
        />
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title="My work" bind:open --dialog-width="66rem">
  {#if inspected}
    <div class="row">
      <button onclick={() => (inspectedId = undefined)} {@attach takeFocus}><ArrowLeft /> All my work</button>
      <p>These are earlier states of “{inspected.name}”. Opening one keeps the present state too.</p>
    </div>
    <ul>
      {#each inspected.earlier ?? [] as state, i (i)}
        <li class="stack">
          <EntryPreview entry={state} label={state.isOriginal ? 'the original' : undefined} />
          <button onclick={() => openState(inspected, state)}>Open</button>
        </li>
      {/each}
    </ul>
  {:else}
    {#if pieces.length > 0}
      {@render cards(pieces)}
    {:else}
      <p>
        Nothing is here yet. Whatever you draw, type or import is put here as you make it, with its earlier
        states, and stays until you delete it.
      </p>
    {/if}
    {#if pages.length > 0}
      <details>
        <summary>Games, encodings and other choices that a change cleared from a page</summary>
        {@render cards(pages)}
      </details>
    {/if}
  {/if}

  <div class="stack foot">
    {#each deleted.slice(-1) as entry (entry.id)}
      <div class="row">
        <p role="status">Deleted “{entry.name}”.</p>
        <button onclick={() => putBack(entry)} {@attach takeFocus}>Put it back</button>
      </div>
    {/each}
    {#if source.problem}<p class="fault" role="alert">{source.problem}</p>{/if}
    <div class="row">
      <button disabled={shelf.entries.length === 0} onclick={exportShelf}><Download /> Export all</button>
      <FilePicker label="Import a shelf" onfile={importFile} />
      <p class={storage.problem ? 'fault' : 'aside'}>
        {#if storage.problem}
          This browser is not keeping all of this. Export it before you leave.
        {:else if storage.isPersistent || pieces.length === 0}
          Your work is kept in this browser only. Export it to move it, or to keep a copy.
        {:else}
          This browser has not promised to keep your work. It may clear it when space runs short, and Safari
          does so after seven days without a visit. Export it to keep a copy.
        {/if}
      </p>
    </div>
  </div>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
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
  li > button {
    align-self: start;
  }
  .foot p {
    flex: 1 1 16rem;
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
