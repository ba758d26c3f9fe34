<!-- @component An argument on a slide: its statement, and then each line with its picture and, a click later, its reason. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Illustration } from '$lib/core/reductions/argument';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { isStill } from '$lib/kit/ui/still';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import type { ArgumentCursor } from '../argument/cursor.svelte';
  import LinePicture from '../argument/LinePicture.svelte';
  import SentenceText from '../argument/SentenceText.svelte';
  import WordTable from '../WordTable.svelte';
  import { earlierLines } from './lines-in-view';

  interface Props extends FigureProps {
    cursor: ArgumentCursor;
    /** Changes when the example is replaced by another drawing. */
    edition?: () => unknown;
    /** For an argument whose lines have no scene. */
    picture?: Component<{ cursor: ArgumentCursor }>;
    /** Adapts a line's picture to the slide. */
    redraw?: (drawn: Illustration, line: string, showsReason: boolean) => Illustration;
    /** Whether the picture needs the slide's width. Only the lines that are cited then stay in view. */
    isWide?: () => boolean;
  }
  const { cursor, edition, picture: Picture, redraw, isWide, step, text }: Props = $props();

  const MOST_ROWS = 16;
  const { statement, lines } = $derived(cursor.argument);
  const at = $derived(cursor.step);
  const showsReason = $derived(step % 2 === 0);
  const current = $derived(
    cursor.current && redraw ? redraw(cursor.current, cursor.line, showsReason) : cursor.current,
  );
  const wide = $derived(isWide?.() ?? false);
</script>

{#snippet claim(line: number)}
  <p class="claim"><b>{line + 1}</b> <span><TextWithFormulas text={lines[line].claim} /></span></p>
{/snippet}

{#snippet example()}
  {#if current}<p class="example">
      <SentenceText sentence={current.sentence} of={current.dictionary} />
    </p>{/if}
{/snippet}

{#snippet table()}{#if current}<WordTable
      dictionary={current.dictionary}
      {...current.marks}
      columns={Math.min(3, Math.ceil(current.dictionary.words.length / MOST_ROWS))}
      --table-width="16rem"
    />{/if}{/snippet}

<div class={['argument', { live: !isStill() }]}>
  {#if step === 0}
    <Slide --side-place="safe center">
      <p class="statement opening"><TextWithFormulas text={statement} /></p>
      {@render text()}
    </Slide>
  {:else}
    {#if !wide}<p class="statement"><TextWithFormulas text={statement} /></p>{/if}
    <Slide
      words={current?.scene && current.marks?.filled !== 0 ? table : undefined}
      isWide={wide}
      --side-width="32rem"
      --side-height="9.6rem"
      --text-size="1.3rem"
      --text-gap={wide ? '0.2em' : '0.6em'}
      --table-height={wide ? '31rem' : '27rem'}
    >
      {#snippet picture()}
        {#if Picture}<Picture {cursor} />{:else}<LinePicture
            {cursor}
            drawn={current}
            edition={edition?.()}
          />{/if}
        {#if wide}{@render example()}{/if}
      {/snippet}
      {#each wide ? [] : earlierLines(lines[at].cites, at) as line (line)}{@render claim(line)}{/each}
      <div class={['card', { slim: wide }]}>
        {@render claim(at)}
        {#if showsReason}
          <p class="reason">
            <b>{lines[at].isQuoted ? 'Quoted, not proved.' : 'Why?'}</b>
            <TextWithFormulas text={lines[at].reason} />
          </p>
        {/if}
      </div>
      {#if !wide}{@render example()}
      {:else if showsReason}
        {#each new Set(lines[at].cites) as line (line)}<div class="cited">{@render claim(line)}</div>{/each}
      {/if}
      {@render text()}
    </Slide>
  {/if}
</div>

<style>
  .argument {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    font-size: 1.25rem;
    line-height: 1.25;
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
    margin-bottom: 0.4em;
    padding-block: 0.7em;
    font-size: 1.1em;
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
    font-size: 1.12em;
    font-weight: 600;
  }
  .reason {
    margin: 0.3em 0 0 1.35em;
  }
  .slim .claim {
    font-size: 1.02em;
  }
  .cited {
    padding-left: 0.7em;
    color: var(--muted);
  }
  /* The sentence says what the picture shows. */
  .example {
    padding-left: 0.6em;
    border-left: 0.2em solid var(--rule);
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
