<!-- @component A table of how hard each restriction of the game is, with a live example of each. -->
<script lang="ts">
  import { Term } from '$lib/features/glossary';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import { HARDNESS } from './hardness';
  import SeeIt from './SeeIt.svelte';
</script>

<p>
  Given a list of words, can the setter force a given number of misses? That is <Term of="coNP-hard" />. If a
  number, the parameter, stays small, it may become <Term of="fixed-parameter tractable" />, or stay <Term
    of="W[2]-hard"
  />. What is marked <b class="ours">Our own working</b> is in neither paper, and may not be new.
</p>
<table aria-label="Where the hardness lives">
  {#each HARDNESS as { game, by, rows } (by)}
    <tbody>
      <tr><th scope="rowgroup" colspan="4"><h2>{game}, {by}</h2></th></tr>
      {#each rows as { name, verdict, published, ours, isOpen, example } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td class="verdict"><span class={{ open: isOpen }}>{verdict}</span></td>
          <td class="why">
            {#if published}<p><b>The paper</b> <TextWithFormulas text={published} /></p>{/if}
            {#if ours}<p><b class="ours">Our own working</b> <TextWithFormulas text={ours} /></p>{/if}
          </td>
          <td><SeeIt name="{game}, {name.toLowerCase()}" {example} /></td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 1rem;
  }
  h2 {
    margin-top: 0.6rem;
    font-size: 1.2rem;
  }
  tr + tr {
    border-top: 1px solid var(--rule);
  }
  th,
  td {
    padding: 0.3rem 0.9rem 0.3rem 0;
    text-align: left;
    vertical-align: baseline;
  }
  td:last-child {
    padding-right: 0;
  }
  [scope='row'],
  .verdict {
    width: 10.5rem;
  }
  .open {
    font-style: italic;
  }
  p + p {
    margin-top: 0.2rem;
  }
  b {
    padding: 0 0.35rem;
    border: 1px solid transparent;
    border-radius: 0.3rem;
    background: var(--shade);
    font-size: 0.82rem;
    white-space: nowrap;
  }
  .ours {
    border: 1px dashed var(--ink);
    background: none;
  }
  @media (width < 50rem) {
    tr {
      display: grid;
      grid-template-columns: 1fr auto;
      padding-block: 0.3rem;
    }
    th,
    td,
    [scope='row'],
    .verdict {
      width: auto;
      padding: 0;
    }
    .why {
      grid-column: span 2;
      margin-top: 0.3rem;
    }
    td:last-child {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
