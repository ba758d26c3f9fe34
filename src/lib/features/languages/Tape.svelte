<!-- @component The tape at the current step, with the head and its state. -->
<script lang="ts">
  import { cellsInView, tapeFigure } from '$lib/core/languages/tape-figure';
  import { symbolAt } from '$lib/core/languages/computation';
  import { BLANK_CELL, isMarker } from '$lib/core/languages/machine';
  import { offer } from '$lib/kit/export/exports.svelte';
  import type { MembershipReduction } from './membership.svelte';

  const { membership }: { membership: MembershipReduction } = $props();

  const tape = $derived.by(() => {
    const { subject, moment } = membership;
    if (!subject || !moment) return undefined;
    const { machine, word } = subject;
    const cells = cellsInView(machine, word.length + machine.room, moment.head);
    const symbols = cells.map((cell) => symbolAt(moment, cell));
    return { machine, moment, cells, symbols, at: moment.head - cells[0] };
  });

  offer(() => tape && { name: 'Tape', figure: tapeFigure(tape.machine, tape.moment, tape.cells) });
</script>

<div class="card">
  {#if tape}
    {const { machine, moment, cells, symbols, at } = $derived(tape)}
    {const labels = $derived(symbols.map((symbol) => (symbol === BLANK_CELL ? '' : machine.symbols[symbol])))}
    {const state = $derived(machine.states[moment.state])}
    <div
      class="tape"
      role="img"
      aria-label="Tape: {labels.map((label) => label || 'blank').join(' ')}. State {state}, on place {at +
        1}."
      style:--count={cells.length}
      style:--at={at}
    >
      <div class={['head', { accepts: machine.accepting.includes(moment.state) }]}>
        <b style:translate="{(0.5 - (at + 0.5) / cells.length) * 70}%">{state}</b>
      </div>
      {#each cells as cell, i (cell)}
        <span
          class={{
            marker: isMarker(symbols[i]),
            open: (i === 0 || i === cells.length - 1) && !isMarker(symbols[i]),
            under: i === at,
          }}
          style:--letters={Math.max(1, [...labels[i]].length)}
        >
          {labels[i]}
        </span>
      {/each}
    </div>
  {:else}
    <p class="aside">The tape will appear here.</p>
  {/if}
</div>

<style>
  .card {
    display: grid;
    flex: none;
    place-items: center;
    height: 9.6rem;
    padding-block: 0;
    overflow: hidden;
    container-type: inline-size;
  }
  .tape {
    --cell: min(4.8rem, 100cqw / var(--count));
    position: relative;
    display: flex;
    padding-top: 3rem;
  }
  span {
    width: var(--cell);
    height: var(--cell);
    overflow: hidden;
    border: 1px solid var(--stroke);
    font: 700 calc(var(--cell) * min(0.6, 1.4 / var(--letters))) / calc(var(--cell) - 2px) var(--mono);
    text-align: center;
  }
  .marker {
    background: var(--shade);
    color: var(--muted);
  }
  .open {
    border-style: dashed;
  }
  .under {
    box-shadow: inset 0 0 0 calc(var(--cell) / 18) var(--ink);
  }
  .head {
    --flag: var(--ink);
    position: absolute;
    top: 0;
    left: calc(var(--at) * var(--cell));
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--cell);
    color: var(--paper);
    transition: left calc(var(--beat) / 2);
  }
  b {
    max-width: 60cqw;
    padding: 0 0.6rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--flag);
    font: 700 1.35rem / 2.2rem var(--mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .head::after {
    content: '';
    border: solid transparent;
    border-width: 0.7rem 0.45rem 0;
    border-top-color: var(--flag);
  }
  .accepts b {
    text-decoration: underline double;
  }
  @media (width < 60rem) {
    .card {
      height: 7.4rem;
    }
  }
</style>
