<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { WordTable } from '$lib/features/reduction';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import type { DominatingSetStages } from '../stages.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import { Term } from '$lib/features/glossary';

  const { reduction }: { reduction: DominatingSetStages } = $props();
</script>

<Slide --side-width="33rem" --text-size="1.65rem">
  {#snippet picture()}<GraphCanvas
      scene={dominationScene(reduction.drawing, reduction.gamma.result?.set ?? [])}
      edition={reduction.editor.edition}
    />{/snippet}
  {#snippet words()}<WordTable dictionary={reduction.dictionary} />{/snippet}
  <p><b>Three matchings</b> turn a 3-regular graph into proper words, in polynomial time.</p>
  <p><b>The guesser</b> tries a smallest dominating set. One guess must hit, and that hit names the word.</p>
  <p><b>The setter</b> says “miss” whenever that leaves a vertex undominated.</p>
  <p>
    <b>So</b>
    <Maths tex="W = \gamma - 1" />. The setter can force <Maths tex="d" /> misses exactly when <Maths
      tex="\gamma > d"
    />, and deciding that is <Term of="coNP-hard" />.
  </p>
</Slide>
