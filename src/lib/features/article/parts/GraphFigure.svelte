<!-- @component The reader's graph with its words. It is interactive on screen, and a plain drawing in print. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SentenceText } from '$lib/features/reduction';
  import SmallScene from '$lib/kit/scene/SmallScene.svelte';
  import { printing } from '$lib/kit/ui/printing.svelte';
  import type { FullPage } from '../full-pages';
  import type { Picture } from '../place';
  import Figure from './Figure.svelte';
  import Plate from './Plate.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import Words from './Words.svelte';

  interface Props {
    picture: Picture;
    page: FullPage;
    onvertex?: (v: number) => void;
    controls: Snippet;
  }
  const { picture: given, page, onvertex, controls }: Props = $props();

  // These figures introduce the graph, and a faded edge would all but vanish on paper.
  const picture = $derived({
    ...given,
    scene: given.scene && {
      ...given.scene,
      links: given.scene.links.map((link) => (link.role === 'faded' ? { ...link, role: undefined } : link)),
    },
  });
  const { scene, marks, sentence, dictionary } = $derived(picture);
</script>

<Figure {page} {controls}>
  <div class="unprinted">
    <div class="canvas">
      {#if scene}
        <SmallScene {scene} {onvertex}><Legend roles={picture.legend ?? {}} of={scene} /></SmallScene>
      {/if}
    </div>
    {#if marks?.filled !== 0}<Words {picture} />{/if}
  </div>
  {#if printing.hasBegun}<Plate {picture} />{/if}
  {#snippet caption()}<SentenceText {sentence} of={dictionary} />{/snippet}
</Figure>

<style>
  .canvas {
    display: flex;
    height: 21rem;
  }
</style>
