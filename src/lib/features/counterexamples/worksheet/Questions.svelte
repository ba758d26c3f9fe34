<!-- @component A student's page: the rules, three questions, and room to answer. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { WorksheetPage } from '$lib/core/counterexamples/worksheet';
  import { Names } from '$lib/features/words';
  import Heading from './Heading.svelte';
  import { atMost, misses, ON_A_TIE } from './wording';

  const { page }: { page: WorksheetPage } = $props();
  const { dictionary: of, ties, greedy, optimal, warmUp, holding, forcing } = $derived(page.worksheet);

  /** The table has more rows than most answers need, so that it does not give away the answer's length. */
  const FEWEST_ROWS = 6;
</script>

<div class="page">
  <Heading {page} />
  <p>
    Both players know these {of.words.length} words. The setter cheats, and never picks one. Each guess splits the
    words that are left into <b>families</b>: words that have the guessed letter in exactly the same places.
    The setter keeps one family and shows its pattern. If it keeps the family without the letter, the guess is
    a
    <b>miss</b>. Once one word is left, the guesser spells it with no further miss. The <b>greedy</b> setter
    always keeps a largest family. If several are largest, {ON_A_TIE[ties]}.
  </p>
  <section>
    <h3>1. Sort the words into families</h3>
    <p>
      Suppose that the first guess is <Names {of} symbols={[warmUp.guess]} />. Write down each family with its
      pattern. Which does greedy keep?
    </p>
  </section>
  <section class="beat">
    <h3>2. Beat greedy</h3>
    <p>
      Start again. Find guesses that get greedy down to one word with {atMost(greedy)}.
      {#if ties === 'any'}Where greedy has a choice, show that you succeed whichever family it keeps.{/if}
    </p>
    <table>
      <thead><tr><th>Guess</th><th>Pattern that greedy shows</th><th class="wide">Words left</th></tr></thead>
      <tbody>
        {#each range(Math.max(FEWEST_ROWS, holding.steps.length)) as row (row)}
          <tr><td></td><td></td><td></td></tr>
        {/each}
      </tbody>
    </table>
  </section>
  <section>
    <h3>3. Be a cleverer setter</h3>
    <p>
      Show that a setter who may keep any family can force at least {misses(forcing?.misses ?? optimal)},
      whatever the guesser tries. Hint: the setter need not keep all the words in mind.
    </p>
  </section>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    /* This is just under the height of a Letter page within its margins, so it fits A4 too. */
    min-height: 250mm;
  }
  section {
    flex: 1 0 36mm;
    break-inside: avoid;
  }
  .beat {
    flex: none;
  }
  td {
    height: 8mm;
  }
  .wide {
    width: 65%;
  }
</style>
