<!-- @component A formula with no model. It takes a whole table to show that it has none. -->
<script lang="ts">
  import { literalName } from '$lib/core/reductions/sat/formula';
  import { clauseText } from '$lib/core/reductions/sat/formats/typed';
  import { literalsOfWord } from '$lib/core/reductions/sat/problem';
  import { WITHOUT_MODEL } from '$lib/core/reductions/sat/worked-example';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import FormulaPicture from '../FormulaPicture.svelte';

  const { step, text }: FigureProps = $props();

  const { formula, tries } = WITHOUT_MODEL;
  const n = formula.variables.length;
  const textOf = (word: number) => clauseText(formula, literalsOfWord(formula, word)).replaceAll('∨', 'or');
</script>

<Slide --side-width="33rem" --text-size="1.6rem" --formula-size="1.6rem">
  {#snippet picture()}
    {#if step === 0}
      <FormulaPicture {formula} />
    {:else}
      <div class="card showcase">
        <table {@attach offerElement(() => 'Every choice of values')}>
          <thead><tr><th colspan={n}>These misses</th><th>leave the word of</th></tr></thead>
          <tbody>
            {#each tries as { values, left }, row (row)}
              <tr>
                {#each values as literal (literal)}<td class="guess">
                    {literalName(formula, literal)}
                  </td>{/each}
                <td>{textOf(left[0])}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  {/snippet}
  {@render text()}
</Slide>

<style>
  table {
    border-collapse: collapse;
    font-size: calc(1.3 * var(--least-text));
  }
  th,
  td {
    padding: 0.25em 0.6em;
    text-align: left;
  }
  td {
    border-top: 1px solid var(--rule);
    font-family: var(--mono);
  }
  .guess {
    color: var(--miss);
    font-weight: 700;
    text-align: right;
  }
</style>
