<!-- @component Every slide by its title, to choose, add, hide, move and delete. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { counted, listed } from '$lib/core/prose';
  import { ARROWS } from '$lib/kit/ui/keys';
  import type { LectureEditor } from './editor.svelte';
  import { mistakesOf } from './slide-mistakes';
  import { PLAIN_SLIDE, QUESTION_SLIDE } from './slide-text';

  const { editor, onadded }: { editor: LectureEditor; onadded: () => void } = $props();

  const { deck, chosen, plan, minutes, slide: current } = $derived(editor.lecture);
  const gaps = $derived(deck.filter(({ id, settings }) => settings.isEssential && !plan.shows(id)));
  let drag = $state<{ from: number; to: number }>();
  let list: HTMLElement;

  // The button that opened the editor is gone, and the focus with it.
  onMount(() => list.children[current.index].querySelector('button')?.focus({ preventScroll: true }));

  // The list alone scrolls, where scrollIntoView would move a narrow page too.
  $effect(() => {
    const { offsetTop, offsetHeight } = list.children[current.index] as HTMLElement;
    const least = offsetTop + 2 * offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), offsetTop - offsetHeight);
  });

  function onkeydown(event: KeyboardEvent) {
    const next = deck[current.index + (ARROWS[event.key]?.y || NaN)];
    if (!next) return;
    event.preventDefault();
    editor.select(next);
    list.children[next.index].querySelector('button')?.focus();
  }

  function ondragover(event: DragEvent, to: number) {
    if (!drag) return;
    event.preventDefault();
    drag.to = to;
  }

  const add = (source: string) => (editor.add(source), onadded());
  const move = (by: number) => editor.move(current.index, current.index + by);
</script>

<div class="stack slides" role="group" aria-label="Slides">
  <div class="row buttons">
    <button aria-label="Add a slide" onclick={() => add(PLAIN_SLIDE)}><Plus /> Slide</button>
    <button aria-label="Add a question" onclick={() => add(QUESTION_SLIDE)}><Plus /> Question</button>
  </div>
  <ol class="fill" bind:this={list}>
    {#each deck as slide, i (i)}
      {const isCurrent = $derived(slide === current)}
      {const slot = $derived(chosen.find((slot) => slot.slide === slide))}
      <li
        class={{
          isCurrent,
          isHidden: !slot,
          takesAbove: drag?.to === i && drag.from > i,
          takesBelow: drag?.to === i && drag.from < i,
        }}
        draggable="true"
        ondragstart={() => (drag = { from: i, to: i })}
        ondragover={(event) => ondragover(event, i)}
        ondrop={() => drag && editor.move(drag.from, i)}
        ondragend={() => (drag = undefined)}
      >
        <button
          aria-current={isCurrent || undefined}
          tabindex={isCurrent ? 0 : -1}
          onclick={() => editor.select(slide)}
          {onkeydown}
        >
          <b>{slot?.number}</b>
          <span>{slide.title}</span>
          {#if mistakesOf(slide).length > 0}
            <span class="push warning" role="img" aria-label="It has a mistake" title="It has a mistake">
              <TriangleAlert />
            </span>
          {/if}
        </button>
        <input
          type="checkbox"
          aria-label="Show “{slide.title}”"
          title="Untick to hide this slide"
          tabindex={isCurrent ? 0 : -1}
          bind:checked={() => plan.shows(slide.id), (isShown) => editor.tick(slide, isShown)}
        />
      </li>
    {/each}
  </ol>
  <p class="aside" role="status">
    {counted(chosen.length, 'ticked slide')}, {counted(minutes, 'minute')}.
    {#if gaps.length > 0}
      <b>
        The proof has a gap without {listed(
          gaps.map(({ title }) => `“${title}”`),
          2,
        )}.
      </b>
    {/if}
  </p>
  <div class="row buttons">
    <button aria-label="Move up" title="Move up" aria-disabled={current.index === 0} onclick={() => move(-1)}>
      <ArrowUp />
    </button>
    <button
      aria-label="Move down"
      title="Move down"
      aria-disabled={current.index === deck.length - 1}
      onclick={() => move(1)}
    >
      <ArrowDown />
    </button>
    <button aria-label="Delete this slide" onclick={() => editor.delete()}><Trash /> Delete</button>
  </div>
</div>

<style>
  .slides {
    gap: 0.4rem;
    min-height: 0;
  }
  .buttons button {
    flex: 1 1 auto;
  }
  ol {
    position: relative;
    padding: 0;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    padding-right: 0.4rem;
  }
  li:hover {
    background: var(--shade);
  }
  li.isCurrent {
    background: var(--ink);
    color: var(--paper);
  }
  .isCurrent input {
    accent-color: var(--paper);
  }
  .isHidden:not(.isCurrent) {
    color: var(--muted);
    font-style: italic;
  }
  .takesAbove {
    box-shadow: inset 0 3px var(--stroke);
  }
  .takesBelow {
    box-shadow: inset 0 -3px var(--stroke);
  }
  li button {
    flex: 1;
    align-items: baseline;
    justify-content: start;
    min-width: 0;
    min-height: 0;
    padding: 0.45rem 0.3rem;
    border: none;
    background: none;
    font-size: 0.88rem;
    text-align: left;
    overflow-wrap: anywhere;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  li b {
    flex: none;
    width: 1.3rem;
    text-align: right;
  }
  .warning {
    display: flex;
    align-self: center;
  }
  li:not(.isCurrent) .warning {
    color: var(--fault);
  }
  input {
    flex: none;
  }
  @media (width < 60rem) {
    ol.fill {
      flex: none;
      height: 9rem;
    }
  }
</style>
