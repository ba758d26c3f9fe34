<!-- @component Says that a search is running, stopped or failed, and lets the user stop or restart it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Status } from './query.svelte';

  interface Props {
    query: { readonly status: Status; readonly error?: string; cancel(): void; restart(): void };
    /** What is being searched for. */
    what: string;
    /** What the worker is doing, if not searching. */
    verb?: string;
    children?: Snippet;
  }
  const { query, what, verb = 'Searching for', children }: Props = $props();

  // Most searches end within a frame or two, so the message waits a moment to avoid a flash.
  let isSlow = $state(false);
  const status = $derived(query.status);
  $effect(() => {
    if (status !== 'running') return void (isSlow = false);
    const timer = setTimeout(() => (isSlow = true), 300);
    return () => clearTimeout(timer);
  });
</script>

{#if status === 'failed'}
  <p class="fault" role="alert">{query.error}</p>
{:else if status === 'cancelled' || (status === 'running' && isSlow)}
  <div class="row aside">
    {#if status === 'running'}
      <progress aria-label="{verb} {what}"></progress>
      {verb}
      {what}…
      <button onclick={() => query.cancel()}>Cancel</button>
    {:else}
      Stopped before finding {what}.
      <button onclick={() => query.restart()}>Try again</button>
    {/if}
    {@render children?.()}
  </div>
{/if}

<style>
  progress {
    width: 2.5rem;
    accent-color: var(--ink);
  }
  button {
    min-height: 1.8rem;
  }
</style>
