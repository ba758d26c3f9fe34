<!-- @component Shows step by step how each trail's edges become arrows, and how the arrows become words. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { trailScene, twoCopiesScene } from '$lib/core/reductions/vertex-cover/two-letters/scenes';
  import { WordTable } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import type { TwoLetterStages } from './stages.svelte';
  import Values from './Values.svelte';

  const { stages }: { stages: TwoLetterStages } = $props();

  const { walk, trails, dictionary: of, clashes } = $derived(stages);
  const isFinished = $derived(walk.step === walk.last);
  const walked = $derived(trails.slice(0, walk.step));
  const trail = $derived(walk.step > 0 ? trails.at(walk.step - 1) : undefined);
  const clash = $derived(clashes.at(0));

  function wordsOf(arrows: readonly (readonly number[])[]): number[] {
    const spelled = new Set(arrows.map(String));
    return [...of.words.keys()].filter((w) => spelled.has(`${of.words[w]}`));
  }
  const written = $derived(wordsOf(walked.flat()));
  const spoken = $derived(trail ? wordsOf(trail) : isFinished || walk.step === 0 ? [] : clash?.words);
</script>

<Workbench>
  {#snippet toolbar()}
    <button aria-disabled={isFinished} onclick={() => (walk.step = walk.last)}>Skip to the words</button>
  {/snippet}

  {#snippet picture()}
    <GraphCanvas
      scene={isFinished ? twoCopiesScene(stages) : trailScene(stages, walked, walk.step - 1)}
      edition="{stages.editor.edition} {isFinished}"
    >
      An arrow is a word: first its tail, and then its head.
    </GraphCanvas>
  {/snippet}

  {#snippet controls()}<Stepper timeline={walk} />{/snippet}

  {#snippet words()}
    <WordTable dictionary={of} isUncoloured {spoken} isWritten={(w) => isFinished || written.includes(w)} />
  {/snippet}

  {#snippet narration()}
    {#if walk.step === 0}
      <h2>Which end comes first?</h2>
      <p>
        The word of an edge will be its two ends, and nothing else. With only two positions, a vertex with 3
        edges must stand twice in one of them. We choose directions so that it never stands there three times.
      </p>
    {:else if trail}
      <h2>Walk {walk.step} of {trails.length}</h2>
      <p>
        Start at <Names {of} symbols={[trail[0][0]]} />, and follow unused edges until you are stuck, at
        <Names {of} symbols={[trail[trail.length - 1][1]]} />. That gives {counted(trail.length, 'arrow')}.
      </p>
      <p>
        A walk leaves a vertex as often as it enters it, except at its ends. So we start at a vertex with an
        odd number of unused edges, while there is one.
      </p>
    {:else if !isFinished}
      <h2>A hit leaves at most two words</h2>
      <p>
        At most two arrows leave a vertex, and at most two enter it.
        {#if clash}A hit on <Names {of} symbols={[clash.symbol]} /> in position {clash.position + 1} fits
          <Names {of} words={clash.words} />, so the setter may gain one more miss.
        {:else}Here there is never even a second, but in other graphs the setter may gain one more miss.{/if}
      </p>
    {:else}
      <h2>Two copies make up for it</h2>
      <p>
        A cover now needs twice as many vertices, but the setter still gains at most one miss. That is too
        little to hide the size of the cover.
      </p>
    {/if}
  {/snippet}

  {#if isFinished}<Values {stages} />{/if}
</Workbench>
