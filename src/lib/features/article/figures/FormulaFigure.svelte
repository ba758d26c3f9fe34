<!-- @component A formula beside its words, under each choice of values in turn. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { clauseText } from '$lib/core/reductions/sat/formats/typed';
  import { WITH_MODEL, WITHOUT_MODEL } from '$lib/core/reductions/sat/worked-example';
  import { WordTable } from '$lib/features/reduction';
  import { FormulaPicture, savedGame } from '$lib/features/sat';
  import { Names } from '$lib/features/words';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import type { Article } from '../article.svelte';
  import Figure from '../parts/Figure.svelte';

  const { article }: { article: Article } = $props();

  const added = clauseText(WITHOUT_MODEL.formula, WITHOUT_MODEL.formula.clauses.at(-1) ?? []).replaceAll(
    '∨',
    'or',
  );
  const example = $derived(article.addsClause ? WITHOUT_MODEL : WITH_MODEL);
  const { formula, dictionary: of, tries, models } = $derived(example);
  const { values, left } = $derived(tries[article.choice - 1]);
</script>

<Figure page={{ route: '/sat/mirror', state: savedGame(example, values) }}>
  <div class="parts">
    <FormulaPicture {formula} missed={values} />
    <div class="words"><WordTable dictionary={of} guessed={values} {left} isUncoloured /></div>
  </div>
  {#snippet controls()}
    <Slider
      label="Choice"
      min={1}
      max={tries.length}
      bind:value={() => article.choice, (to) => (article.choice = to)}
    />
    <label>
      <input type="checkbox" bind:checked={() => article.addsClause, (to) => (article.addsClause = to)} />
      Add the clause “{added}”
    </label>
  {/snippet}
  {#snippet caption()}
    The guesses <Names {of} symbols={values} />
    {#if left.length === 0}
      are a model. Every word holds one of them, so they cannot all be misses. With one more clause, “{added}”,
      each of the {tries.length} choices would leave a word.
    {:else}
      are no model, so the setter can say “miss” to all of them and keep <Names {of} words={left} />.
      {models.length > 0
        ? 'But the guesser has a better choice.'
        : `Each of the ${tries.length} choices leaves a word, so it can force ${counted(values.length, 'miss', 'misses')}.`}
    {/if}
  {/snippet}
</Figure>

<style>
  .parts {
    --formula-size: 1.1rem;
    --largest-tile: 1.9rem;
    --table-height: 17rem;
    display: flex;
    gap: 0.8rem;
  }
  @media print {
    .words {
      width: 8rem;
    }
  }
  @media screen and (width < 60rem) {
    .parts {
      flex-direction: column;
    }
  }
</style>
