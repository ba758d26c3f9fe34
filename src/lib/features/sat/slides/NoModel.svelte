<!-- @component One more clause leaves no model, and it takes a whole table to show that. -->
<script lang="ts">
  import { literalName } from '$lib/core/reductions/sat/formula';
  import { clauseText } from '$lib/core/reductions/sat/formats/typed';
  import { literalsOfWord } from '$lib/core/reductions/sat/problem';
  import { WITHOUT_MODEL } from '$lib/core/reductions/sat/worked-example';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import FormulaPicture from '../FormulaPicture.svelte';

  const { step }: SlideProps = $props();

  const { formula, dictionary, tries } = WITHOUT_MODEL;
  const n = formula.variables.length;
  const added = dictionary.words.length - 1;
  const textOf = (word: number) => clauseText(formula, literalsOfWord(formula, word)).replaceAll('∨', 'or');
</script>

<Slide --side-width="33rem" --text-size="1.6rem" --formula-size="1.6rem">
  {#snippet picture()}
    {#if step === 0}
      <FormulaPicture {formula} spoken={[added]} />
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
  {#if step === 0}
    <p>Add one clause: <b>{textOf(added)}</b>. It rules out the only model.</p>
    <Ask>Can the setter now force {n} misses? How would you convince us?</Ask>
  {:else}
    <p>
      <b>Yes.</b> Guesses that skip a variable leave its word. Each of the {tries.length} ways to give every variable
      a value leaves the word of a clause.
    </p>
  {/if}
  {#if step > 1}
    <p><b>So the setter’s question is “is there no model?”, and that is coNP-hard.</b></p>
    <p>
      <TextWithFormulas
        text="One model proves a no. A yes speaks of all $2^n$ choices for $n$ variables, and no short proof of that is known in general."
      />
    </p>
  {/if}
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
