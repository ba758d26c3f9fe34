<!-- @component What the lecture prints as: every slide at its last step. It exists only while the browser prints. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Lecture } from '$lib/state/lecture/lecture.svelte';
  import { DECK } from './deck';
  import StillSlide from './StillSlide.svelte';

  const { lecture }: { lecture: Lecture } = $props();

  let hideAgain = $state<() => void>();

  function onbeforeprint() {
    flushSync(() => (hideAgain ??= lecture.revealAll()));
  }
  function onafterprint() {
    hideAgain?.();
    hideAgain = undefined;
  }
</script>

<svelte:window {onbeforeprint} {onafterprint} />

{#if hideAgain}
  <div class="handout">
    {#each DECK as slide (slide.id)}
      <section>
        <p class="caption">{slide.index + 1} · {slide.chapter.name}</p>
        <StillSlide {lecture} {slide} scale={0.45} />
      </section>
    {/each}
  </div>
{/if}

<style>
  .handout {
    display: none;
  }
  @media print {
    .handout {
      --paper: white;
      display: block;
      width: fit-content;
      margin: auto;
    }
    section {
      padding-bottom: 0.6rem;
      break-inside: avoid;
    }
  }
</style>
