<!-- @component Where the lecture is: a segment for each slide, as wide as it is long, grouped by chapter. -->
<script lang="ts">
  import { groups, sum } from 'd3';
  import type { Lecture } from './lecture.svelte';

  const { lecture }: { lecture: Lecture } = $props();

  const { running, slot, slide, timeline } = $derived(lecture);
  const done = (number: number) =>
    number === slot.number ? (timeline.step + 1) / (timeline.last + 1) : Number(number < slot.number);
</script>

<div class="progress">
  <p class="aside" aria-live="polite">
    <b>{slot.number}/{running.length}</b>
    {slide.chapter}<span class="offscreen">: {slide.title}</span>
  </p>
  <div class="bar" aria-hidden="true">
    {#each groups(running, ({ slide }) => slide.chapter) as [chapter, slots] (chapter)}
      <div style:flex={sum(slots, ({ minutes }) => minutes)}>
        {#each slots as { number, minutes } (number)}<i
            style:flex={minutes}
            style:--done="{100 * done(number)}%"
          ></i>{/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .progress {
    flex: 1 1 9rem;
    margin-inline: 0.5rem;
  }
  .bar,
  .bar div {
    display: flex;
    gap: 1px;
  }
  .bar {
    gap: 0.3rem;
  }
  i {
    height: 0.4rem;
    background: linear-gradient(to right, var(--ink) var(--done), var(--rule) 0);
  }
</style>
