<script lang="ts">
  import { familiesOf } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { FamilyBars, WordChips } from '$lib/features/hangman';
  import type { Opening } from './opening.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';

  const { opening, step, text }: FigureProps & { opening: Opening } = $props();

  const { trace, dictionary: of } = $derived(opening);
  // The first guess is shown twice: as a question, and then with its answer.
  const at = $derived(Math.max(0, step - 1));
  const [before, after] = $derived(trace.slice(at));
  const { guess, positions } = $derived(after.turns[at]);
  const families = $derived(familiesOf(of, before.words, guess));
</script>

<Slide --zoom="1.6" --side-width="25rem">
  {#snippet picture()}
    <div class="card stack large">
      <FamilyBars game={before} {guess} {families} most={5} marks={step > 0 ? { kept: positions } : {}} />
      <WordChips game={step > 0 ? after : before} most={6} />
    </div>
  {/snippet}
  <p>
    The guess <Names {of} symbols={[guess]} /> splits {counted(before.words.length, 'word')} into
    <b>{counted(families.length, 'family', 'families')}</b>, one for each answer.
  </p>
  {#if step > 0}<p>The setter keeps the largest, with {counted(after.words.length, 'word')}.</p>{/if}
  {@render text()}
</Slide>

<style>
  .card {
    flex: 1;
    justify-content: space-between;
    overflow: hidden;
  }
  /* The examples end after a whole word. */
  .card :global(.sample) {
    max-height: 1.3em;
    line-height: 1.3;
    white-space: normal;
  }
</style>
