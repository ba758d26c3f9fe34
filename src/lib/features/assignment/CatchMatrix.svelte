<!-- @component A table of which test case catches which fault. A cell opens the game that a program with that fault plays. -->
<script lang="ts">
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import type { NamedCases } from '$lib/core/assignment/cases';
  import { describeFault, faultLabel } from '$lib/core/assignment/setters';
  import type { Tests } from './tests.svelte';

  const { tests, suite }: { tests: Tests; suite: NamedCases } = $props();

  const { chosen, faults } = $derived(tests);
  const STEPS: Record<string, number[]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  let body: HTMLTableSectionElement;

  function move(event: KeyboardEvent, row: number, column: number) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const [down, across] = STEPS[event.key];
    const next = body.rows[row + down]?.querySelectorAll('button')[column + across];
    next?.focus();
    next?.click();
  }
</script>

<table {@attach offerElement(() => 'Test cases')}>
  <caption class="offscreen">
    Which case catches which wrong program. The arrow keys move between cells.
  </caption>
  <thead>
    <tr>
      <th class="caption" scope="col">Case</th>
      {#each faults as fault (fault)}
        <th scope="col" class={{ lit: fault === chosen?.fault }}><span>{faultLabel(fault)}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody bind:this={body}>
    {#each suite.cases as test, row (test.name)}
      <tr class={{ lit: test === chosen?.test }}>
        <th scope="row">
          {test.name}
          {#if test.fair}<span class="fair">fair</span>{/if}
        </th>
        {#each faults as fault, column (fault)}
          {const isCaught = $derived(test.catches.includes(fault))}
          {const isChosen = $derived(test === chosen?.test && fault === chosen.fault)}
          <td class={{ lit: fault === chosen?.fault }}>
            <button
              aria-label="{test.name} {isCaught ? 'catches' : 'passes'} a program that {describeFault(fault)}"
              aria-pressed={isChosen}
              tabindex={isChosen ? 0 : -1}
              onclick={() => tests.choose(test.name, fault)}
              onkeydown={(event) => move(event, row, column)}
            >
              <span class={['dot', { isCaught }]}></span>
            </button>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  thead th {
    padding: 0.25rem 0.15rem;
    border-radius: var(--radius) var(--radius) 0 0;
    font-size: 0.7rem;
    line-height: 1.15;
    vertical-align: bottom;
  }
  th:first-child {
    width: 11.5rem;
    padding-inline: 0.4rem;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  tbody th {
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.15;
  }
  td {
    padding: 0;
  }
  .lit {
    background: var(--shade);
  }
  .fair {
    padding: 0 0.4em;
    border: 1px solid var(--ink);
    border-radius: 1em;
    font-size: 0.8rem;
  }
  td button {
    display: flex;
    width: 100%;
    height: 1.5rem;
    min-height: 0;
    padding: 0;
    border: 2px solid transparent;
    background: none;
  }
  td button:hover {
    border-color: var(--stroke);
  }
  td button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--card);
  }
  .dot {
    width: 0.25rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--stroke);
    forced-color-adjust: none;
  }
  .isCaught {
    width: 1.1rem;
    background: var(--fault);
  }
  @media (width < 48rem) {
    table {
      table-layout: fixed;
    }
    th:first-child {
      width: 6.8rem;
      font-size: 0.85rem;
    }
    td button {
      height: 2.3rem;
    }
    thead span {
      display: inline-block;
      rotate: 180deg;
      white-space: nowrap;
      writing-mode: vertical-rl;
    }
  }
</style>
