<!-- @component A paper's numbered results, each with its live example and its corrections. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import { SLIPS } from '$lib/features/glossary';
  import type { PAPERS } from './papers';
  import SeeIt from './SeeIt.svelte';

  const { paper, children }: { paper: (typeof PAPERS)[keyof typeof PAPERS]; children?: Snippet } = $props();
</script>

<p>
  {paper.authors}, <a href="https://doi.org/{paper.doi}"><cite>{paper.title}</cite></a>, {paper.note} A “slip” is
  a small mistake in the source, given here with its correction.
  {@render children?.()}
</p>
<ol>
  {#each paper.entries as { name, says, example, slips = [] } (name)}
    <li>
      <h2>{name}</h2>
      <div class="stack">
        <p>
          {#each says.split('$') as part, i (i)}{#if i % 2}<Maths tex={part} />{:else}{part}{/if}{/each}
        </p>
        {#each slips as id (id)}<p class="slip aside">
            <b>A slip in {SLIPS[id].where}.</b>
            {SLIPS[id].text}
          </p>{/each}
      </div>
      <SeeIt {name} {example} />
    </li>
  {/each}
</ol>

<style>
  ol {
    margin-top: 0.6rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 9rem 1fr auto;
    align-items: baseline;
    gap: 0.2rem 1rem;
    padding-block: 0.45rem;
    border-top: 1px solid var(--rule);
  }
  h2 {
    font-size: 1.15rem;
  }
  .slip {
    padding-left: 0.6rem;
    border-left: 3px solid var(--stroke);
  }
  @media (width < 40rem) {
    li {
      grid-template-columns: 1fr auto;
    }
    .stack {
      grid-area: 2 / span 2;
    }
  }
</style>
