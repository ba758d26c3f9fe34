<!-- @component The calls that are under way, the first at the top. -->
<script lang="ts">
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { spell } from '$lib/core/words/dictionary';
  import type { Call } from '$lib/core/wordle/recursion';
  import type { Recursion } from './recursion.svelte';
  import MarkedWord from '../MarkedWord.svelte';

  const { recursion }: { recursion: Recursion } = $props();

  const { dictionary, problem } = $derived(recursion.run);
  const stack = $derived(recursion.current?.stack ?? []);

  const SIGNS = { failed: '✗', passed: '✓' };
  type Outcome = keyof typeof SIGNS | undefined;

  /** The algorithm moves on from a guess only if it failed, so every guess before the current one has failed. */
  function guessOutcome({ candidates, guess, wins }: Call, word: number, isRefuted: boolean): Outcome {
    if (word === guess) return wins ? 'passed' : isRefuted ? 'failed' : undefined;
    const reached = wins === false ? Infinity : candidates.indexOf(guess ?? -1);
    return candidates.indexOf(word) < reached ? 'failed' : undefined;
  }

  function secretOutcome({ words, secret, guess, wins }: Call, word: number, isRefuted: boolean): Outcome {
    if (word === secret) return isRefuted ? 'failed' : undefined;
    const reached = wins && guess !== undefined ? Infinity : words.indexOf(secret ?? -1);
    return words.indexOf(word) < reached ? 'passed' : undefined;
  }

  let frame = $state<HTMLElement>();
  $effect(() => frame?.scrollTo({ top: stack.length * frame.scrollHeight }));
</script>

{#snippet chips(words: readonly number[], current: number | undefined, outcomeOf: (word: number) => Outcome)}
  {#each words as word (word)}
    {const outcome = $derived(outcomeOf(word))}
    <code class={[outcome, { current: word === current }]}>
      {dictionary && spell(dictionary, dictionary.words[word])}{#if outcome}<i
          role="img"
          aria-label={outcome}
        >
          {SIGNS[outcome]}
        </i>{/if}
    </code>
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<section
  {@attach offerElement(() => 'Call stack')}
  class="card stack"
  aria-label="Calls"
  tabindex="0"
  bind:this={frame}
>
  {#if problem}<p class="fault" role="alert">{problem}</p>{/if}
  {#each stack as call, depth (depth)}
    {const isInnermost = $derived(depth === stack.length - 1)}
    {const isRefuted = $derived(isInnermost && recursion.current?.line === 'refuted')}
    {const { words, budget, guess, secret, marking, wins } = $derived(call)}
    <div class={['call', { isInnermost, crowded: stack[0].words.length > 5 }]} style:--depth={depth}>
      <p class="budget">
        <i>ℓ</i> = {budget}{#if wins !== undefined}<b class={{ wins }}>{wins ? 'wins' : 'loses'}</b>{/if}
      </p>
      <div class="loops">
        {#if budget > 0 && words.length > 1}
          <span class="aside">guess <i>p</i></span>
          <p class="row">
            {@render chips(call.candidates, guess, (word) => guessOutcome(call, word, isRefuted))}
          </p>
        {/if}
        <span class="aside">secret <i>w</i> ∈ <i>D</i></span>
        <p class="row">
          {@render chips(words, secret, (word) => secretOutcome(call, word, isRefuted))}
          {#if dictionary && guess !== undefined && marking}
            <span class="push"><MarkedWord of={dictionary} turn={{ guess, marking }} /></span>
          {/if}
        </p>
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    flex: 1;
    gap: 0.7rem;
    overflow: auto;
  }
  .call {
    --tile: 1.5em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    margin-left: calc(var(--depth) * 2.5%);
    padding: 0.6em 0.7em;
    border: 2px solid var(--rule);
    border-radius: var(--radius);
    font-size: 1.45rem;
  }
  .crowded {
    font-size: 1rem;
  }
  .isInnermost {
    border-color: var(--ink);
    background: var(--paper);
  }
  .budget {
    width: 4.4rem;
    font: 600 1.5rem / 1.3 var(--display);
  }
  b {
    display: block;
    border: 2px solid var(--ink);
    border-radius: var(--radius);
    font-size: 1.1rem;
    text-align: center;
  }
  .loops {
    display: grid;
    flex: 1 1 16rem;
    grid-template-columns: 5.6rem minmax(0, 1fr);
    align-items: center;
    gap: 0.4em 0.5rem;
  }
  .row {
    min-height: 1.5em;
  }
  code {
    padding: 0 0.3em;
    border: 1px solid var(--stroke);
    border-radius: 0.3em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  code i {
    margin-left: 0.2em;
    font-style: normal;
    line-height: 1;
  }
  .failed,
  .passed {
    border-color: transparent;
    background: var(--shade);
    color: var(--muted);
    font-weight: 400;
  }
  .current,
  .wins {
    background: var(--ink);
    color: var(--paper);
  }
  @media (width < 60rem) {
    section {
      flex: none;
      height: 26rem;
    }
    .call {
      font-size: 1rem;
    }
    .budget {
      display: flex;
      gap: 0.4rem;
      width: 100%;
    }
    b {
      margin-left: auto;
      padding-inline: 0.5rem;
    }
  }
</style>
