<!-- @component Part of a document, whose values have been filled in. The page that uses it spaces the blocks. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import type { Snippet } from 'svelte';
  import { BOX_HEADINGS, type Block, type Box, type PlacedFigure } from '$lib/core/document/document';
  import Inlines from './Inlines.svelte';
  import Mistake from './Mistake.svelte';
  import Options from './Options.svelte';

  interface Props {
    blocks: readonly Block[];
    /** Draws a figure where it stands. Without this, figures are left out. */
    figure?: Snippet<[PlacedFigure]>;
  }
  const { blocks, figure }: Props = $props();
</script>

{#snippet box({ kind, tag, blocks }: Box)}
  <div class={['box', kind]}>
    {#if kind === 'ask'}<p class="caption row"><Hand /> {BOX_HEADINGS.ask}</p>
    {:else if BOX_HEADINGS[kind] ?? tag}<p class="caption">{BOX_HEADINGS[kind] ?? tag}</p>{/if}
    {@render flow(blocks)}
  </div>
{/snippet}

{#snippet flow(all: readonly Block[])}
  {#each all as block, i (i)}
    {#if block.type === 'paragraph'}<p><Inlines inlines={block.inlines} /></p>
    {:else if block.type === 'heading'}<h2><Inlines inlines={block.inlines} /></h2>
    {:else if block.type === 'list'}
      <svelte:element this={block.start === undefined ? 'ul' : 'ol'} class="list" start={block.start}>
        {#each block.items as item, j (j)}<li>{@render flow(item)}</li>{/each}
      </svelte:element>
    {:else if block.type === 'code'}<pre>{block.text}</pre>
    {:else if block.type === 'table'}
      <table>
        <tbody>
          {#each block.rows as row, r (r)}
            <tr>
              {#each row as inlines, c (c)}
                <svelte:element this={r === 0 ? 'th' : 'td'}><Inlines {inlines} /></svelte:element>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if block.type === 'picture'}<img src={block.data} alt={block.description} />
    {:else if block.type === 'box'}{@render box(block)}
    {:else if block.type === 'question'}<Options question={block} />
    {:else if block.type === 'figure'}{@render figure?.(block)}
    {:else if block.type === 'mistake'}<p><Mistake message={block.message} /></p>
    {/if}
  {/each}
{/snippet}

{@render flow(blocks)}

<style>
  .box,
  .list,
  li {
    display: grid;
    gap: 0.35em;
  }
  .list {
    padding-left: 1.3em;
  }
  li {
    display: list-item;
  }
  .box:not(.aside) {
    padding: 0.45em 0.6em;
    border: 1px dashed var(--stroke);
    border-radius: var(--radius);
  }
  .box.result {
    border: none;
    border-left: 0.3rem solid var(--ink);
    border-radius: 0.25rem;
    background: var(--shade);
    break-inside: avoid;
  }
  .box.ask {
    border: 3px dashed var(--ink);
    background: var(--card);
    font-weight: 600;
  }
  pre {
    padding: 0.4em 0.6em;
    border-radius: var(--radius);
    background: var(--shade);
    font: 0.85em / 1.35 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25em 0.9em 0.25em 0;
    text-align: left;
    vertical-align: baseline;
  }
  td {
    border-top: 1px solid var(--rule);
  }
  img {
    max-width: 100%;
  }
</style>
