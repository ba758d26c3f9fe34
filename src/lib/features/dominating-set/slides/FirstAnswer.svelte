<!-- @component The two families of a guess, between which the setter cannot choose without knowing W. -->
<script lang="ts">
  import { WordTable } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import type { DominatingSetStages } from '../stages.svelte';
  import { firstAnswers } from './endings';

  const { reduction, step, text }: FigureProps & { reduction: DominatingSetStages } = $props();

  const ADDED_WORDS = 3;
  const MOST_ROWS = 12;
  const { guess, hit, miss } = $derived(firstAnswers(reduction.dictionary, ADDED_WORDS));
  const letter = $derived(hit.symbols[guess]);
</script>

{#snippet cost(tex: string)}
  <p class="cost">
    {#if step > 0}<Maths {tex} /> misses{/if}
  </p>
{/snippet}

<Slide --side-width="31rem" --text-size="1.65rem">
  {#snippet picture()}
    <div class="card">
      <div class="stack">
        {@render cost('W')}
        <WordTable
          dictionary={hit}
          name="A hit on {letter} keeps"
          found={[guess]}
          columns={Math.min(2, Math.ceil(hit.words.length / MOST_ROWS))}
          isUncoloured
        />
      </div>
      <div class="stack">
        {@render cost('d')}
        <WordTable dictionary={miss} name="A miss keeps" isUncoloured --largest-tile="2.5rem" />
      </div>
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    --table-height: 26rem;
    --table-width: 28rem;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.5rem;
    min-height: 0;
    overflow: auto;
  }
  .stack {
    gap: 0.2rem;
  }
  .cost {
    min-height: 1.4em;
    font: 600 calc(1.4 * var(--least-text)) var(--display);
  }
</style>
