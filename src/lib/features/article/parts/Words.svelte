<!-- @component A picture's words, in a few rows under it. -->
<script lang="ts">
  import { WordTable } from '$lib/features/reduction';
  import type { Picture } from '../place';

  const { picture }: { picture: Picture } = $props();

  const longest = $derived(Math.max(...picture.dictionary.symbols.map((label) => [...label].length)));

  /** Where the words have no room and must scroll, the first one that the text speaks of is kept in sight. */
  function showSpoken(div: HTMLElement) {
    const { spoken = [], left = [] } = picture.marks ?? {};
    const list = div.querySelector('ol');
    const word = list?.children[spoken[0] ?? left[0]];
    if (!word) return;
    // Measuring waits for the frame, since it would make the browser lay the page out twice.
    const frame = requestAnimationFrame(() =>
      list.scrollBy(0, word.getBoundingClientRect().top - list.getBoundingClientRect().top - 2),
    );
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class={{ wraps: longest > 1, hasNames: longest > 2 }} {@attach showSpoken}>
  <WordTable dictionary={picture.dictionary} {...picture.marks} columns={5} />
</div>

<style>
  div {
    --least-tile: 1rem;
    --table-width: calc(100cqw - 2.5rem);
    margin-top: 0.5rem;
    container-type: inline-size;
  }
  div > :global(p) {
    display: none;
  }
  div > :global(ol[aria-label][tabindex]) {
    justify-content: safe center;
    max-height: var(--words-height, none);
    padding: 2px;
    overflow: auto;
    column-gap: min(1.1rem, 2.6cqw);
  }
  .wraps > :global(ol[aria-label][tabindex]) {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.3rem;
  }
  /* A long name widens only its own tiles. */
  .hasNames :global(ol[aria-label] .tile) {
    width: auto;
    min-width: var(--size);
    max-width: calc(8ch + 0.4rem);
    padding-inline: 0.1rem;
  }
  @media (width < 60rem) {
    div {
      --largest-tile: var(--phone-tile, 1.55rem);
    }
  }
</style>
