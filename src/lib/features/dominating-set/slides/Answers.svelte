<!-- @component The reduction's two arrows. The second step follows the one from no, and the others the one from yes. -->
<script lang="ts">
  import { Crossing } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { step, text }: FigureProps = $props();
</script>

<Slide --side-width="31rem">
  {#snippet picture()}
    <Crossing
      source={{ name: 'Dominating Set', yes: 'γ ≤ d', no: 'γ > d' }}
      arrows={['Lemma 10', 'Lemma 11']}
      answer={step !== 1}
    />
  {/snippet}
  {@render text()}
</Slide>
