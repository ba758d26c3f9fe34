<!-- @component An argument on a slide: its statement, then each line with its reason and its picture, then all the lines together. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Bullet, SlideProps } from '$lib/kit/slides/entry';
  import Bullets from '$lib/kit/slides/Bullets.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import { isStill } from '$lib/kit/ui/still';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import LinePicture from '../argument/LinePicture.svelte';
  import type { ArgumentCursor } from '../argument/cursor.svelte';
  import SentenceText from '../argument/SentenceText.svelte';
  import WordTable from '../WordTable.svelte';
  import { earlierLines } from './lines-in-view';

  interface Props extends SlideProps {
    cursor: ArgumentCursor;
    recall: readonly Bullet[];
    edition?: () => unknown;
    picture?: Component<{ cursor: ArgumentCursor }>;
  }
  const { cursor, recall, edition, picture: Picture, step, last }: Props = $props();

  const MOST_ROWS = 16;
  const { statement, lines } = $derived(cursor.argument);
  const { current, step: at } = $derived(cursor);
</script>

{#snippet claim(line: number)}
  <p class="claim"><b>{line + 1}</b> <span><TextWithFormulas text={lines[line].claim} /></span></p>
{/snippet}

{#snippet reason(line: number)}
  <p class="reason">
    <b>{lines[line].isQuoted ? 'Quoted, not proved.' : 'Why?'}</b>
    <TextWithFormulas text={lines[line].reason} />
  </p>
{/snippet}

{#snippet table()}{#if current}<WordTable
      dictionary={current.dictionary}
      {...current.marks}
      columns={Math.min(3, Math.ceil(current.dictionary.words.length / MOST_ROWS))}
      --table-width="16rem"
    />{/if}{/snippet}

<div class={['argument', { live: !isStill() }]}>
  {#if step === 0}
    <p class="statement opening"><TextWithFormulas text={statement} /></p>
    <Bullets bullets={recall} step={recall.length} />
  {:else}
    <p class="statement"><TextWithFormulas text={statement} /></p>
    {#if step === last}
      <ol aria-label="The whole proof">
        {#each lines.keys() as line (line)}<li>
            <b><TextWithFormulas text={lines[line].claim} /></b>
            {@render reason(line)}
          </li>{/each}
      </ol>
    {:else}
      <Slide
        words={current?.scene && current.marks?.filled !== 0 ? table : undefined}
        --side-width="32rem"
        --text-size="1em"
        --largest-tile="2.4rem"
      >
        {#snippet picture()}
          {#if Picture}<Picture {cursor} />{:else}<LinePicture {cursor} edition={edition?.()} />{/if}
          <p class="example">
            {#if current}<SentenceText sentence={current.sentence} of={current.dictionary} />{/if}
          </p>
        {/snippet}
        {#each earlierLines(lines[at].cites, at) as line (line)}{@render claim(line)}{/each}
        <div class="card">{@render claim(at)}{@render reason(at)}</div>
      </Slide>
    {/if}
  {/if}
</div>

<style>
  .argument {
    --table-height: 26rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    font-size: 1.25rem;
    line-height: 1.25;
  }
  .argument:not(.live) {
    font-size: 1.35rem;
  }
  .argument :global(.katex) {
    font-size: 1.1em;
    line-height: 1;
  }
  .statement {
    padding: 0.2em 0.6em;
    border-left: 0.3rem solid var(--ink);
    border-radius: 0.25rem;
    background: var(--shade);
  }
  .opening {
    padding-block: 0.6em;
    font-size: 1.45em;
  }
  .claim {
    display: grid;
    grid-template-columns: 1.2em 1fr;
  }
  .claim b {
    font-family: var(--display);
  }
  .card {
    border: 2px solid var(--ink);
  }
  .card .claim {
    margin-bottom: 0.4em;
    font-size: 1.12em;
    font-weight: 600;
  }
  .card .reason {
    margin-left: 1.35em;
  }
  /* Its height is fixed, so that the picture does not move from line to line. */
  .example {
    min-height: calc(3 * 1.25em);
  }
  ol {
    min-height: 0;
    padding-left: 1.6em;
    font-size: 1.05em;
    line-height: 1.22;
  }
  li {
    padding-block: 0.25em;
  }
  li::marker {
    font: 700 1em var(--display);
  }
  li .reason {
    display: inline;
  }
  li .reason b {
    margin-left: 0.3em;
    font-style: italic;
    font-weight: 400;
  }
  /* The prompt to click is hidden to give the picture room. The speaker's notes say where to click. */
  .argument :global(p.unprinted) {
    display: none;
  }
  @media (width < 60rem) {
    .live {
      font-size: 1rem;
    }
  }
</style>
