<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { undominated } from '$lib/core/graph/graph';
  import { counted } from '$lib/core/prose';
  import Legend, { DOMINATION_ROLES } from '$lib/kit/scene/Legend.svelte';
  import { Names } from '$lib/features/words';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { GraphSlides } from './graph-slides.svelte';
  import Result from '$lib/kit/slides/Result.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import { Term } from '$lib/features/glossary';

  const { slides, step }: SlideProps & { slides: GraphSlides } = $props();

  const { reduction, gamma, attempt } = $derived(slides);
  const { drawing, graph, editor, dictionary: of } = $derived(reduction);
  const revealed = $derived(step > 0 ? gamma : undefined);
  const left = $derived(undominated(graph, attempt).length);
  // If the class found a smallest set, theirs is the one shown.
  const set = $derived(
    !revealed || (left === 0 && attempt.length === revealed.lower) ? attempt : revealed.set,
  );

  function toggle(v: number) {
    slides.attempt = attempt.includes(v) ? attempt.filter((u) => u !== v) : [...attempt, v];
  }
</script>

<Slide --side-width="31rem">
  {#snippet picture()}
    <GraphCanvas
      scene={dominationScene(drawing, set)}
      edition={editor.edition}
      onvertex={revealed ? undefined : toggle}
    >
      <Legend roles={DOMINATION_ROLES} />
    </GraphCanvas>
  {/snippet}
  <p>We write <Maths tex="\gamma" /> (gamma) for the size of a smallest dominating set.</p>
  {#if revealed}
    <p>
      Here <Value name="\gamma" of={revealed} />: <Names {of} symbols={set} /> will do, and no smaller set does.
    </p>
    {#if step > 1}
      <Result tag="Theorem 5">
        <b>Dominating Set</b> asks, for a graph and a number <Maths tex="d" />, whether <Maths
          tex="\gamma \le d"
        />. It is <Term of="NP-hard" />, even on 3-regular graphs.
      </Result>
      <p class="aside">Kikuno, Yoshida and Kakuda proved this in 1980. We quote it, and do not prove it.</p>
    {/if}
  {:else}
    <Ask>
      We used {counted(slides.dominate.all.length, 'vertex', 'vertices')}. How few are enough?
    </Ask>
    {#if attempt.length > 0}<p>
        You have picked {attempt.length}, which leaves {left || 'none'} undominated.
      </p>{/if}
  {/if}
</Slide>
