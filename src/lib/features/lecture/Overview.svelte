<!-- @component Every slide by chapter, with a checkbox that includes it and the minute at which it should start. -->
<script lang="ts">
  import { counted, listed } from '$lib/core/prose';
  import type { Lecture } from './lecture.svelte';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import StillSlide from './StillSlide.svelte';
  import RouteChoice from './RouteChoice.svelte';

  let { lecture, open = $bindable() }: { lecture: Lecture; open: boolean } = $props();

  const { plan, deck, chosen } = $derived(lecture);
  const hidesLater = $derived(lecture.slide.figure?.hidesLaterSlides && lecture.timeline.step === 0);
  const gaps = $derived(deck.filter(({ id, settings }) => settings.isEssential && !plan.shows(id)));
</script>

<Dialog title="All slides" bind:open --dialog-width="75rem">
  <div class="row">
    <RouteChoice {plan} />
    <p role="status">
      The {counted(chosen.length, 'ticked slide')} will take {counted(lecture.minutes, 'minute')}.
      {#if gaps.length > 0}
        <b>The proof has a gap without {listed(gaps.map(({ title }) => `“${title}”`))}.</b>
      {/if}
    </p>
  </div>
  <div class="slides" {@attach rovingFocus()}>
    {#each deck as slide (slide.id)}
      {const { chapter, index, id, title } = $derived(slide)}
      {const isCurrent = $derived(slide === lecture.slide)}
      {const slot = $derived(chosen.find((slot) => slot.slide === slide))}
      <div
        class={[
          'slide',
          { isCurrent, isSkipped: !slot, isHidden: hidesLater && index > lecture.slide.index },
        ]}
      >
        <p class="caption">{deck[index - 1]?.chapter === chapter ? '' : chapter}</p>
        <StillSlide {slide} scale={0.1677} />
        <button
          aria-current={isCurrent || undefined}
          onclick={() => (lecture.go(slide), (open = false))}
          {@attach (button) => void (isCurrent && requestAnimationFrame(() => button.focus()))}
        >
          <b>{slot?.number}</b>
          {title} <span class="aside push">{slot ? `${slot.startsAt}:00` : 'hidden'}</span>
        </button>
        <input
          type="checkbox"
          aria-label="Show “{title}”"
          bind:checked={() => plan.shows(id), (isShown) => plan.tick(id, isShown)}
        />
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .row {
    position: sticky;
    top: -1.1rem;
    z-index: 1;
    gap: 0.4rem 1rem;
    padding-block: 0.4rem;
    background: var(--card);
  }
  .slides {
    display: grid;
    grid-template-columns: repeat(auto-fill, 13.42rem);
    justify-content: space-evenly;
    gap: 0.3rem 0.9rem;
  }
  .slide {
    position: relative;
  }
  .slide > :global(div) {
    content-visibility: auto;
  }
  .isHidden > :global(div > *) {
    visibility: hidden;
  }
  .isSkipped > :global(div) {
    opacity: 0.35;
  }
  input {
    position: absolute;
    inset: 1.4rem 0.2rem auto auto;
    width: 1.5rem;
    height: 1.5rem;
  }
  .caption {
    height: 1.2rem;
    color: var(--ink);
  }
  button,
  button:hover {
    align-items: baseline;
    width: 100%;
    padding: 0.2rem 0;
    border: none;
    background: none;
    font-size: 0.88rem;
    text-align: left;
    outline: none;
  }
  .aside {
    font-size: 0.8rem;
    white-space: nowrap;
  }
  /* Stretches the button over the slide's picture, so that clicking the picture presses it. */
  button::after {
    content: '';
    position: absolute;
    inset: 0.95rem -0.3rem 0;
    border: 3px solid transparent;
    border-radius: var(--radius);
  }
  .isCurrent button::after,
  button:hover::after {
    border-color: var(--stroke);
  }
  button:focus::after {
    border-color: var(--ink) !important;
  }
</style>
