<!-- @component An exercise's words in large type. The words that a remark names have a ring round them. -->
<script lang="ts">
  import type { Remark } from '$lib/core/exercises/problem';
  import { lettersOf } from '$lib/core/text/letters';

  interface Props {
    words: readonly string[];
    /** The words still possible. The rest are struck out. */
    left?: readonly number[];
    remark?: Remark;
    /** A letter to light in every word. */
    lit?: string;
  }
  const { words, left, remark, lit }: Props = $props();

  const isFault = $derived(remark !== undefined && 'isRight' in remark);
</script>

<ul class="row" aria-label="Dictionary">
  {#each words as word, w (word)}
    {const isStruck = $derived(left?.includes(w) === false)}
    {const isMarked = $derived(remark?.words?.includes(w))}
    <li class={{ isStruck, isMarked, isFault }}>
      {#each lettersOf(word) as letter, p (p)}<span class={{ lit: letter === lit }}>{letter}</span>{/each}
      {#if isStruck}<i class="offscreen">struck out</i>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.45rem;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    max-width: 100%;
    padding: 0 0.3em;
    border: 1px solid var(--stroke);
    border-radius: 0.3em;
    background: var(--shade);
    font: 700 1.75rem / 1.35 var(--mono);
  }
  .isStruck {
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through 2px var(--miss);
  }
  .isMarked {
    outline: 3px dotted var(--ink);
  }
  .isMarked.isFault {
    outline: 3px solid var(--fault);
    background: var(--fault-soft);
  }
  .lit {
    background: var(--spot);
    color: var(--ink);
  }
  @media (width < 30rem) {
    li {
      font-size: 1.25rem;
    }
  }
</style>
