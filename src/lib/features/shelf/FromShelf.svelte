<!-- @component A button that loads work from the shelf into an editor. It appears only if the shelf has work of that kind. -->
<script lang="ts">
  import Library from '@lucide/svelte/icons/library-big';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import type { Piece } from '$lib/kit/saving/piece.svelte';
  import { shelf } from '$lib/kit/saving/shelf.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import EntryPreview from './EntryPreview.svelte';

  const { piece }: { piece: Piece } = $props();

  let open = $state(false);
  const entries = $derived(shelf.ofKind(piece.kind.noun));
  const title = $derived(`Take a ${piece.kind.noun} from My work`);
</script>

{#if entries.length > 0}
  <button aria-label={title} {title} onclick={() => (open = true)}><Library /></button>
{/if}

<Dialog {title} bind:open>
  <div class="entries">
    {#each entries as entry (entry.id)}
      <button onclick={() => ((open = false), autosave.take(entry, piece))}>
        <strong>{entry.name}</strong>
        <EntryPreview {entry} label={entry.kind} />
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.5rem;
  }
  .entries button {
    flex-direction: column;
    padding: 0.5rem;
    border-color: var(--rule);
    overflow-wrap: anywhere;
  }
</style>
