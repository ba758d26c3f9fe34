<!-- @component Back, next, autoplay and a scrubber for a timeline. Arrow keys and a clicker move it too. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { advance, canAdvance, retreat, type Timeline } from './timeline';
  import { stepDirection } from '../ui/keys';

  interface Props {
    timeline: Timeline;
    /** What one step is called. */
    unit?: string;
    playing?: boolean;
  }
  let { timeline, unit = 'Step', playing = $bindable(false) }: Props = $props();

  const MS_PER_STEP = 1800;
  let speed = $state(1);

  $effect(() => {
    if (!playing) return;
    if (!canAdvance(timeline)) return void (playing = false);
    // The delay starts when a step is shown, so that moves never queue up behind a slow search.
    const from = timeline.step;
    const timer = setTimeout(() => timeline.step === from && advance(timeline), MS_PER_STEP / speed);
    return () => clearTimeout(timer);
  });

  function move(direction: number) {
    playing = false;
    (direction > 0 ? advance : retreat)(timeline);
  }

  function seek(step: number) {
    playing = false;
    timeline.step = step;
  }

  function togglePlay() {
    if (playing) return void (playing = false);
    if (canAdvance(timeline)) advance(timeline);
    else seek(0);
    playing = true;
  }

  function onkeydown(event: KeyboardEvent) {
    const direction = stepDirection(event);
    if (!direction) return;
    event.preventDefault();
    move(direction);
  }
</script>

<svelte:window {onkeydown} />

<div class="row stepper" role="group" aria-label="Timeline">
  <button aria-label="Back" aria-disabled={timeline.step === 0} onclick={() => move(-1)}>
    <ChevronLeft />
  </button>
  <button class="primary" aria-disabled={!canAdvance(timeline)} onclick={() => move(1)}>
    Next <ChevronRight />
  </button>
  <input
    type="range"
    aria-label={unit}
    max={timeline.last}
    value={timeline.step}
    disabled={timeline.last === 0}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
  <span class="count aside">{timeline.step}/{timeline.last}</span>
  <button aria-label={playing ? 'Pause' : 'Autoplay'} title="Autoplay" onclick={togglePlay}>
    {#if playing}<Pause />{:else}<Play />{/if}
  </button>
  <select aria-label="Speed" bind:value={speed}>
    {#each [0.5, 1, 2, 4] as option (option)}<option value={option}>{option}×</option>{/each}
  </select>
</div>

<style>
  .stepper {
    flex-wrap: nowrap;
  }
  input {
    flex: 1;
    width: 0;
  }
  select {
    padding-inline: 0.2rem;
  }
  .count {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
