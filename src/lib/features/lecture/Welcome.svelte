<!-- @component What a lecturer sets up before the class, under the title slide. -->
<script lang="ts">
  import { OfflineCopy } from '$lib/features/site';
  import type { Lecture } from './lecture.svelte';
  import RouteChoice from './RouteChoice.svelte';

  const { lecture }: { lecture: Lecture } = $props();

  let isCleared = $state(false);
</script>

<div class="row aside">
  <RouteChoice plan={lecture.plan} />
  <OfflineCopy />
  <button onclick={() => (lecture.startAfresh(), (isCleared = true))}>Clear the class’s moves</button>
  <span role="status">{isCleared ? 'Cleared.' : ''}</span>
  <p class="push">
    <kbd>→</kbd> next, <kbd>←</kbd> back, <kbd>Shift</kbd> <kbd>→</kbd> skip a slide, <kbd>Esc</kbd> all
    slides,
    <kbd>F5</kbd> full screen
  </p>
</div>

<style>
  div {
    margin-top: 0.7rem;
  }
</style>
