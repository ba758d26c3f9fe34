<!-- @component Offers two ways to go on with a graph that is not cubic: make it cubic, or encode it as it is. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { Term } from '$lib/features/glossary';
  import type { DominatingSetStages } from './stages.svelte';

  const { stages, onchosen }: { stages: DominatingSetStages; onchosen?: () => void } = $props();

  const { editor, asItIs } = $derived(stages);

  function encodeAsItIs() {
    asItIs.isChosen = true;
    onchosen?.();
  }
</script>

<div class="ways">
  <button class={{ primary: !asItIs.isChosen }} onclick={() => editor.complete()}>
    <WandSparkles /> Make it cubic
  </button>
  <p class="aside">
    The paper’s proof is for <Term of="regular" as="cubic" /> graphs, in which every vertex has three neighbours.
  </p>
  {#if editor.graph.labels.length > 0}
    <button
      class={{ primary: asItIs.isChosen }}
      disabled={asItIs.refusal !== undefined}
      onclick={encodeAsItIs}
    >
      Encode it as it is
    </button>
    {#if asItIs.refusal}
      <p class="fault">{asItIs.refusal}</p>
    {:else}
      <p class="aside">Beyond the paper, any graph works if short words are padded with extra letters.</p>
    {/if}
  {/if}
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6rem 0.8rem;
  }
</style>
