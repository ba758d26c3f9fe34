<!-- @component The seven exercises of one seed. -->
<script lang="ts">
  import { EXERCISE_IDS, EXERCISES } from '$lib/core/exercises/exercises';
  import { plainSeed } from '$lib/core/exercises/seed';
  import { MAX_SEED_CHARACTERS } from '$lib/core/limits';
  import type { Homework } from './homework.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import DecideExercise from './DecideExercise.svelte';
  import DominateExercise from './DominateExercise.svelte';
  import EncodingExercise from './EncodingExercise.svelte';
  import GameExercise from './GameExercise.svelte';
  import GapExercise from './GapExercise.svelte';
  import MatchExercise from './MatchExercise.svelte';
  import Printing from './Printing.svelte';

  const { homework }: { homework: Homework } = $props();

  const { attempts, tab } = $derived(homework);
  const { title } = $derived(EXERCISES[tab]);
  const tabs = $derived(
    EXERCISE_IDS.map((id) => ({
      id,
      name: EXERCISES[id].name + (attempts[id].isSolved ? ' ✓' : ''),
      purpose: '',
    })),
  );
  const solved = $derived(EXERCISE_IDS.filter((id) => attempts[id].isSolved).length);

  let isPrinting = $state(false);

  function reseed({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (plainSeed(input.value)) homework.seed = input.value.trim();
    else input.value = homework.seed;
  }
</script>

<div class="row seed">
  <label>
    Your name or number
    <input
      value={homework.seed}
      maxlength={MAX_SEED_CHARACTERS}
      size="12"
      spellcheck="false"
      onchange={reseed}
    />
  </label>
  <span class="aside push">
    {solved} of {EXERCISE_IDS.length} solved. For practice, not for marks: this site can solve them all.
  </span>
  <button onclick={() => (isPrinting = true)}>Print…</button>
</div>
<Tabs label="Exercises" {tabs} bind:current={homework.tab} numbered />
{#key attempts[tab]}
  {#if tab === 'dominate'}<DominateExercise {title} attempt={attempts.dominate} />
  {:else if tab === 'match'}<MatchExercise {title} attempt={attempts.match} />
  {:else if tab === 'decide'}<DecideExercise {title} attempt={attempts.decide} />
  {:else if tab === 'greedy'}
    {const attempt = $derived(attempts.greedy)}
    <GameExercise
      {title}
      {attempt}
      prompt="Press or type a letter to guess it. Point at one to see it in the words."
      onguess={(guess) => (attempt.answer = [...attempt.answer, guess])}
      onundo={() => (attempt.answer = attempt.answer.slice(0, -1))}
    />
  {:else if tab === 'gap'}<GapExercise {title} attempt={attempts.gap} />
  {:else}<EncodingExercise {title} attempt={attempts[tab]} />{/if}
{/key}
<Printing seed={homework.seed} bind:open={isPrinting} />

<style>
  .seed {
    column-gap: 0.7rem;
  }
  @media (width < 60rem) {
    .push {
      flex: 1 1 12rem;
    }
  }
</style>
