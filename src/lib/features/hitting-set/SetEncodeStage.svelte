<!-- @component König's colouring step by step, for any problem about sets. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { colouringScene, membershipEnds } from '$lib/core/reductions/hitting-set/membership-scene';
  import { Values, WordTable } from '$lib/features/reduction';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Outline from '$lib/kit/timeline/Outline.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import ColouringNarration from './ColouringNarration.svelte';
  import OwnWorking from './OwnWorking.svelte';
  import type { SetStages } from './set-stages.svelte';

  /** `children` are shown under the narration once the words are finished. `values` replaces the card with τ and W. */
  const { stages, values, children }: { stages: SetStages; values?: Snippet; children?: Snippet } = $props();

  const { problem, instance, family, trace, colouring, dictionary } = $derived(stages);
  const { set, elements, touch, all } = $derived(problem.wording);
  const step = $derived(trace[colouring.step]);
  const isFinished = $derived(step.kind === 'words');
  const isSplit = $derived(step.kind !== 'instance');
  const labels = $derived(family.sets.map((_, j) => problem.labelSet(instance, j)));
  const scene = $derived(isSplit ? colouringScene(family, labels, step) : problem.scene(stages));

  const parts = $derived(
    [
      { name: `A word for each ${set}`, step: 0 },
      { name: 'A link for each letter', step: 1 },
      { name: 'A position for each link', step: 2 },
      { name: 'A swap makes room', step: trace.findIndex(({ kind }) => kind === 'blocked') },
      { name: 'The finished words', step: colouring.last - 1 },
    ].filter(({ step }) => step >= 0),
  );
</script>

<Workbench --table-width="12rem" --narration-size={isFinished ? undefined : '1.2rem'}>
  {#snippet toolbar()}
    <button aria-disabled={isFinished} onclick={() => (colouring.step = colouring.last)}>
      Skip to the words
    </button>
  {/snippet}

  {#snippet picture()}
    <GraphCanvas {scene} label="König’s colouring" edition="{stages.edition} {isSplit}">
      {#if colouring.step < 2}Point at a part of the picture to find it in the words.
      {:else}A link has the colour of its position.
        {step.draft[0].length > 5 ? 'Position 1 and those after 5 are' : 'Position 1 is'} grey.{/if}
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}<Stepper timeline={colouring} />{/snippet}

  {#snippet words()}
    <WordTable
      {dictionary}
      {...stages.tableLook}
      draft={isFinished ? undefined : step.draft}
      spoken={'set' in step ? [step.set] : []}
      followed={'element' in step ? step.element : undefined}
      arcOf={(set, p) => membershipEnds(family, { set, element: step.draft[set][p] })}
    />
  {/snippet}

  {#snippet narration()}<ColouringNarration {stages} {step} />{/snippet}

  {#if isFinished}
    {#if values}{@render values()}{:else}<Values
        {stages}
        meaning="fewest {elements} that {touch} {all}"
        theorem="Theorem D"
      />{/if}
    {@render children?.()}
  {/if}
  <div class="stack sink">
    <Outline timeline={colouring} {parts} />
    <OwnWorking />
  </div>
</Workbench>
