<!-- @component Arguments line by line. The picture stays in view, and follows the line being read. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { lineIndex } from '$lib/core/reductions/argument';
  import { ArgumentLines, SentenceText, Statement, type ArgumentCursor } from '$lib/features/reduction';
  import Deferred from '$lib/kit/ui/Deferred.svelte';
  import { printing } from '$lib/kit/ui/printing.svelte';
  import type { FullPage } from '../full-pages';
  import { getPlace } from '../place';
  import Caption from './Caption.svelte';
  import FigureLinks from './FigureLinks.svelte';
  import LineScene from './LineScene.svelte';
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
  const { figure, isAlone } = $derived(place());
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
    const lines = [...text.children].flatMap((div, part) =>
      [...div.querySelectorAll(':scope > ol > li')].map((element, step) => ({ element, part, step })),
    );
    const line = lines.findLast(({ element }) => element.getBoundingClientRect().top <= level) ?? lines.at(0);
    if (!line || line.element === lineReached) return;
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

<figure id={figure.id} tabindex="-1" class={['proof', { isWide, isAlone }]}>
  <div class="beside">
    <div class="pinned unprinted" bind:this={pinned}>
      <div class="picture">
        {#if picture}{@render picture()}{:else}<LineScene {cursor} />{/if}
      </div>
      {#if !picture && cursor.current}<Words picture={cursor.current} />{/if}
      <div class="under">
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
    </div>

    <div class="text" bind:this={text}>
      {#each parts as { cursor, printedLines }, part (cursor.argument.id)}
        <div
          class={['part', { resting: part !== shown }]}
          {@attach (div) => on(div, 'click', () => (shown = part))}
        >
          <div class="statement"><Statement argument={cursor.argument} level={isAlone ? 2 : 3} /></div>
          <div class="plates printed">
            {#each printing.hasBegun ? printedLines : [] as name, i (name)}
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
          <Deferred height="40rem"><ArgumentLines {cursor} isWhole={!isAlone} /></Deferred>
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
  .isWide {
    --plate-width: 100%;
  }
  .pinned {
    --words-height: 26dvh;
    position: sticky;
    top: 0;
    z-index: 4;
    padding-block: 0.4rem;
    background: var(--paper);
    /* stylelint-disable-next-line plugin/browser-compat -- Safari anchors its scrolling to nothing anyway */
    overflow-anchor: none;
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
  /* An open line says "In the picture", which is true of only one of the arguments. */
  .isAlone .resting :global(.detail) {
    display: none;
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
      --words-height: 15dvh;
      border-bottom: 1px solid var(--rule);
    }
    .picture {
      height: 36dvh;
    }
    .picture :global(.frame > .foot) {
      font-size: 0.8rem;
      line-height: 1.2;
    }
    /* A graph is about as tall as it is wide, so its legend goes in the room beside it. */
    figure:not(.isWide) .picture :global(.frame) {
      flex-direction: row;
    }
    figure:not(.isWide) .picture :global(:is(.foot, .foot > .row)) {
      display: flex;
      flex-flow: column;
      align-items: start;
      justify-content: center;
      gap: 0.4rem;
      width: 6.8rem;
      padding: 0 0.15rem 0 0;
      text-align: left;
    }
    .under {
      display: flex;
      align-items: center;
      gap: 0.8rem;
    }
    .under > :global(p) {
      flex: 1 1 7rem;
      font-size: 0.8rem;
      line-height: 1.2;
    }
    .under .row {
      flex: none;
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
