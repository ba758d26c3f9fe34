<!-- @component A picture for paper, with its words beside it. -->
<script lang="ts">
  import { formatSvg } from '$lib/core/figure/svg';
  import { wordTableFigure } from '$lib/core/reductions/word-table';
  import { Crossing } from '$lib/features/reduction';
  import StillScene from '$lib/kit/scene/StillScene.svelte';
  import type { Picture } from '../place';
  import Legend from '$lib/kit/scene/Legend.svelte';

  const { picture }: { picture: Picture } = $props();

  const { scene, crossing, dictionary, marks } = $derived(picture);
</script>

<div class="printed card">
  <div class="parts">
    {#if crossing}<Crossing {...crossing} />{:else if scene}<StillScene {scene} label="The graph" />{/if}
    {#if !crossing && marks?.filled !== 0}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- formatSvg escapes labels -->
      <div class="words">{@html formatSvg(wordTableFigure(dictionary, marks), 'The words')}</div>
    {/if}
  </div>
  <div class="aside">
    {#if picture.scene}<Legend roles={picture.legend ?? {}} of={picture.scene} />{/if}
  </div>
</div>

<style>
  .card {
    padding: 0.4rem;
  }
  .parts {
    display: flex;
    justify-content: center;
    max-width: var(--plate-width, 110mm);
    height: 48mm;
    margin-inline: auto;
  }
  .parts > :global(.card) {
    border: none;
  }
  .words {
    max-width: 45%;
  }
  .words :global(svg) {
    width: auto;
    max-width: 100%;
    height: 100%;
  }
</style>
