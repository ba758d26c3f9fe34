<!-- @component One grid that shows the family of sets at the first step, and turns into the dictionary by the last. -->
<script lang="ts">
  import { slide } from 'svelte/transition';
  import { coverFigure } from '$lib/core/reductions/wordle-cover/figure';
  import { spell } from '$lib/core/words/dictionary';
  import { ONE, setName, uncovered, ZERO } from '$lib/core/reductions/wordle-cover/encoding';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { offerWords } from '$lib/features/words';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';
  import type { CoverReduction } from './cover.svelte';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import { beat } from '$lib/kit/ui/motion';

  const { cover }: { cover: CoverReduction } = $props();

  const { stage } = $derived(cover.walkthrough);
  const family = $derived(stage === 'sets' ? cover.family : cover.almostFamily);
  const { elements, sets } = $derived(family);
  const hasWords = $derived(stage === 'setWords' || stage === 'game');
  const lone = $derived(uncovered(family, [...sets.keys()]));
  const mirror = $derived(stage === 'game' ? cover.mirror : undefined);
  const sideways = $derived({ axis: 'x', duration: beat() } as const);

  offerWords(() => (cover.problem ? undefined : cover.dictionary));
  offer(() =>
    cover.problem
      ? undefined
      : {
          name: 'Word table',
          figure: coverFigure(cover.almostFamily, cover.encoding, cover.match.game.words),
        },
  );
</script>

{#snippet word(name: string, w: number, chosen = false)}
  {const { symbols, words } = $derived(cover.dictionary)}
  {const isStruck = $derived(!cover.match.game.words.includes(w))}
  <button
    class={['line', { isStruck, chosen, lit: spotlight.target.word === w }]}
    aria-label="Guess {name}, {spell(cover.dictionary, words[w])}{chosen ? ', chosen' : ''}{isStruck
      ? ', ruled out'
      : ''}"
    onclick={() => cover.walkthrough.guess(w)}
    {@attach spotlight.on({ word: w })}
  >
    <span class="name">{name}</span>
    {#each words[w] as symbol, p (p)}
      <span class={['cell', symbol === ONE ? 'member' : symbol !== ZERO && 'private']}>
        {symbols[symbol]}
      </span>
    {/each}
  </button>
{/snippet}

<div class="card frame">
  <div
    class="grid"
    role="group"
    aria-label={hasWords ? 'Dictionary' : 'Sets'}
    style:--columns={elements.length + (hasWords ? 1 : 0)}
    style:--rows={sets.length + (stage === 'game' ? elements.length : 0)}
    {@attach rovingFocus(stage === 'sets' ? elements.length : 1)}
  >
    <div class="line head" aria-hidden="true">
      <span class="name"></span>
      {#each elements as name, i (name)}
        <span
          class={[
            'cell',
            {
              lone: lone.includes(i),
              covered: mirror && !mirror.open.includes(i),
              lit: hasWords && spotlight.target.word === i,
            },
          ]}
          transition:slide={sideways}
        >
          {name}
        </span>
      {/each}
    </div>
    {#each sets as members, set (set)}
      {#if hasWords}
        {@render word(setName(set), cover.encoding.wordOfSet[set], mirror?.set.includes(set))}
      {:else}
        <div class="line">
          <span class="name">{setName(set)}</span>
          {#each elements as name, i (name)}
            <button
              class={['cell', { member: members.includes(i) }]}
              aria-label="{name} in {setName(set)}"
              aria-pressed={members.includes(i)}
              onclick={() => cover.editor.toggle(set, stage === 'doubled' ? Math.floor(i / 2) : i)}
              transition:slide={sideways}
            >
              {members.includes(i) ? name : ''}
            </button>
          {/each}
        </div>
      {/if}
    {/each}
    {#if stage === 'game'}
      <div class="elements" in:slide={{ duration: beat() }}>
        {#each elements as name, i (name)}{@render word(name, i)}{/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .frame {
    container-type: size;
    display: grid;
    flex: 1;
    place-content: center;
    padding: 0.4rem;
  }
  .grid {
    --cell: min(100cqw / (var(--columns) + 1.5), 100cqh / (var(--rows) + 1.4), 4.6rem);
    --wide: min(100cqw / (var(--columns) + 1.5), var(--cell) * 1.45, 4.6rem);
    font: 700 calc(var(--cell) * 0.58) / 1 var(--mono);
  }
  .elements {
    margin-top: calc(var(--cell) * 0.3);
  }
  button {
    min-height: 0;
    padding: 0;
    font: inherit;
  }
  .line {
    display: flex;
    justify-content: start;
    gap: 0;
    border: none;
    background: none;
  }
  .cell,
  .name {
    display: grid;
    flex: none;
    place-content: center;
    width: calc(var(--wide) - 2px);
    height: calc(var(--cell) - 2px);
    margin: 1px;
    border: 1px solid var(--rule);
    border-radius: 0.15em;
    transition: background var(--beat);
  }
  .name {
    width: calc(var(--wide) * 1.4);
  }
  .name,
  .head .cell {
    border-color: transparent;
    font-family: var(--text);
    white-space: nowrap;
  }
  button .cell {
    color: var(--muted);
    font-weight: 400;
  }
  .private {
    background: var(--shade);
  }
  .line .member {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
  }
  .isStruck {
    background: linear-gradient(var(--miss), var(--miss)) right / calc(100% - var(--wide) * 1.5) 1px no-repeat;
  }
  .isStruck .cell {
    border-color: transparent;
    background: none;
  }
  .isStruck .member,
  .head .covered {
    border: 1.5px dashed var(--miss);
    background: var(--miss-soft);
    color: var(--miss);
  }
  .chosen .name,
  .chosen .member {
    border: none;
    background: var(--miss);
    color: var(--card);
  }
  .head .lone {
    border-color: var(--fault);
    background: var(--fault-soft);
    color: var(--fault);
  }
  .lit .name,
  .head .lit {
    background: var(--spot);
    color: var(--ink);
  }
  @media screen and (width < 60rem) {
    .frame {
      container-type: inline-size;
    }
    .grid {
      --cell: max(1.55rem, var(--wide));
      --wide: min(100cqw / (var(--columns) + 1.5), 3.4rem);
      font-size: calc(var(--wide) * 0.6);
    }
  }
</style>
