<!-- @component The dialog that prints a sheet for each student of a class list, or the key. -->
<script lang="ts" generics="Order extends { side: 'sheet' | 'key' }, Page">
  import { flushSync, tick, type Snippet } from 'svelte';
  import { Query } from '$lib/kit/query/query.svelte';
  import type { Task } from '$lib/kit/query/task';
  import Working from '$lib/kit/query/Working.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import Sheets from './Sheets.svelte';

  type Side = Order['side'];
  type Choices = Omit<NoInfer<Order>, 'side'>;

  interface Props {
    title: string;
    open: boolean;
    /** Makes the pages, in a worker. */
    task: Task<Order, readonly Page[], unknown>;
    /** Undefined while there is nothing to print. */
    order: Choices | undefined;
    /** The sheets to print when the user prints from the browser's menu. Without them, the screen is printed. */
    ownPages?: () => readonly Page[];
    /** The choices, above the buttons. */
    children: Snippet;
    page: Snippet<[page: Page, isKey: boolean]>;
  }
  let { title, open = $bindable(), task, order, ownPages, children, page }: Props = $props();

  let asked = $state.raw<{ order: Choices; side: Side }>();
  /** Kept only until they are printed, so that a key is never printed in place of a sheet. */
  let printed = $state.raw<{ pages: readonly Page[]; isKey: boolean }>();

  // svelte-ignore state_referenced_locally (a dialog keeps its task)
  const query = new Query(task, () => asked && ({ ...asked.order, side: asked.side } as Order)).connect();
  $effect(() => {
    if (!open || asked?.order !== order) asked = undefined;
    if (!query.result) return;
    printed = { pages: query.result, isKey: asked?.side === 'key' };
    asked = undefined;
    void tick().then(() => window.print());
  });

  function onbeforeprint() {
    flushSync(() => (printed ??= ownPages && { pages: ownPages(), isKey: false }));
  }
</script>

<svelte:window {onbeforeprint} onafterprint={() => (printed = undefined)} />

{#snippet print(side: Side, label: string)}
  <button
    class={{ primary: side === 'sheet' }}
    disabled={!order}
    onclick={() => order && (asked = { order, side })}
  >
    {label}
  </button>
{/snippet}

<Dialog {title} bind:open>
  {@render children()}
  <div class="row">
    {@render print('sheet', 'Print the sheets')}
    {@render print('key', 'Print the key')}
    <Working {query} verb="Making" what="the sheets" />
  </div>
</Dialog>
{#if printed}<Sheets {...printed} {page} />{/if}
