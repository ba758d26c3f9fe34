<!-- @component The frame that every exercise has round its picture: the question, the checker and the hints. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attempt } from './attempt.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Patterns from './Patterns.svelte';
  import Question from './Question.svelte';

  interface Props {
    title: string;
    attempt: Attempt;
    /** The answer as it stands, or how to give one. Screen readers hear it change. */
    status: string;
    picture: Snippet;
  }
  const { title, attempt, status, picture }: Props = $props();

  const { remark, steps, showsSolution } = $derived(attempt);
  const isRight = $derived(remark && 'isRight' in remark ? remark.isRight : undefined);
  const nameOf = (hint: number) => (hint === steps.length ? 'Solution' : `Hint ${hint}`);
  const heading = $derived(isRight === undefined ? nameOf(attempt.hint) : isRight ? '✓ Right' : 'Not yet');

  let shown = $state<HTMLElement>();
  // Runs `act` and then scrolls to the remark, which on a phone may be off the screen.
  function showing(act: () => void) {
    act();
    requestAnimationFrame(() => shown?.scrollIntoView({ block: 'nearest' }));
  }
</script>

<div class="bench stack fill">
  <div class="question">
    <h2>{title}</h2>
    <Question text={attempt.problem.question} />
  </div>
  <Workbench {picture} --side-width="22rem">
    {#snippet controls()}
      <p class="status" role="status">
        <Patterns text={showsSolution ? 'This is a solution. Your own answer is kept.' : status} />
      </p>
    {/snippet}

    {#snippet board()}
      <div class="row">
        {#if showsSolution}
          <button class="primary" onclick={() => attempt.showHint(0)}>Back to my answer</button>
        {:else}
          <button class="primary" onclick={() => showing(() => attempt.check())}>Check</button>
          <button onclick={() => (attempt.answer = attempt.problem.blank)}>Start again</button>
        {/if}
      </div>
      <div class="row hints" role="group" aria-label="Hints">
        {#each steps.keys() as i (i)}
          <button
            aria-pressed={attempt.hint === i + 1}
            aria-disabled={i > attempt.hintsTaken}
            onclick={() => showing(() => attempt.showHint(attempt.hint === i + 1 ? 0 : i + 1))}
          >
            {nameOf(i + 1)}
          </button>
        {/each}
      </div>
    {/snippet}

    {#snippet narration()}
      {#if remark}
        <div bind:this={shown} class={['remark', { fault: isRight === false, right: isRight }]}>
          <h3>{heading}</h3>
          <p><Patterns text={remark.text} /></p>
        </div>
      {/if}
    {/snippet}
  </Workbench>
</div>

<style>
  .bench {
    gap: 0.55rem;
  }
  .status {
    text-align: center;
  }
  .hints {
    gap: 0.25rem;
  }
  .hints button {
    flex: auto;
    padding-inline: 0.4rem;
  }
  .remark:not(.fault) {
    padding: 0.4rem 0.65rem;
    border-left: 4px solid var(--stroke);
    border-radius: 0.25rem;
    background: var(--shade);
  }
  .remark.right {
    border: 2px solid var(--ink);
    background: var(--card);
  }
</style>
