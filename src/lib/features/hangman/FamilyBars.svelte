<!-- @component The setter's possible answers to a guess, as bars by size. -->
<script lang="ts">
  import { describeRange, type Bounds } from '$lib/core/bounds';
  import { familyBarsFigure } from '$lib/core/hangman/figures/family-bars';
  import { spell } from '$lib/core/words/dictionary';
  import { isMiss, type Family } from '$lib/core/hangman/families';
  import { revealed, type Game } from '$lib/core/hangman/game';
  import { nameOfOpponent, type Opponent, type RuleSource } from '$lib/core/hangman/opponent';
  import { counted } from '$lib/core/prose';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { oncePerClick } from '$lib/kit/ui/keys';

  type Row = Family & { value?: Bounds };

  interface Props {
    /** The game before the guess. */
    game: Game;
    guess: number;
    families: readonly Row[];
    /**
     * Labels such as "kept", each with the positions of the family that it marks. The first marks the
     * chosen family.
     */
    marks?: Readonly<Record<string, readonly number[]>>;
    /** The setter that the values assume after this answer. */
    opponent?: Opponent<RuleSource>;
    most?: number;
    /** Shows every family, with all its words under its bar. */
    isWhole?: boolean;
    /** The name in the export dialog, which tells these bars from others on the page. */
    name?: string;
    onpick?: (positions: readonly number[]) => void;
  }
  const {
    game,
    guess,
    families,
    marks = {},
    opponent = 'optimal',
    most = 5,
    isWhole,
    name = 'Families',
    onpick,
  }: Props = $props();

  // The list folds up for a new guess, but not when the values for the same guess arrive.
  const question = $derived(`${game.turns.length} ${game.words.length} ${guess}`);
  let showAll = $derived((void question, false));
  const { dictionary } = $derived(game);
  const marksOf = ({ positions }: Row) =>
    Object.keys(marks).filter((mark) => `${marks[mark]}` === `${positions}`);
  const bySize = $derived(families.toSorted((a, b) => b.words.length - a.words.length));
  const shown = $derived(
    bySize.filter((family, i) => isWhole || showAll || i < most || marksOf(family).length > 0),
  );
  const hasValues = $derived(families[0]?.value !== undefined);
  const sample = ({ words }: Row) =>
    words
      .slice(0, isWhole ? undefined : 12)
      .map((w) => spell(dictionary, dictionary.words[w]))
      .join(', ');

  const MOST_CHARACTERS_BESIDE_BAR = 8;
  const fitsBesideBar = (family: Row) =>
    sample(family).length <= MOST_CHARACTERS_BESIDE_BAR && !isMiss(family) && marksOf(family).length === 0;

  offer(() => {
    const rows = shown.map((row) => ({
      ...row,
      marks: marksOf(row),
      value: hasValues ? row.value : undefined,
    }));
    const figure = familyBarsFigure(game, guess, rows, families.length - shown.length);
    return rows.length > 0 ? { name: `${name} for ${dictionary.symbols[guess]}`, figure } : undefined;
  });
</script>

{#snippet cells(family: Row)}
  {const { value, words } = $derived(family)}
  {const isBelow = $derived(isWhole && !fitsBesideBar(family))}
  <code class="pattern">
    {spell(dictionary, revealed(game.mask, { guess, positions: family.positions }))}
  </code>
  <span class="track">
    <span
      class={['bar', { miss: isMiss(family) }]}
      style:width="{(100 * words.length) / bySize[0].words.length}%"
    ></span>
    <b class="count">
      {counted(words.length, 'word')}{#if isMiss(family)}, <em>a miss</em>{/if}
    </b>
    <span class="sample">{isBelow ? '' : sample(family)}</span>
    {#each marksOf(family) as mark (mark)}<span class="mark">{mark}</span>{/each}
  </span>
  {#if hasValues && value}
    <b class="value">
      <span class="offscreen">misses forced:</span>
      {describeRange(value)}
    </b>
  {/if}
  {#if isBelow}<span class="whole">{sample(family)}</span>{/if}
{/snippet}

<div class="families" role="group" aria-label="Families for {dictionary.symbols[guess]}">
  <div class="caption head" aria-hidden="true">
    <span>Answer</span><span>Words that fit</span>
    {#if hasValues}<span title="Misses to come against {nameOfOpponent(opponent)}, this one included">
        Misses forced
      </span>{/if}
  </div>
  {#each shown as family (`${family.positions}`)}
    {#if onpick}
      <button class="family" onclick={oncePerClick(() => onpick(family.positions))}>
        {@render cells(family)}
      </button>
    {:else}
      <div class={['family', { kept: marksOf(family).includes(Object.keys(marks)[0]) }]}>
        {@render cells(family)}
      </div>
    {/if}
  {/each}
  {#if shown.length < families.length}
    <button class="more aside" onclick={() => (showAll = true)}>
      Show {counted(families.length - shown.length, 'smaller family', 'smaller families')}
    </button>
  {/if}
</div>

<style>
  .families {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr) auto;
    align-content: start;
    gap: 0.15rem 0.5rem;
  }
  .head,
  .family {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(3.8rem, auto) minmax(40%, 1fr) minmax(1.5rem, auto);
    /* stylelint-disable-next-line declaration-property-value-disallowed-list -- the line above stands in */
    grid-template-columns: subgrid;
    align-items: center;
    gap: 0.5rem;
    padding: 0.1rem 0;
    text-align: left;
  }
  /* Firefox 115 lets the columns of a padded button overflow it, so the columns have margins instead. */
  :is(.head, .family) > :first-child {
    margin-left: 0.35rem;
  }
  :is(.head, .family) > :nth-child(3) {
    margin-right: 0.35rem;
  }
  .head > :nth-child(2) {
    padding-left: 0.5rem;
  }
  div.family {
    border: 2px solid transparent;
    border-radius: var(--radius);
  }
  div.kept {
    border-color: var(--ink);
  }
  .pattern {
    font-weight: 700;
    letter-spacing: 0.08em;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }
  .track {
    position: relative;
    isolation: isolate;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 1.6rem;
    padding-left: 0.5rem;
  }
  .bar {
    position: absolute;
    z-index: -1;
    inset: 0 auto 0 0;
    min-width: 4px;
    border-bottom: 3px solid var(--hit);
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--hit-soft);
    transition: width var(--beat);
  }
  .miss {
    border-color: var(--miss);
    background: var(--miss-soft);
  }
  em {
    color: var(--miss);
    font-style: normal;
    font-weight: 700;
  }
  .count {
    white-space: nowrap;
  }
  .sample {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    font: 0.85rem var(--mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .whole {
    grid-column: 1 / -1;
    margin: -0.4rem 0.35rem 0;
    font: 0.9rem / 1.25 var(--mono);
  }
  .mark {
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.78rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .value {
    position: relative;
    text-align: right;
  }
  .more {
    grid-column: 1 / -1;
    min-height: 1.6rem;
    border: none;
    background: none;
    text-decoration: underline;
  }
  @media (width < 30rem) {
    .track {
      flex-wrap: wrap;
      gap: 0 0.4rem;
      height: auto;
      min-height: 1.6rem;
    }
    .head > :nth-child(3) {
      width: min-content;
    }
  }
</style>
