<!-- @component Arguments line by line. The picture stays in view, and follows the line being read. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { lineIndex } from '$lib/core/reductions/argument';
  import {
    ArgumentLines,
    LinePicture,
    SentenceText,
    Statement,
    type ArgumentCursor,
  } from '$lib/features/reduction';
  import type { FullPage } from '../full-pages';
  import { getPlace } from '../section';
  import Caption from './Caption.svelte';
  import FigureLinks from './FigureLinks.svelte';
  import Plate from './Plate.svelte';
  import Words from './Words.svelte';

  interface Props {
    /** Each argument, with the names of the lines whose pictures are printed. */
    parts: readonly { cursor: ArgumentCursor; printedLines: readonly string[] }[];
    /** Which part is in the picture. */
    shown?: number;
    page: FullPage;
    /** Whether each picture needs the paper's whole width. */
    isWide?: boolean;
    /** Replaces the usual picture of the graph and its words. */
    picture?: Snippet;
    controls?: Snippet;
  }
  let { parts, shown = $bindable(0), page, isWide, picture, controls }: Props = $props();

  const place = getPlace();
  const { article, isAlone } = $derived(place());
  const { cursor } = $derived(parts[shown]);

  const letterOf = (part: number, i: number) =>
    'abcdef'[parts.slice(0, part).flatMap(({ printedLines }) => printedLines).length + i];

  let pinned: HTMLElement;
  let text: HTMLElement;
  let lineReached: Element | undefined;

  /** The height in the window of the line that counts as being read. On a phone it is just under the picture. */
  function eyeLevel(): number {
    const covered = pinned.offsetLeft === text.offsetLeft ? pinned.offsetHeight : 0;
    return covered + (innerHeight - covered) * 0.4;
  }

  // The picture changes only when scrolling reaches another line, so a clicked line stays shown until then.
  function followScroll() {
    const level = eyeLevel();
    const { top, bottom } = text.getBoundingClientRect();
    if (isAlone || top > level || bottom < level) return;
    const lines = [...text.querySelectorAll('ol')].flatMap((list, part) =>
      [...list.children].map((element, step) => ({ element, part, step })),
    );
    const line = lines.findLast(({ element }) => element.getBoundingClientRect().top <= level) ?? lines[0];
    if (line.element === lineReached) return;
    lineReached = line.element;
    shown = line.part;
    parts[shown].cursor.step = line.step;
  }

  async function turnToFault() {
    await tick();
    const fault = text.querySelector('.fails');
    if (fault && !isAlone) scrollBy(0, fault.getBoundingClientRect().top - eyeLevel() + 20);
  }
</script>

<svelte:window onscroll={followScroll} />

<figure class="proof" style:--plate-width={isWide ? '100%' : undefined}>
  <div class="beside">
    <div class="pinned unprinted" bind:this={pinned}>
      <div class="picture">
        {#if picture}{@render picture()}{:else}<LinePicture
            {cursor}
            edition={article.stages.editor.edition}
          />{/if}
      </div>
      {#if !picture && cursor.current}<Words picture={cursor.current} />{/if}
      {#if controls}
        <div class="row" {@attach (row) => on(row, 'click', () => setTimeout(turnToFault))}>
          {@render controls()}
        </div>
      {/if}
      <Caption>
        Line {cursor.step + 1} of {cursor.argument.tag}.
        {#if cursor.current}
          <span class="repeated">
            <SentenceText sentence={cursor.current.sentence} of={cursor.current.dictionary} />
          </span>
        {/if}
      </Caption>
    </div>

    <div class="text" bind:this={text}>
      {#each parts as { cursor, printedLines }, part (cursor.argument.id)}
        <div
          class={['part', { resting: part !== shown }]}
          {@attach (div) => on(div, 'click', () => (shown = part))}
        >
          <div class="statement"><Statement argument={cursor.argument} level={isAlone ? 2 : 3} /></div>
          <div class="plates printed">
            {#each printedLines as name, i (name)}
              {const line = $derived(lineIndex(cursor.argument, name))}
              {const picture = $derived(cursor.illustrations?.[line])}
              {#if picture}
                <div>
                  <Plate {picture} />
                  <Caption letter={letterOf(part, i)}>
                    Line {line + 1} of {cursor.argument.tag}.
                    <SentenceText sentence={picture.sentence} of={picture.dictionary} />
                  </Caption>
                </div>
              {/if}
            {/each}
          </div>
          <ArgumentLines {cursor} isWhole={!isAlone} />
        </div>
      {/each}
    </div>
  </div>
  <figcaption><FigureLinks {page} /></figcaption>
</figure>

<style>
  figure {
    position: relative;
    font-size: 1rem;
  }
  .pinned {
    position: sticky;
    top: 0;
    z-index: 4;
    padding-block: 0.4rem;
    background: var(--paper);
  }
  .picture {
    display: flex;
    height: min(22rem, 52dvh);
  }
  .picture > :global(.card.stack) {
    --largest-tile: var(--phone-tile, 2rem);
  }
  .row {
    margin-top: 0.4rem;
  }
  .part + .part {
    margin-top: 2rem;
  }
  .statement {
    margin-block: 0.4rem 0.7rem;
    padding: 0.7rem 0.9rem;
    border-left: 4px solid var(--ink);
    background: var(--shade);
    line-height: 1.4;
    break-inside: avoid;
    break-after: avoid;
  }
  .resting :global(.current:not(.fails)) {
    border-color: transparent;
    background: none;
  }
  .plates {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    margin-bottom: 0.5rem;
  }
  .plates > div {
    flex: 1 var(--plate-width, 40%);
    min-width: 0;
    break-inside: avoid;
  }
  @media screen {
    .text :global(li) {
      padding-block: 0.35rem;
    }
    .text :global(li > *) {
      line-height: 1.42;
    }
  }
  @media screen and (width >= 60rem) {
    figure.proof {
      max-width: none;
    }
    .beside {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 2rem;
    }
    .pinned {
      order: 1;
    }
    figcaption {
      margin-left: calc(50% + 1rem);
    }
  }
  @media screen and (width < 60rem) {
    .pinned {
      --phone-tile: 1.2rem;
      border-bottom: 1px solid var(--rule);
    }
    .picture {
      height: 31dvh;
    }
    /* A small screen has no room to repeat a line that stands just below. */
    .repeated {
      display: none;
    }
  }
  @media screen and (width < 60rem) and (height < 32rem) {
    .pinned {
      position: static;
    }
    .picture {
      height: 16rem;
    }
  }
</style>
