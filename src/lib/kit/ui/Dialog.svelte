<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';

  interface Props {
    title: string;
    open: boolean;
    children: Snippet;
  }
  let { title, open = $bindable(), children }: Props = $props();

  /** A paste can open a dialog whose button is folded away. It would then block the page unseen. */
  function show(dialog: HTMLDialogElement) {
    dialog.closest('details')?.setAttribute('open', '');
    dialog.showModal();
  }

  // A page's shortcuts listen on the window. No key reaches them while a dialog is open, wherever the focus is.
  $effect(() => (open ? on(document, 'keydown', (event) => event.stopPropagation()) : undefined));
</script>

<dialog
  class="card"
  aria-label={title}
  closedby="any"
  onclose={() => (open = false)}
  {@attach (dialog) => (open ? show(dialog) : dialog.close())}
>
  {#if open}
    <div class="stack">
      <div class="row">
        <h2>{title}</h2>
        <button class="push" aria-label="Close" onclick={() => (open = false)}><X /></button>
      </div>
      {@render children()}
    </div>
  {/if}
</dialog>

<style>
  dialog {
    width: var(--dialog-width, 46rem);
    max-width: calc(100vw - 1rem);
    margin: auto;
    padding: 1.1rem;
    color: inherit;
    font: 1rem / 1.38 var(--text);
  }
  dialog::backdrop {
    background: #15141c99;
  }
  .stack {
    gap: var(--gap);
  }
  .row {
    flex-wrap: nowrap;
  }
</style>
