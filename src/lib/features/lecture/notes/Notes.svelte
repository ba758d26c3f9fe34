<!-- @component The speaker's window: advice on delivery, the answers, the clock, and what comes next. -->
<script lang="ts">
  import { SvelteDate } from 'svelte/reactivity';
  import { Blocks } from '$lib/features/document';
  import { MINUTE } from '../class-clock.svelte';
  import StillSlide from '../StillSlide.svelte';
  import TypesGuesses from '../TypesGuesses.svelte';
  import type { Follower } from './follower.svelte';
  import type { Report } from './messages';

  interface Props {
    lecture: Follower;
    report: Report;
    onoverview: () => void;
  }
  const { lecture, report, onoverview }: Props = $props();

  const press = (key: string) => lecture.ask({ type: 'press', key: { key } });

  const { slide, number, startsAt } = $derived(lecture.slot);
  const coming = $derived(lecture.running.at(number)?.slide);
  const endsAt = $derived(startsAt + lecture.slot.minutes);

  const now = new SvelteDate();
  const { startedAt } = $derived(report);
  const minutes = $derived(startedAt === undefined ? 0 : Math.max(0, now.getTime() - startedAt) / MINUTE);
  const clock = $derived(`${Math.floor(minutes)}:${`${Math.floor(minutes * 60) % 60}`.padStart(2, '0')}`);
  const behind = $derived(Math.floor(minutes - endsAt));

  $effect(() => {
    const timer = setInterval(() => now.setTime(Date.now()), 500);
    return () => clearInterval(timer);
  });
</script>

<div class="speaker stack">
  <div class="row">
    <b class="clock" role="timer">{clock}</b>
    <p>This slide: minute {startsAt} to {endsAt}</p>
    {#if behind > 0}<p class="fault">{behind} min behind</p>{/if}
    <button class="push" onclick={() => lecture.ask({ type: 'clock', minutes: startsAt })}>
      Set the clock to {startsAt}:00
    </button>
  </div>
  {#if report.isBlank}
    <p class="fault" role="status"><b>The screen is blank.</b> Any key brings the slide back.</p>
  {:else if report.refusedFullScreen}
    <p class="fault" role="status">
      The browser refused. For full screen, click the slides and press F5 there.
    </p>
  {/if}
  <h1>{number}. {slide.title}</h1>
  <div class="notes stack"><Blocks blocks={slide.notes} /></div>
  <div class="row slides">
    <div>
      <p class="caption">Now: step {lecture.timeline.step + 1} of {lecture.timeline.last + 1}</p>
      <StillSlide {slide} scale={0.38} />
    </div>
    {#if coming}<div>
        <p class="caption">Next slide</p>
        <StillSlide slide={coming} scale={0.26} />
      </div>{/if}
  </div>
  <div class="row">
    <button onclick={() => press('PageUp')}>Back</button>
    <button class="primary" onclick={() => press('PageDown')}>Next</button>
    <button onclick={onoverview}>Slides</button>
    <span class="aside push"><TypesGuesses {lecture} /></span>
  </div>
</div>

<style>
  .speaker {
    min-height: calc(100dvh - 1.3rem);
    flex: none;
  }
  .row {
    column-gap: 1rem;
  }
  .clock {
    font: 700 2.2rem var(--mono);
  }
  h1 {
    font-size: 1.7rem;
  }
  .notes {
    flex: 1;
    font-size: 1.25rem;
  }
  .slides {
    align-items: start;
  }
</style>
