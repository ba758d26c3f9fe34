<!-- @component A guesser's whole plan, which has one ending for each word. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { fitting, Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import type { DominatingSetStages } from '../stages.svelte';
  import { planOf } from './endings';

  const { reduction, text }: FigureProps & { reduction: DominatingSetStages } = $props();

  const { dictionary: of, gamma } = $derived(reduction);
</script>

<Slide --side-width="31rem">
  {#snippet picture()}
    <div class="card stack fill" {@attach fitting()}>
      <ol {@attach offerElement(() => 'The guesser’s plan')}>
        {#each planOf(of, gamma.result?.set ?? []) as { guess, misses, words } (guess)}
          <li>
            {#if misses > 0}<p class="miss">↓ a miss</p>{/if}
            <p class="guess">Guess <Names {of} symbols={[guess]} /></p>
            <p class="row">
              <span>a hit →</span>
              {#each words as word (word)}<Names {of} words={[word]} />{/each}
              <span class="offscreen">after {counted(misses, 'miss', 'misses')}</span>
            </p>
          </li>
        {/each}
      </ol>
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    justify-content: safe center;
    overflow: auto;
  }
  ol {
    display: grid;
    gap: 0.5em;
    padding: 0 0.4em;
    font-size: calc(1.3 * var(--least-text) * var(--fit, 1));
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5em;
  }
  .guess {
    padding: 0.3em 0.6em;
    border: 2px solid var(--ink);
    border-radius: var(--radius);
    font-weight: 600;
  }
  .miss {
    grid-column: 1 / -1;
    padding-left: 0.6em;
    color: var(--miss);
    font-weight: 700;
  }
</style>
